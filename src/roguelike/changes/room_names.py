"""Giving rooms their names and decors."""

from collections.abc import Iterable

from roguelike.components.exploration import RoomNames
from roguelike.components.game import ExploredMap
from roguelike.content.furnishing import furnish
from roguelike.content.rooms import RoomTable
from roguelike.dice.rolls import Dice
from roguelike.grid.directions import Cell
from roguelike.world import the


def name_rooms(cells: Iterable[Cell]) -> None:
    """Adds these rooms to the `RoomNames`."""
    known, layout = the(RoomNames), the(ExploredMap).layout
    for cell in cells:
        room = furnish(layout, cell, the(RoomTable), the(Dice))
        known.names[cell], known.decors[cell] = room.name, room.decor
