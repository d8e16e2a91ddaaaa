"""Reads a TOML table into typed entries, and says where a mistake in it lies."""

import re
import tomllib
from collections.abc import Iterator
from pathlib import Path
from typing import Any, TypeVar

import msgspec
import msgspec.inspect

from roguelike.content.entries import PATTERNS, unknown
from roguelike.errors import GameError
from roguelike.prose import printable, quoted
from roguelike.shipped import shipped

T = TypeVar("T")


def load_table(file_name: str, shape: type[T]) -> T:
    """One of the tables in data/rules/."""
    return read_table(shipped("data", "rules", file_name), shape)


def read_table(path: Path, shape: type[T]) -> T:
    try:
        raw = tomllib.loads(path.read_bytes().decode("utf-8-sig"))
    except OSError as error:
        raise GameError(f"{path}: cannot be read: {error.strerror}.") from error
    except UnicodeDecodeError as error:
        raise GameError(f"{path}: is not UTF-8 text. Save it again as UTF-8.") from error
    except (ValueError, RecursionError) as error:
        raise GameError(f"{path}: is not valid TOML: {printable(str(error))}.") from error
    # First, because a misspelled key would else be reported as a missing one, or pass unseen.
    for steps, cause in _unknown_keys(raw, msgspec.inspect.type_info(shape), ()):
        raise GameError(f"{path}: {_place(raw, steps)}{cause}")
    try:
        return msgspec.convert(raw, shape)
    except msgspec.ValidationError as error:
        cause, _, at = str(error).partition(" - at `")
        for pattern, wanted in PATTERNS.items():
            if repr(pattern) in cause:
                cause = f"Expected {wanted}"
        steps = tuple(key or int(index) for key, index in re.findall(r"\.(\w+)|\[(\d+)]", at))
        raise GameError(f"{path}: {_place(raw, steps)}{printable(cause)}") from error


Steps = tuple[str | int, ...]


def _unknown_keys(raw: Any, shape: Any, steps: Steps) -> Iterator[tuple[Steps, str]]:
    for option in getattr(shape, "types", ()):
        yield from _unknown_keys(raw, option, steps)
    if isinstance(raw, list) and hasattr(shape, "item_type"):
        for index, item in enumerate(raw):
            yield from _unknown_keys(item, shape.item_type, (*steps, index))
    elif isinstance(raw, dict) and hasattr(shape, "fields"):
        fields = {field.encode_name: field.type for field in shape.fields}
        for key, value in raw.items():
            if key in fields:
                yield from _unknown_keys(value, fields[key], (*steps, key))
            else:
                yield steps, unknown(key, "key", fields)


def _place(raw: Any, steps: Steps) -> str:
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
