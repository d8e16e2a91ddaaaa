"""Buying a second roll for steps with sanity."""

from roguelike.components.figures import Identity
from roguelike.components.haunt import Push, Steps
from roguelike.dice.rolls import Dice, roll_stat
from roguelike.ecs.systems import Offer, System, report
from roguelike.ecs.world import each, get, has, the
from roguelike.systems.haunt.guests import is_sane, stat_of
from roguelike.systems.haunt.stats import change_stat
from roguelike.systems.haunt.steps import StepsRolled
from roguelike.text.prose import counted
from roguelike.view import Action, Attempt


class PushedOn(StepsRolled, frozen=True):
    kind = "push"

    @property
    def text(self) -> str:
        if not self.roll.total:
            return f"{self.who} pushes on, rolls 0 for speed, and cannot take another step."
        return (
            f"{self.who} pushes on, and rolls for speed: {counted(self.roll.total, 'more step')}."
        )

    @property
    def brief(self) -> str:
        return f"{counted(self.roll.total, 'more step')}."

    @property
    def briefest(self) -> str:
        return f"{self.who} pushes on."


class PushSystem(System):
    """Once a turn, adds another roll on speed to the steps, for 1 sanity."""

    wakes_on = (Push,)

    def process(self) -> None:
        for guest, (who, steps, _) in each(Identity, Steps, Push):
            roll = roll_stat(the(Dice), who.name, "speed", stat_of(guest, "speed"))
            steps.left += roll.total
            steps.pushed = True
            report(PushedOn(who, roll))
            change_stat(guest, "sanity", -1)

    def refusal(self, actor: int, attempt: Attempt) -> str:
        return _why_not(actor) if attempt.verb == "push" else ""


def push_offers(guest: int) -> list[Offer]:
    if _why_not(guest):
        return []
    sanity = stat_of(guest, "sanity")
    about = (
        f"From 0 to {stat_of(guest, 'speed')} more steps, each as likely as any other. "
        f"Your sanity falls from {sanity} to {sanity - 1}."
    )
    return [Offer(Action("push", "", "Push on, for 1 sanity", about=about), Push())]


def _why_not(guest: int) -> str:
    if not is_sane(guest):
        return "Only the living and the sane can push on."
    if not has(guest, Steps):
        return "Roll for your steps first."
    if get(guest, Steps).pushed:
        return "You have already pushed on this turn."
    return "Pushing on would take your last sanity." if stat_of(guest, "sanity") < 2 else ""
