"""What several of a haunt's rules ask of the house, and how they uncover its rooms."""

from collections.abc import Iterable, Sequence
from itertools import takewhile

import esper
import numpy as np

from roguelike.components.exploration import Uncovered
from roguelike.components.figures import Position
from roguelike.components.game import ExploredMap, RoomMemory
from roguelike.components.haunt import Collapse
from roguelike.dice.rolls import Dice
from roguelike.ecs.fog import reveal
from roguelike.ecs.systems import signal_next
from roguelike.ecs.world import GAME, each, maybe, room_of, the
from roguelike.grid.directions import Cell
from roguelike.grid.search import search
from roguelike.systems.exploration.room_names import name_rooms
from roguelike.systems.haunt.guests import living_guests


def things_at(cell: Cell, kind: type) -> list[int]:
    """The entities in a room that have this component."""
    return [thing for thing, (place, _) in each(Position, kind) if place.cell == cell]


def is_standing(cell: Cell) -> bool:
    collapse = maybe(GAME, Collapse)
    return collapse is None or collapse.standing is None or cell in collapse.standing


def known_rooms() -> list[Cell]:
    """The rooms that are on the players' map, explored or not."""
    ys, xs = np.nonzero(the(ExploredMap).glimpsed)
    return list(zip(xs.tolist(), ys.tolist(), strict=True))


def uncover(cells: Iterable[Cell]) -> None:
    """Makes rooms known, as if they had been explored. Their events stay where they are."""
    explored = the(ExploredMap)
    new = [cell for cell in dict.fromkeys(cells) if cell not in explored.rooms]
    for cell in new:
        reveal(explored, cell, explored.layout.kind(cell), RoomMemory(0))
    name_rooms(new)
    signal_next(GAME, Uncovered(new))


def place_in_sight(away_from: Sequence[Cell], steps: int, *components: object) -> Cell:
    """Puts something so many steps from the nearest of these rooms, or as far as can be.

    The shortest way to it from each living player is uncovered.
    """
    ways = the(ExploredMap).layout.ways
    near = list(takewhile(lambda room: room.cost <= steps, search(away_from, ways)))
    cell = the(Dice).pick([room.cell for room in near if room.cost == near[-1].cost])
    esper.create_entity(Position(cell), *components)
    players = set(map(room_of, living_guests()))
    for room in search([cell], ways):
        if room.cell in players:
            uncover(room.path)
            players.remove(room.cell)
        if not players:
            break
    return cell
