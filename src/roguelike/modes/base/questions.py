"""What a menu asks before a game can start."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from roguelike.content.entries import Entry
from roguelike.prose import sentence


@dataclass(frozen=True, slots=True)
class Choice:
    id: str
    label: str
    about: str = ""
    picture: str = ""
    stats: dict[str, int] = field(default_factory=dict)
    side: int = 0
    """For the size of a map: how many rooms across it is."""


@dataclass(frozen=True, slots=True)
class Question:
    topic: str
    """What it asks for, such as "hero". That is the name of an option, if it settles one."""
    title: str
    choices: list[Choice] = field(default_factory=list)
    """Empty for a name, which is typed."""
    suggestion: str = ""
    """The name that a blank answer takes."""
    locked: list[Choice] = field(default_factory=list)
    """What cannot be chosen yet. The label of each says what opens it."""


def figure_choices(entries: Iterable[Entry]) -> list[Choice]:
    """Heroes or characters to choose among, with their stats."""
    return [Choice(e.name, sentence(e.name), e.about, e.tile, _stats_of(e)) for e in entries]


def _stats_of(entry: Entry) -> dict[str, int]:
    """With its health, where that is not one of them."""
    health = {"health": entry.health} if hasattr(entry, "health") else {}
    return health | dict(getattr(entry, "stats", {}))
