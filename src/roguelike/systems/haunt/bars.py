"""Doors that are barred against the insane player."""

import esper

from roguelike.components.exploration import Move
from roguelike.components.figures import Identity, Position
from roguelike.components.haunt import Bar, EndTurn, Insane, TurnBegins
from roguelike.dice.rolls import Dice, ThresholdRoll
from roguelike.ecs.messages import Message, StatTest
from roguelike.ecs.systems import Offer, System, cancel, report, signal
from roguelike.ecs.world import each, entities_with, get, has, room_of, the
from roguelike.grid.directions import Cell, Direction
from roguelike.systems.exploration.movement import destination
from roguelike.systems.haunt.guests import stat_of


class DoorBarred(Message, frozen=True):
    kind = "bar"
    direction: str
    slammed: bool

    @property
    def text(self) -> str:
        verb = "slams" if self.slammed else "bars"
        return f"{self.who} {verb} the {self.direction} door. It holds for a round, unless forced."


class DoorForced(StatTest, frozen=True):
    kind = "force"

    @property
    def text(self) -> str:
        return f"{self.who} runs at the barred door, and {self.score}. {self._result}"

    @property
    def brief(self) -> str:
        return f"{self.who} runs at the barred door. {self._result}"

    @property
    def _result(self) -> str:
        return "Every door in the house flies open." if self.succeeded else "It holds."


TO_FORCE = 8
"""The lowest roll on strength that breaks a bar."""


class ForceDoorSystem(System):
    """The insane player must roll to pass a bar, and by failing loses the rest of the move.

    Breaking one breaks them all, or a few ghosts could keep the hunter shut in for good.
    """

    wakes_on = (Move,)

    def process(self) -> None:
        for guest, (who, position, move) in each(Identity, Position, Move):
            bar = bar_between(position.cell, move.way.beyond(position.cell))
            if bar is not None and has(guest, Insane):
                terms = _terms(guest)
                roll, passed = terms.roll(the(Dice), who.name)
                report(DoorForced(who, roll, passed))
                if passed:
                    for door in entities_with(Bar):
                        esper.delete_entity(door, immediate=True)
                else:
                    cancel(guest, move)
                    signal(guest, EndTurn())


class BarLapseSystem(System):
    """A bar is gone when the turn comes back to whoever set it."""

    wakes_on = (TurnBegins,)

    def process(self) -> None:
        for _, (who, _begins) in each(Identity, TurnBegins):
            for door, bar in each(Bar):
                if bar.seat == who.slot:
                    esper.delete_entity(door, immediate=True)


def with_bar_note(guest: int, step: Offer) -> Offer:
    """The step, with its chance if the insane player must force the door."""
    if not has(guest, Insane) or bar_between(room_of(guest), destination(guest, step)) is None:
        return step
    terms = _terms(guest)
    about = (
        f"Forcing the door takes {terms.needs} on strength, from 0 to {terms.value}. "
        f"If it holds, your move ends. {step.action.about}"
    )
    return step.with_note("barred", chance=terms.chance, about=about.rstrip())


def bar_between(cell: Cell, beyond: Cell) -> int | None:
    return next((door for door, bar in each(Bar) if set(bar.rooms) == {cell, beyond}), None)


def bar_door(guest: int, way: Direction, slammed: bool) -> None:
    who, here = get(guest, Identity), room_of(guest)
    esper.create_entity(Bar((here, way.beyond(here)), who.slot))
    report(DoorBarred(who, way.word, slammed))


def _terms(guest: int) -> ThresholdRoll:
    return ThresholdRoll("strength", stat_of(guest, "strength"), TO_FORCE)
