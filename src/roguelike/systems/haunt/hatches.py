"""The ways out of the mansion."""

from dataclasses import replace
from itertools import takewhile

import esper

from roguelike.components.exploration import Arrived, RoomNames
from roguelike.components.figures import Identity, Position
from roguelike.components.game import ExploredMap
from roguelike.components.haunt import Hatch, Haunt, HauntBegan
from roguelike.content.rules import HatchRules
from roguelike.dice.rolls import Dice
from roguelike.grid.directions import WAYS, Cell
from roguelike.grid.search import search
from roguelike.messages.haunt import HatchFound
from roguelike.queries.guests import is_sane, name_of, sane_guests
from roguelike.queries.rooms import room_of
from roguelike.world import GAME, Offer, System, each, end_game, get, maybe, report, the

SITES = 64
"""Of the rooms that are far enough away, only this many may get a hatch: the nearest."""


class HatchSpawnSystem(System):
    """Hides the hatches well away from every sane player, or as far as the house allows."""

    wakes_on = (HauntBegan,)

    def process(self) -> None:
        explored, prey = the(ExploredMap), [room_of(guest) for guest in sane_guests()]
        rules = the(HatchRules)
        steps_to: dict[Cell, float] = {}
        sites = 0
        for cell, steps, _ in search(prey, explored.layout.ways):
            steps_to[cell] = min(steps, rules.distance)
            if (sites := sites + (steps >= rules.distance)) == SITES:
                break
        # All rooms that are far enough rank alike, so the shuffle chooses among them.
        ranked = sorted(the(Dice).shuffled(list(steps_to)), key=lambda cell: -steps_to[cell])
        for cell in ranked[: rules.count]:
            esper.create_entity(Hatch(), Position(cell))
        the(Haunt).searched = _too_near(prey, rules.distance if sites >= rules.count else 1)


class EscapeSystem(System):
    """A hatch under any sane player's feet wins the game for all of them."""

    wakes_on = (Arrived,)

    def process(self) -> None:
        haunt = maybe(GAME, Haunt)
        for guest, _ in each(Arrived):
            if haunt and is_sane(guest):
                cell = room_of(guest)
                if any(place.cell == cell for _, (place, _hatch) in each(Position, Hatch)):
                    self._escape(guest, the(RoomNames).names[cell])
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
    for action, move, _ in steps:
        cell = WAYS[action.target].beyond(room_of(guest))
        if cell in the(ExploredMap).rooms and cell not in haunt.searched:
            action = replace(action, label=f"{action.label} (not searched)")
        noted.append(Offer(action, move))
    return noted


def _too_near(prey: list[Cell], distance: int) -> list[Cell]:
    """The rooms that the players could rule out for themselves, from the doors that they know."""
    explored = the(ExploredMap)
    known = search(prey, explored.layout.ways, explored.rooms.__contains__)
    return [room.cell for room in takewhile(lambda room: room.cost < distance, known)]
