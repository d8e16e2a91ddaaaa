"""Doors that are barred against the insane player."""

from dataclasses import replace

import esper

from roguelike.components.exploration import Move
from roguelike.components.figures import Identity, Position
from roguelike.components.haunt import Bar, EndTurn, Insane, TurnBegins
from roguelike.dice.rolls import Dice
from roguelike.dice.stat_rolls import ThresholdRoll
from roguelike.grid.directions import WAYS
from roguelike.messages.haunt import DoorForced
from roguelike.prose import with_note
from roguelike.queries.guests import stat_of
from roguelike.queries.house import bar_between
from roguelike.queries.rooms import room_of
from roguelike.world import (
    Offer,
    System,
    cancel,
    each,
    entities_with,
    exists,
    has,
    report,
    signal,
    the,
)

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
                report(DoorForced(who, roll, passed, terms.chance))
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


def with_bars(guest: int, steps: list[Offer]) -> list[Offer]:
    """The steps, with the chance on those for which the insane player must force a door."""
    if not has(guest, Insane) or not exists(Bar):
        return steps
    here, terms = room_of(guest), _terms(guest)
    noted = []
    for action, move, _ in steps:
        if bar_between(here, WAYS[action.target].beyond(here)) is not None:
            about = (
                f"Forcing the door takes {terms.needs} on strength, from 0 to {terms.value}. "
                f"If it holds, your move ends. {action.about}"
            )
            label = with_note(action.label, "barred")
            action = replace(action, label=label, chance=terms.chance, about=about.rstrip())
        noted.append(Offer(action, move))
    return noted


def _terms(guest: int) -> ThresholdRoll:
    return ThresholdRoll("strength", stat_of(guest, "strength"), TO_FORCE)
