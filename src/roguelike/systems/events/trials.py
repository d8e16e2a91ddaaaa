"""Events that ask for a roll."""

import esper

from roguelike.changes.events import settle
from roguelike.components.events import RollTrial, Trial, Unfolding
from roguelike.components.figures import Identity
from roguelike.dice.rolls import Dice
from roguelike.messages.events import TrialRolled
from roguelike.queries.events import by_trial, in_words, trial_terms
from roguelike.view import Action
from roguelike.world import Offer, System, each, report, the


class TrialSystem(System):
    """Rolls against the threshold, and gives the event the effects of passing or of failing."""

    wakes_on = (RollTrial,)

    def process(self) -> None:
        for player, (who, _) in each(Identity, RollTrial):
            for event, (trial, _unfolding) in each(Trial, Unfolding):
                esper.remove_component(event, Trial)
                terms = trial_terms(trial, player)
                roll, passed = terms.roll(the(Dice), who.name)
                fate = trial.passed if passed else trial.failed
                report(TrialRolled(who, roll, terms.chance, passed, fate.text))
                settle(event, fate, player)

    def refusal(self, actor: int, verb: str, target: str) -> str:
        waiting = verb in ("go", "end") and each(Trial, Unfolding)
        return "The event waits for your roll." if waiting else ""


def offers(player: int) -> list[Offer]:
    """The roll that an event waits for, if one does."""
    for _, (trial, _unfolding) in each(Trial, Unfolding):
        shown = by_trial("roll", "", trial, player)
        label = f"Roll {trial.stat}: {trial_terms(trial, player).needs}"
        action = Action.of("roll", "", label, shown.chance, in_words(shown, player))
        return [Offer(action, RollTrial())]
    return []
