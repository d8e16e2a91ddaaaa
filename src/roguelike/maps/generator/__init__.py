"""Makes random keeps that can be won whatever order their keys are spent in.

A keep starts as a tree of rooms. Locks cut the tree into wards, each lock's key goes into the
ward before it, and loops are added only within a ward. So whoever stands before a lock can
always fetch a key for it.
"""

from roguelike.dice.rolls import Dice
from roguelike.errors import OptionError
from roguelike.grid.layout import Layout
from roguelike.maps.generator.carving import carve
from roguelike.maps.generator.locks import plan_keep
from roguelike.maps.generator.stocking import stock
from roguelike.maps.generator.writing import write
from roguelike.maps.loading import check_text
from roguelike.maps.problems import MapError

FEWEST_ROOMS = 12
DEFAULT_ROOMS = 30
MOST_ROOMS = 5000


def generate_text(rooms: int = DEFAULT_ROOMS, seed: int = 0) -> str:
    """A keep of exactly that many rooms, as a text map."""
    if not FEWEST_ROOMS <= rooms <= MOST_ROOMS:
        raise OptionError(
            f"A generated keep has {FEWEST_ROOMS} to {MOST_ROOMS} rooms, not {rooms}."
        )
    dice = Dice(seed, f"keep of {rooms}")
    # A small tree may have no place for a loop or a side room. The next one will.
    while (plan := plan_keep(carve(rooms, dice), dice)) is None:
        pass
    stock(plan, dice)
    return write(plan, dice, f"roguelike generate --rooms {rooms} --seed {seed}")


def generate_layout(rooms: int = DEFAULT_ROOMS, seed: int = 0) -> Layout:
    """The same keep, loaded and checked as its file would be."""
    report = check_text(generate_text(rooms, seed), "generated keep")
    if report.layout is None:
        raise MapError(report)
    return report.layout
