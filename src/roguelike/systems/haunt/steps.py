"""How far a player may walk in a turn."""

import esper

from roguelike.components.exploration import Move
from roguelike.components.figures import Identity, Stats
from roguelike.components.haunt import EndTurn, RollSpeed, Steps
from roguelike.dice.rolls import Dice
from roguelike.dice.stat_rolls import roll_stat
from roguelike.messages.haunt import StepsRolled
from roguelike.queries.guests import stat_of
from roguelike.view import Action
from roguelike.world import Offer, System, each, maybe, report, the

END_TURN = Offer(Action.of("end", "turn", "End turn", about="Steps left over are lost."), EndTurn())


class SpeedSystem(System):
    """Rolls for the turn's steps."""

    wakes_on = (RollSpeed,)

    def process(self) -> None:
        for guest, (who, stats, _) in each(Identity, Stats, RollSpeed):
            roll = roll_stat(the(Dice), who.name, "speed", stats.values["speed"])
            report(StepsRolled(who, roll))
            esper.add_component(guest, Steps(roll.total))

    def refusal(self, actor: int, verb: str, target: str) -> str:
        if (steps := maybe(actor, Steps)) is None:
            return "Roll for your steps first." if verb in ("go", "end") else ""
        if verb == "go" and not steps.left:
            return "You have no steps left."
        return "You have already rolled for this turn." if verb == "roll" else ""


class StepSystem(System):
    """Spends a step on each door."""

    wakes_on = (Move,)

    def process(self) -> None:
        for _, (steps, _move) in each(Steps, Move):
            steps.left -= 1


def offers(guest: int) -> list[Offer]:
    about = f"From 0 to {stat_of(guest, 'speed')} steps, each as likely as any other."
    return [Offer(Action.of("roll", "", "Roll for steps", about=about), RollSpeed())]
