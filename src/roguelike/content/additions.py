"""A game's table with what a map adds to it."""

from collections.abc import Sequence
from typing import Any, TypeVar

import msgspec
from msgspec import Struct, structs

from roguelike.errors import GameError
from roguelike.grid.layout import Tables
from roguelike.prose import printable

R = TypeVar("R", bound=Struct)


def with_additions(rules: R, shape: type[Struct], tables: Tables) -> R:
    """`shape` names the game's lists that a map may add to. An entry replaces its namesake."""
    if not tables:
        return rules
    try:
        own, lists = structs.asdict(msgspec.convert(tables, shape)), structs.asdict(rules)
        return type(rules)(**lists | {key: _merged(lists[key], own[key]) for key in own})
    except ValueError as error:
        raise GameError(
            f"The map's tables do not fit the rules: {printable(str(error))}."
        ) from error


def own_names(tables: Tables, table: str) -> frozenset[str]:
    return frozenset(entry["name"] for entry in tables.get(table, ()))


def _merged(ours: Sequence[Any], own: Sequence[Any]) -> tuple[Any, ...]:
    new = {entry.name: entry for entry in own}
    kept = [new.pop(entry.name, entry) for entry in ours]
    return (*kept, *new.values())
