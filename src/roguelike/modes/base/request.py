"""A game that a player wants to start, and the questions that complete it."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, fields, replace
from pathlib import Path
from typing import Any

from roguelike.content.entries import Entry
from roguelike.grid.layout import Layout
from roguelike.text.prose import sentence


@dataclass(frozen=True, slots=True)
class Career:
    """What a saved character has achieved, which may open more of a game."""

    treasure: int = 0
    triumphs: frozenset[str] = frozenset()
    """The boards of this game on which it has won by the game's `triumph`."""


@dataclass(frozen=True, slots=True)
class Unlock:
    """Something that a saved character has just opened, or will open next."""

    name: str
    about: str
    picture: str
    lacking: int = 0
    """How much more treasure it takes. It is open at 0."""


@dataclass(frozen=True, slots=True)
class Request:
    """A game to start. Its `Guide` asks for whatever it lacks."""

    mode: str
    options: Mapping[str, Any] = field(default_factory=dict)
    """Those of the game's own options that are settled, as `new_game` takes them."""
    map: Path | None = None
    layout: Layout | None = None
    """The map once it is loaded. Set it to `None` to have the file read again."""
    random_map: bool = False
    """Whether to play a map that is generated from the seed."""
    seed: int | None = None
    resume: bool = False

    # The rest holds a menu's progress, and is no part of the game.
    pick_map: bool = False
    new_character: bool = False
    daily: bool = False
    """Whether this is the daily game, whose hero is the same for every player."""
    career: Career = Career()
    """The career of the saved character who plays, once one is chosen."""
    seats: int = 0
    """How many seats are being filled, until the players say that they are ready."""
    naming: int | None = None
    """The seat whose name is being typed."""

    @classmethod
    def of(cls, mode: str, **given: Any) -> "Request":
        """A request from its fields and the game's own options, given side by side."""
        own = {each.name: given.pop(each.name) for each in fields(cls) if each.name in given}
        return cls(mode, **own).with_options(**given)

    def with_options(self, **changes: object) -> "Request":
        """A copy with these options set. An option that is given as `None` is removed."""
        options = {**self.options, **changes}
        given = {name: value for name, value in options.items() if value is not None}
        return replace(self, options=given)

    @property
    def name(self) -> str | None:
        """What the hero is called. In a game with saved characters, that is one of them."""
        return self.options.get("name")

    @property
    def hero(self) -> str | None:
        return self.options.get("hero")


@dataclass(frozen=True, slots=True)
class Choice:
    """An entry of a menu."""

    id: str
    label: str
    about: str = ""
    picture: str = ""
    stats: dict[str, int] = field(default_factory=dict)
    side: int = 0
    """For the size of a map: how many rooms across it is."""
    name: str = ""
    """For a saved character or a seat: the name that the player gave it."""


@dataclass(frozen=True, slots=True)
class Question:
    """A menu, or a request for a name, that comes before a game."""

    topic: str
    """What it asks for, such as "hero". That is the name of an option, if it settles one."""
    title: str
    choices: list[Choice] = field(default_factory=list)
    """Empty for a name, which is typed."""
    suggestion: str = ""
    """The name that a blank answer takes."""
    locked: list[Choice] = field(default_factory=list)
    """What cannot be chosen yet. The label of each says what opens it."""
    rules: list[Choice] = field(default_factory=list)
    """Sets of rules, the default first. Answering with one switches to it, and asks again."""


def figure_choices(entries: Iterable[Entry]) -> list[Choice]:
    """Heroes or characters to choose among, with their stats."""
    return [Choice(e.name, sentence(e.name), e.about, e.tile, _stats_of(e)) for e in entries]


def _stats_of(entry: Entry) -> dict[str, int]:
    """An entry's stats, with its health first if it has any."""
    health = {"health": entry.health} if hasattr(entry, "health") else {}
    return health | dict(getattr(entry, "stats", {}))
