"""What several of a haunt's systems do to the house."""

from collections.abc import Iterable, Sequence
from itertools import takewhile

import esper

from roguelike.changes.fog import reveal
from roguelike.changes.room_names import name_rooms
from roguelike.components.exploration import Uncovered
from roguelike.components.figures import Identity, Position
from roguelike.components.game import ExploredMap, RoomMemory
from roguelike.components.haunt import Bar
from roguelike.components.haunt_goals import SightedHatch
from roguelike.dice.rolls import Dice
from roguelike.grid.directions import Cell, Direction
from roguelike.grid.search import search
from roguelike.messages.haunt import DoorBarred, HatchSighted
from roguelike.queries.guests import living_guests
from roguelike.queries.house import room_name, things_at
from roguelike.queries.rooms import room_of
from roguelike.world import GAME, get, report, signal_next, the


def uncover(cells: Iterable[Cell]) -> None:
    """Makes rooms known, as if they had been explored. Their events stay where they are."""
    explored = the(ExploredMap)
    new = [cell for cell in dict.fromkeys(cells) if cell not in explored.rooms]
    for cell in new:
        reveal(explored, cell, explored.layout.kind(cell), RoomMemory(0))
    explored.unsaved.update(new)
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


def sight_hatch(guest: int, cell: Cell) -> None:
    if not things_at(cell, SightedHatch):
        esper.create_entity(SightedHatch(), Position(cell))
    report(HatchSighted(get(guest, Identity), room_name(cell)))


def bar_door(guest: int, way: Direction, slammed: bool) -> None:
    who, here = get(guest, Identity), room_of(guest)
    esper.create_entity(Bar((here, way.beyond(here)), who.slot))
    report(DoorBarred(who, way.word, slammed))
