"""What the entries of every table have in common."""

from collections.abc import Iterable, Sequence
from typing import Annotated, NamedTuple, TypeVar

from msgspec import Meta, Struct, defstruct, structs

from roguelike.components.figures import Identity
from roguelike.components.tags import TAGS, unshared
from roguelike.errors import GameError
from roguelike.text.prose import listed, misspelled, quoted

# Players type names as part of an action id, and maps list them between commas.
_NAME = r"\A(?=.*[^\W\d])[^\W_A-Z]+(?:(?:['-]|\.? )[^\W_A-Z]+)*\Z"
_LINE = r"\A[^\x00-\x1f\x7f-\x9f]*\Z"
PATTERNS = {_NAME: "words of letters and digits (lower-case in data/rules/)"}
Name = Annotated[str, Meta(pattern=_NAME, max_length=30)]
Line = Annotated[str, Meta(pattern=_LINE, max_length=300)]
Picture = Annotated[str, Meta(pattern=_LINE, max_length=1200)]
"""The name of one of our pictures, or a map's own as `content.pictures` spells it out."""

Steps = tuple[str | int, ...]
"""The path to a value in a table, as keys and indexes."""


class Fault(NamedTuple):
    """A mistake in a table."""

    steps: Steps
    cause: str
    advice: str = ""


class Entry(Struct, kw_only=True, frozen=True, omit_defaults=True):
    """One thing in a table. Each field that holds a component is given to its entities."""

    name: Name
    about: Line = ""
    picture: Picture = ""

    @property
    def tile(self) -> str:
        """The name of its picture."""
        return self.picture or self.name

    @property
    def own_name(self) -> str:
        """The name of its entities."""
        return self.name

    @property
    def gives(self) -> str:
        """What it is good for, in one word. The Descent shows this on the doors."""
        return ""


class NameableEntry(Entry, kw_only=True, frozen=True):
    """An entry that sentences may call by a name of its own, in place of "the" and its `name`."""

    proper_name: Line = ""
    """With its article if it takes one: "Mjolnir", "the Elder Wand"."""

    @property
    def own_name(self) -> str:
        return self.proper_name or self.name


E = TypeVar("E", bound=Entry)


def with_fields_for(family: type, base: type[Entry] = Entry) -> type[Struct]:
    """An entry type with a field for each saved subclass of `family`, named after its tag."""
    fields = [
        (tag.replace(" ", "_"), kind | None, None)
        for kind, tag in TAGS.items()
        if issubclass(kind, family)
    ]
    return defstruct(f"With{family.__name__}", fields, bases=(base,), kw_only=True)


def identity_of(entry: Entry, name: str = "", slot: int = 0, player: bool = False) -> Identity:
    return Identity(name or entry.own_name, entry.name, entry.tile, entry.about, slot, player)


def components_of(entry: Entry) -> list[object]:
    """The components that an entry lists, ready for a new entity. They are its `Struct` fields."""
    return [unshared(value) for value in structs.astuple(entry) if isinstance(value, Struct)]


def by_name(entries: Iterable[E]) -> dict[str, E]:
    return {entry.name: entry for entry in entries}


def named(entries: Sequence[E], name: str) -> E:
    for entry in entries:
        if entry.name == name:
            return entry
    raise GameError(unknown(name, "entry in the rules", (entry.name for entry in entries)))


def unknown(word: str, what: str, known: Iterable[str]) -> str:
    """Says that a word is not known, and what was probably meant."""
    return f"There is no {what} called {quoted(word)}. {instead_of(word, known)}"


def instead_of(word: str, known: Iterable[str]) -> str:
    known = list(known)
    meant = misspelled(word.casefold(), known)
    return f'Did you mean "{meant}"?' if meant else f"Choose {listed(known, 'or')}."


def require_distinct(table: str, entries: Sequence[Entry]) -> None:
    """For a table's own checks, which msgspec reports when they raise `ValueError`."""
    if not entries:
        raise ValueError(f"{table}: there must be at least one")
    names = [entry.name for entry in entries]
    for name in names:
        if names.count(name) > 1:
            raise ValueError(f'{table} "{name}": this name is used twice')
