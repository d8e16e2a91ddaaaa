"""What a game tells the map reader and the checker about its maps."""

from abc import ABC, abstractmethod
from collections.abc import Container, Iterable, Iterator, Mapping
from functools import cached_property
from pathlib import Path
from typing import ClassVar, NamedTuple, Self

from msgspec import Struct

from roguelike.content.entries import Entry, Fault
from roguelike.content.items import RiddleEntry
from roguelike.errors import GameError
from roguelike.grid.directions import Cell
from roguelike.grid.layout import Kind, Layout, Tables
from roguelike.maps.draft import Draft
from roguelike.maps.problems import ProblemLog
from roguelike.maps.spelling import spelling
from roguelike.text.prose import plural

DEFAULT_ROOMS = 30
"""The size of a generated map, unless another is asked for."""


class Placeable(NamedTuple):
    """Something that a map may put in a room."""

    entry: Entry | RiddleEntry
    table: str
    """The name of the rule table that it comes from, such as "monsters"."""
    home: Kind | None = None
    """The only kind of room that may hold it."""
    single: bool = False
    """Whether a room holds one at most."""
    proper_name: str = ""
    once_a_map: bool = False
    """Whether only one room in a map may hold it."""
    alone: bool = False
    """Whether a room holds only one thing from its table."""

    @property
    def name(self) -> str:
        return self.entry.name

    @property
    def monster(self) -> bool:
        return self.table == "monsters"

    @property
    def called(self) -> str:
        """How a message names it."""
        is_title = self.table in ("riddles", "events")
        return f'"{self.name}"' if is_title else self.proper_name or f"the {self.name}"


class _NoAdditions(Struct):
    pass


class MapRules(ABC):
    """One game's rules for its maps."""

    kinds: ClassVar[tuple[Kind, ...]]
    """The kinds of room that the game has."""
    needed: ClassVar[tuple[Kind, ...]] = ()
    """The kinds of room without which a map cannot be won."""
    is_default: ClassVar[bool] = False
    """Whether a map that names no game is for this one."""
    has_floors: ClassVar[bool] = True
    """Whether a map may have several floors, with stairs between them."""
    starts_in_a_corner: ClassVar[bool] = False
    """Whether a map may leave out its start."""
    fills_unmarked: ClassVar[bool] = False
    """Whether it can play a map that says only where the rooms are."""
    bare_start_and_exit: ClassVar[bool] = False
    """Whether the start and the exit must have no contents."""
    fights_in_turns: ClassVar[bool] = True
    """Whether battles have a forecast, which limits their size, and a boss fights alone."""
    additions: ClassVar[type[Struct]] = _NoAdditions
    """A struct with a field for each table that a map may add to, limited in length."""
    refused_keys: ClassVar[tuple[str, ...]] = ()
    """Keys of the game's own entries that a map's new ones may not have, and so no hint offers."""
    stats: ClassVar[tuple[str, ...]] = ()
    """The players' stats, on which an event may roll."""
    effects: ClassVar[tuple[str, ...]] = ()
    """What an event's result may do here: "gift", "change", "shift", and the keys of a payout."""
    searched: ClassVar[tuple[Kind, ...]] = ()
    """The kinds of room whose items are found only by searching."""
    stairs_lead_back: ClassVar[bool] = True
    """Whether the hero can go up a stair again. If not, `Layout.stairs` has only the ways down."""
    usual_map: ClassVar[str] = ""
    """What a menu calls the map that the game lays out when it is given none."""
    random_map: ClassVar[str] = ""
    """What a menu calls a map from `generate`, if the game can make one."""

    def __init__(self, name: str, title: str, tables: Tables | None = None) -> None:
        self.name, self.title, self.tables = name, title, tables or {}

    def with_tables(self, tables: Tables) -> Self:
        """The rules for a map that has these tables of its own."""
        return type(self)(self.name, self.title, tables) if tables else self

    def placeables(self) -> Iterable[Placeable]:
        """Everything that a map of this game may put in a room."""
        return ()

    def faults_of(self, entry: object) -> Iterator[Fault]:
        """The ways in which a well-formed entry of a map's tables breaks this game's rules."""
        yield from ()

    def faults_among(self, tables: Tables) -> Iterator[Fault]:
        """The same for the names by which entries refer to each other. It may respell them."""
        yield from ()

    def dealt_by_seed(self, layout: Layout) -> Container[str]:
        """The names of what the seed may put in this map, though no room lists it."""
        return ()

    @cached_property
    def by_spelling(self) -> dict[str, Placeable]:
        """Everything that a room can hold, by its name as `spelling` normalises it."""
        return {spelling(each.name): each for each in self.placeables()}

    def carried(self) -> Iterable[str]:
        """The names of what a player can have, and so of what a room or a way can need."""
        return (e.name for e in self.by_spelling.values() if e.table in ("items", "treasures"))

    @cached_property
    def carried_by_spelling(self) -> dict[str, str]:
        return {spelling(name): name for name in self.carried()}

    @cached_property
    def by_plural(self) -> dict[str, Placeable]:
        things = self.by_spelling.items()
        return {form: each for word, each in things for form in (f"{word}s", plural(word))}

    @abstractmethod
    def check_reach(self, draft: Draft, log: ProblemLog) -> set[Cell] | None:
        """Reports what keeps a well-formed map from being won.

        Returns the rooms that a player can enter, or `None` if those are not known.
        """

    def winning_route(self, layout: Layout) -> list[Cell]:
        """One way to win, for showing to the map's author."""
        return []

    def default_map(self) -> Path | None:
        """The file that is played when none is given, if the game lays out no map of its own."""
        return None

    def generate(self, rooms: int, seed: int) -> str:
        """A random text map of that many rooms, which can be won."""
        raise GameError(f"{self.title} has no generated maps.")


Games = Mapping[str, MapRules]
"""The games that take maps, by name. The first is the one for a map that names none."""
