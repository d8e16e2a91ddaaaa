"""Traps, obstacles and riddles."""

from typing import Annotated

from msgspec import Meta, Struct

from roguelike.components.figures import Amount
from roguelike.components.items import DungeonStat
from roguelike.components.tags import saved


@saved("trap")
class Trap(Struct, frozen=True):
    """Fires at whoever enters, rolling these dice against their agility."""

    dice: Amount
    damage: Amount


@saved("obstacle")
class Obstacle(Struct, frozen=True):
    """Blocks the room's other doors until a roll of `stat` beats its dice."""

    stat: DungeonStat
    dice: Amount
    damage: Amount


@saved("riddle")
class Riddle(Struct):
    question: str
    answers: tuple[str, str, str, str]
    right: Annotated[int, Meta(ge=0, le=3)]
    asked: bool = False


@saved("won prizes")
class WonPrizes(Struct, frozen=True):
    """The names of the items that were chosen as this hero's prizes."""

    names: tuple[str, ...] = ()


# Signals, which last for one pass.


class Traverse(Struct):
    pass


class Answer(Struct):
    index: int


class RiddleSolved(Struct):
    pass
