"""Buying a second roll for steps with sanity."""

from roguelike.changes.stats import adjust
from roguelike.components.figures import Identity
from roguelike.components.haunt import Push, Steps
from roguelike.dice.rolls import Dice
from roguelike.dice.stat_rolls import roll_stat
from roguelike.messages.haunt import PushedOn
from roguelike.queries.guests import is_sane, stat_of
from roguelike.view import Action
from roguelike.world import Offer, System, each, get, has, report, the


class PushSystem(System):
    """Once a turn, adds another roll on speed to the steps, for 1 sanity."""

    wakes_on = (Push,)

    def process(self) -> None:
        for guest, (who, steps, _) in each(Identity, Steps, Push):
            roll = roll_stat(the(Dice), who.name, "speed", stat_of(guest, "speed"))
            steps.left += roll.total
            steps.pushed = True
            report(PushedOn(who, roll))
            adjust(guest, "sanity", -1)

    def refusal(self, actor: int, verb: str, target: str) -> str:
        return _why_not(actor) if verb == "push" else ""


def offers(guest: int) -> list[Offer]:
    if _why_not(guest):
        return []
    sanity = stat_of(guest, "sanity")
    about = (
        f"From 0 to {stat_of(guest, 'speed')} more steps, each as likely as any other. "
        f"Your sanity falls from {sanity} to {sanity - 1}."
    )
    return [Offer(Action.of("push", "", "Push on, for 1 sanity", about=about), Push())]


def _why_not(guest: int) -> str:
    if not is_sane(guest):
        return "Only the living and the sane can push on."
    if not has(guest, Steps):
        return "Roll for your steps first."
    if get(guest, Steps).pushed:
        return "You have already pushed on this turn."
    return "Pushing on would take your last sanity." if stat_of(guest, "sanity") < 2 else ""
