"""Events that ask for a roll."""

import esper

from roguelike.components.events import EventApplies, Fate, RollTrial, Trial, Unfolding
from roguelike.components.figures import Identity, Stats
from roguelike.dice.rolls import Dice
from roguelike.dice.stat_rolls import ThresholdRoll
from roguelike.messages.events import TrialRolled, bonus_in_words
from roguelike.prose import listed
from roguelike.view import Action
from roguelike.world import Offer, System, each, get, report, signal, the


class TrialSystem(System):
    """Rolls against the threshold, and gives the event the effects of passing or of failing."""

    wakes_on = (RollTrial,)

    def process(self) -> None:
        for guest, (who, _) in each(Identity, RollTrial):
            for event, (trial, _unfolding) in each(Trial, Unfolding):
                esper.remove_component(event, Trial)
                terms = _terms(guest, trial)
                roll, passed = terms.roll(the(Dice), who.name)
                fate = trial.passed if passed else trial.failed
                report(TrialRolled(who, roll, terms.chance, passed, fate.text))
                for effect in filter(None, (fate.gift, fate.change, fate.shift)):
                    esper.add_component(event, effect)
                signal(event, EventApplies(guest))

    def refusal(self, actor: int, verb: str, target: str) -> str:
        return "The event waits for your roll." if verb in ("go", "end") and each(Unfolding) else ""


def offers(guest: int) -> list[Offer]:
    """The roll that an event waits for, if one does."""
    for _, (trial, _unfolding) in each(Trial, Unfolding):
        terms = _terms(guest, trial)
        about = (
            f"The roll is 0 to {terms.value}. "
            f"Pass: {_stakes(trial.passed)}. Fail: {_stakes(trial.failed)}."
        )
        label = f"Roll {terms.stat}: {terms.needs}"
        return [Offer(Action.of("roll", "", label, terms.chance, about), RollTrial())]
    return []


def _terms(guest: int, trial: Trial) -> ThresholdRoll:
    return ThresholdRoll(trial.stat, get(guest, Stats).values[trial.stat], trial.threshold)


def _stakes(fate: Fate) -> str:
    gift = [f"the {fate.gift.item}"] if fate.gift else []
    change = [bonus_in_words(fate.change.stats)] if fate.change else []
    return listed(gift + change + ["a move to another room"] * bool(fate.shift))
