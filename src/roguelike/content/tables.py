"""Reads a TOML table into typed entries, says where a mistake lies, and adds a map's own."""

import re
from collections.abc import Container, Iterator, Sequence
from functools import cache
from pathlib import Path
from typing import Any, TypeVar

import msgspec
import tomli
from msgspec import Struct, inspect, structs

from roguelike.content.entries import PATTERNS, Fault, Steps, instead_of
from roguelike.errors import GameError
from roguelike.grid.layout import Tables
from roguelike.shipped import shipped
from roguelike.text.prose import listed, printable, quoted

T = TypeVar("T")


def load_table(file_name: str, shape: type[T]) -> T:
    """One of the tables in data/rules/."""
    return read_table(shipped("data", "rules", file_name), shape)


def read_table(path: Path, shape: type[T]) -> T:
    try:
        raw = tomli.loads(path.read_bytes().decode("utf-8-sig"))
    except OSError as error:
        raise GameError(f"{path}: cannot be read: {error.strerror}.") from error
    except UnicodeDecodeError as error:
        raise GameError(f"{path}: is not UTF-8 text. Save it again as UTF-8.") from error
    except (ValueError, RecursionError) as error:
        raise GameError(f"{path}: is not valid TOML: {printable(str(error))}.") from error
    raw = without_switches(raw, shape)
    for fault in faults_in(raw, shape):
        advice = f". {fault.advice}" if fault.advice else ""
        raise GameError(f"{path}: {in_words(raw, fault.steps)}{fault.cause}{advice}")
    return msgspec.convert(raw, shape)


def without_switches(raw: Any, shape: type) -> Any:
    """Where a table may be empty, turns `boss = true` into `boss = {}`. Drops `boss = false`."""
    return _without_switches(raw, _type_info(shape))


def _without_switches(raw: Any, info: Any) -> Any:
    info = _without_none(info)
    if isinstance(raw, list) and hasattr(info, "item_type"):
        return [_without_switches(item, info.item_type) for item in raw]
    if not (isinstance(raw, dict) and hasattr(info, "fields")):
        return raw
    fields, table = _fields(info), {}
    for key, value in raw.items():
        part = fields.get(key)
        may_be_empty = isinstance(part, inspect.StructType) and not _required(part)
        if not (may_be_empty and isinstance(value, bool)):
            table[key] = _without_switches(value, part)
        elif value:
            table[key] = {}
    return table


def faults_in(raw: Any, shape: type, refused: Container[str] = ()) -> list[Fault]:
    """Why some TOML does not have a shape: all its unknown keys, or else its first wrong value.

    No advice offers the keys in `refused`, which the caller would go on to reject.
    """
    info = _type_info(shape)
    # First, because a misspelled key would otherwise be reported as missing, or go unseen.
    if strange := list(_unknown_keys(raw, info, (), refused)):
        return strange
    try:
        msgspec.convert(raw, shape)
    except msgspec.ValidationError as error:
        return [_explained(error, info)]
    return []


_type_info = cache(inspect.type_info)


def _unknown_keys(raw: Any, info: Any, steps: Steps, refused: Container[str]) -> Iterator[Fault]:
    info = _without_none(info)
    if isinstance(raw, list) and hasattr(info, "item_type"):
        for index, item in enumerate(raw):
            yield from _unknown_keys(item, info.item_type, (*steps, index), refused)
    elif isinstance(raw, dict) and hasattr(info, "fields"):
        fields = _fields(info)
        for key, value in raw.items():
            if key in fields:
                yield from _unknown_keys(value, fields[key], (*steps, key), refused)
            else:
                offered = [each for each in fields if each not in refused]
                advice = instead_of(key, offered) if offered else "Leave the braces empty."
                yield Fault((*steps, key), "there is no such key", advice)


def _explained(error: msgspec.ValidationError, info: Any) -> Fault:
    """msgspec's complaint, in the words of someone who writes TOML."""
    cause, _, at = str(error).partition(" - at `")
    steps = tuple(key or int(index) for key, index in re.findall(r"\.(\w+)|\[(\d+)]", at))
    if error.__cause__:
        return Fault(steps, printable(cause))
    for step in steps:
        info = _part(info, step)
    if missing := re.fullmatch(r"Object missing required field `(\w+)`", cause):
        advice = f"Add it, as {_wanted(_part(info, missing[1]))}."
        return Fault(steps, f'"{missing[1]}" is missing', advice)
    return Fault(steps, f"must be {_wanted(info)}")


def _without_none(info: Any) -> Any:
    """TOML has no null, so a field that may be `None` is written as its other type."""
    return info.types[0] if isinstance(info, inspect.UnionType) else info


def _fields(info: Any) -> dict[str, Any]:
    return {field.encode_name: _without_none(field.type) for field in info.fields}


def _part(info: Any, step: str | int) -> Any:
    if isinstance(info, inspect.DictType):
        return _part(info.value_type, step)
    if isinstance(step, str):
        return _fields(info)[step]
    return info.item_types[step] if isinstance(info, inspect.TupleType) else info.item_type


def _wanted(info: Any) -> str:
    match info:
        case inspect.IntType(ge=int(), le=int()):
            return f"a whole number from {info.ge} to {info.le}"
        case inspect.IntType():
            return "a whole number"
        case inspect.BoolType():
            return "true or false"
        case inspect.StrType():
            longest = f", of at most {info.max_length} characters" if info.max_length else ""
            return f"{PATTERNS.get(info.pattern or '', 'one text')} in quotes{longest}"
        case inspect.LiteralType():
            return listed(map(quoted, info.values), "or")
        case inspect.TupleType():
            return f"a list of {len(info.item_types)}, each {_wanted(info.item_types[0])}"
        case inspect.CollectionType():
            least, most = info.min_length or 0, info.max_length
            count = f"{least} to {most}" if most else f"{least} or more"
            return f"a list of {count}, each {_wanted(info.item_type)}"
        case inspect.DictType():
            keys = _wanted(info.key_type) if hasattr(info.key_type, "values") else "name"
            return f"braces that give each {keys} {_wanted(info.value_type)}"
    needed = [f"{key} = ..." for key in _required(info)]
    return f"{{ {', '.join(needed)} }}" if needed else "true or {}"


def _required(info: Any) -> list[str]:
    return [field.encode_name for field in getattr(info, "fields", ()) if field.required]


def in_words(raw: Any, steps: Steps) -> str:
    """A path through the table as its author would say it: `monsters "orc", stats: `."""
    words = ""
    for step in steps:
        try:
            raw = raw[step]
        except (LookupError, TypeError):
            raw = None
        if isinstance(step, str):
            words += f", {step}" if words else step
        elif isinstance(raw, dict) and "name" in raw:
            words += f" {quoted(raw['name'])}"
        else:
            words += f" number {step + 1}"
    return f"{words}: " if words else ""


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
