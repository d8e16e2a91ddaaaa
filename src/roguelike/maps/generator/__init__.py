"""Makes random keeps that can be won whatever order their keys are spent in.

A keep starts as a tree of rooms. Locks cut the tree into wards, each lock's key goes into the
ward before it, and loops are added only within a ward. So whoever stands before a lock can
always fetch a key for it.
"""

from roguelike.content.rules import KindStock
from roguelike.dice.rolls import Dice
from roguelike.errors import OptionError
from roguelike.maps.generator.carving import carve
from roguelike.maps.generator.locks import plan_keep
from roguelike.maps.generator.stocking import stock
from roguelike.maps.generator.writing import write

FEWEST_ROOMS = 12
MOST_ROOMS = 5000


def generate_text(contents: KindStock, rooms: int, seed: int) -> str:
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
    return write(plan, contents, dice, f"roguelike generate --rooms {rooms} --seed {seed}")
