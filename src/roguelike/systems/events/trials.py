"""Events that ask for a roll."""

import esper

from roguelike.components.events import EventInProgress, RollTrial, Trial
from roguelike.components.figures import Identity
from roguelike.dice.rolls import Dice
from roguelike.ecs.messages import StatTest
from roguelike.ecs.systems import Offer, System, report
from roguelike.ecs.world import each, the
from roguelike.systems.events.cards import by_trial, event_before, in_words, trial_terms
from roguelike.systems.events.triggering import apply_result
from roguelike.view import Action, Attempt


class TrialRolled(StatTest, frozen=True):
    kind = "trial"
    sequel: str
    """What the card says of that result."""

    @property
    def text(self) -> str:
        return f"{self.who} {self.score}, and {self._verdict}. {self.sequel}"

    @property
    def brief(self) -> str:
        return f"{self.briefest} {self.sequel}"

    @property
    def briefest(self) -> str:
        return f"{self.who} {self._verdict}."

    @property
    def _verdict(self) -> str:
        return "passes" if self.succeeded else "fails"


class TrialSystem(System):
    """Rolls against the threshold, and gives the event the effects of passing or of failing."""

    wakes_on = (RollTrial,)

    def process(self) -> None:
        for player, (who, _) in each(Identity, RollTrial):
            if (event := event_before(player)) is not None:
                trial = esper.remove_component(event, Trial)
                terms = trial_terms(trial, player)
                roll, passed = terms.roll(the(Dice), who.name)
                result = trial.passed if passed else trial.failed
                report(TrialRolled(who, roll, passed, result.text))
                apply_result(event, result, player)

    def refusal(self, actor: int, attempt: Attempt) -> str:
        return "The event waits for your roll." if each(Trial, EventInProgress) else ""


def trial_offers(player: int) -> list[Offer]:
    """The roll that an event waits for, if one does."""
    for _, (trial, _in_progress) in each(Trial, EventInProgress):
        shown = by_trial("roll", "", trial, player)
        label = f"Roll {trial.stat}: {trial_terms(trial, player).needs}"
        action = Action("roll", "", label, shown.chance, in_words(shown, player))
        return [Offer(action, RollTrial())]
    return []
