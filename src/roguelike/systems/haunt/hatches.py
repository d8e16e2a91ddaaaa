"""The ways out of the mansion."""

from dataclasses import replace
from itertools import takewhile

import esper

from roguelike.components.exploration import Arrived, Move
from roguelike.components.figures import Identity, Position
from roguelike.components.game import ExploredMap
from roguelike.components.haunt import Hatch, Haunt, HauntBegan
from roguelike.dice.rolls import Dice
from roguelike.grid.directions import Cell
from roguelike.grid.search import outward
from roguelike.messages.haunt import HatchFound
from roguelike.modes.mansion.table import HATCH_DISTANCE, HATCHES
from roguelike.queries.guests import is_sane, name_of, sane_guests
from roguelike.queries.rooms import room_of
from roguelike.systems.exploration.room_naming import room_names
from roguelike.world import GAME, Offer, System, each, end_game, get, maybe, report, the

SITES = 64
"""Of the rooms that are far enough away, only this many may get a hatch: the nearest."""


class HatchSpawnSystem(System):
    """Hides the hatches well away from every sane player, or as far as the house allows."""

    wakes_on = (HauntBegan,)

    def process(self) -> None:
        explored, prey = the(ExploredMap), [room_of(guest) for guest in sane_guests()]
        steps_to: dict[Cell, int] = {}
        sites = 0
        for cell, steps in outward(explored.layout, prey):
            steps_to[cell] = min(steps, HATCH_DISTANCE)
            if (sites := sites + (steps >= HATCH_DISTANCE)) == SITES:
                break
        # All rooms that are far enough rank alike, so the shuffle chooses among them.
        ranked = sorted(the(Dice).shuffled(list(steps_to)), key=lambda cell: -steps_to[cell])
        for cell in ranked[:HATCHES]:
            esper.create_entity(Hatch(), Position(cell))
        the(Haunt).searched = _too_near(prey, HATCH_DISTANCE if sites >= HATCHES else 1)


class EscapeSystem(System):
    """A hatch under any sane player's feet wins the game for all of them."""

    wakes_on = (Arrived,)

    def process(self) -> None:
        haunt = maybe(GAME, Haunt)
        for guest, _ in each(Arrived):
            if haunt and is_sane(guest):
                cell = room_of(guest)
                if any(room_of(hatch) == cell for hatch, _ in each(Hatch)):
                    self._escape(guest, room_names().names[cell])
                elif cell not in haunt.searched:
                    haunt.searched.append(cell)

    def _escape(self, finder: int, room: str) -> None:
        others = tuple(name_of(guest) for guest in sane_guests() if guest != finder)
        report(HatchFound(get(finder, Identity), room, others))
        end_game("hatch", [name_of(guest) for guest in sane_guests()])


def with_searches(guest: int, steps: list[Offer]) -> list[Offer]:
    """The steps, with a note on those to a room that is explored but may now hold a hatch."""
    haunt = maybe(GAME, Haunt)
    if haunt is None or not is_sane(guest):
        return steps
    noted: list[Offer] = []
    for action, move in steps:
        assert isinstance(move, Move)
        cell = move.way.beyond(room_of(guest))
        if cell in the(ExploredMap).rooms and cell not in haunt.searched:
            action = replace(action, label=f"{action.label} (not searched)")
        noted.append((action, move))
    return noted


def _too_near(prey: list[Cell], distance: int) -> list[Cell]:
    """The rooms that the players could rule out for themselves, from the doors that they know."""
    explored = the(ExploredMap)
    known = outward(explored.layout, prey, only=explored.rooms)
    return [cell for cell, _ in takewhile(lambda room: room[1] < distance, known)]
