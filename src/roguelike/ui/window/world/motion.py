"""What is in the middle of happening."""

from dataclasses import dataclass

from roguelike.grid.directions import Cell
from roguelike.view import Thing

HERO = -1
"""Stands for the hero where a monster's slot could."""


@dataclass(frozen=True)
class Motion:
    progress: float = 1.0
    """From 0 to 1."""
    walking_from: Cell | None = None
    lunging: int | None = None
    struck: int | None = None
    dying: int | None = None
    found: tuple[Thing, ...] = ()
    """What was just picked up."""


STILL = Motion()
