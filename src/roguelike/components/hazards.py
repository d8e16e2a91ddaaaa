"""Traps, obstacles and riddles."""

from dataclasses import dataclass
from typing import Annotated

from msgspec import Meta

from roguelike.components.figures import Amount
from roguelike.components.items import DungeonStat
from roguelike.components.tags import saved


@saved("trap")
@dataclass(frozen=True, slots=True)
class Trap:
    """Fires at whoever enters, rolling these dice against their agility."""

    dice: Amount
    damage: Amount


@saved("obstacle")
@dataclass(frozen=True, slots=True)
class Obstacle:
    """Blocks the room's other doors until a roll of `stat` beats its dice."""

    stat: DungeonStat
    dice: Amount
    damage: Amount


@saved("riddle")
@dataclass(slots=True)
class Riddle:
    question: str
    answers: tuple[str, str, str, str]
    right: Annotated[int, Meta(ge=0, le=3)]
    asked: bool = False


# Signals, which last for one pass.


@dataclass(slots=True)
class Traverse:
    pass


@dataclass(slots=True)
class Answer:
    index: int
