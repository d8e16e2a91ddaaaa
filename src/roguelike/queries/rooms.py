"""Where things are, and the dice that belong to a room."""

from roguelike.components.figures import Position
from roguelike.dice.rolls import Dice
from roguelike.grid.directions import Cell
from roguelike.world import get, the


def room_of(entity: int) -> Cell:
    return get(entity, Position).cell


def room_dice(cell: Cell) -> Dice:
    """The dice that stock a room, which make a seed the same dungeon however it is walked."""
    return the(Dice).apart(f"room {cell[0]},{cell[1]}")
