"""How far a player may walk in a turn."""

import esper

from roguelike.components.exploration import Move
from roguelike.components.figures import Identity, Stats
from roguelike.components.haunt import EndTurn, RollSpeed, Steps
from roguelike.dice.rolls import Dice, Roll, roll_stat
from roguelike.ecs.messages import Message
from roguelike.ecs.systems import Offer, System, report
from roguelike.ecs.world import each, maybe, the
from roguelike.systems.haunt.guests import stat_of
from roguelike.text.prose import counted
from roguelike.view import Action, Attempt


class StepsRolled(Message, frozen=True):
    kind = "steps"
    roll: Roll

    @property
    def text(self) -> str:
        if not self.roll.total:
            return f"{self.who} rolls 0 for speed, and stands listening."
        return f"{self.who} rolls for speed: {counted(self.roll.total, 'step')}."

    @property
    def brief(self) -> str:
        return f"{counted(self.roll.total, 'step')}."

    @property
    def briefest(self) -> str:
        return "" if self.roll.total else f"{self.who} rolls no steps."

    @property
    def dice(self) -> tuple[Roll, ...]:
        return (self.roll,)


END_TURN = Offer(Action("end", "turn", "End turn", about="Steps left over are lost."), EndTurn())


class SpeedSystem(System):
    """Rolls for the turn's steps."""

    wakes_on = (RollSpeed,)

    def process(self) -> None:
        for guest, (who, stats, _) in each(Identity, Stats, RollSpeed):
            roll = roll_stat(the(Dice), who.name, "speed", stats.values["speed"])
            report(StepsRolled(who, roll))
            esper.add_component(guest, Steps(roll.total))

    def refusal(self, actor: int, attempt: Attempt) -> str:
        if (steps := maybe(actor, Steps)) is None:
            return "Roll for your steps first." if attempt.verb in ("go", "end") else ""
        if attempt.verb == "go" and not steps.left:
            return "You have no steps left."
        return "You have already rolled for this turn." if attempt.verb == "roll" else ""


class StepSystem(System):
    """Spends a step on each door."""

    wakes_on = (Move,)

    def process(self) -> None:
        for _, (steps, _move) in each(Steps, Move):
            steps.left -= 1


def speed_offers(guest: int) -> list[Offer]:
    about = f"From 0 to {stat_of(guest, 'speed')} steps, each as likely as any other."
    return [Offer(Action("roll", "", "Roll for steps", about=about), RollSpeed())]
