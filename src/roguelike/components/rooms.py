"""What stands in a room, besides monsters and loot."""

from dataclasses import dataclass
from typing import Annotated

from msgspec import Meta

from roguelike.components.figures import Amount
from roguelike.components.items import KeepStat
from roguelike.components.tags import saved


@saved("in room")
@dataclass(frozen=True, slots=True)
class InRoom:
    """Belongs to the hero's room, and stays behind when the hero leaves."""


@saved("fixture")
@dataclass(frozen=True, slots=True)
class Fixture:
    """A visible part of the room, with a word on its state."""

    note: str = ""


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

    stat: KeepStat
    dice: Amount
    damage: Amount


@saved("unsearched")
@dataclass(frozen=True, slots=True)
class Unsearched:
    """The room can be searched."""


@saved("riddle")
@dataclass(slots=True)
class Riddle:
    question: str
    answers: tuple[str, str, str, str]
    right: Annotated[int, Meta(ge=0, le=3)]
    asked: bool = False


@saved("at exit")
@dataclass(frozen=True, slots=True)
class AtExit:
    """The hero has yet to choose between leaving and staying."""
