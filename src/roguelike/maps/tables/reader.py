"""Reads a map's tables, and holds each entry to the rules of the map's game."""

from collections.abc import Iterator
from typing import Annotated, Any

import msgspec
from msgspec import Meta, Struct, inspect

from roguelike.content.entries import Fault, Steps, instead_of
from roguelike.content.pictures import PictureEntry, picture_faults
from roguelike.content.tables import faults_in, in_words
from roguelike.errors import GameError
from roguelike.grid.layout import Tables
from roguelike.maps.problems import Findings
from roguelike.maps.rules import MapRules
from roguelike.maps.spelling import NOTHING, spelling
from roguelike.maps.tables.document import TWO_BRACKETS, Toml
from roguelike.maps.tables.picturing import put_pictures_in
from roguelike.maps.tables.tidying import tidied
from roguelike.text.prose import misspelled

_MEND = "Mend it, and check again."


class _Pictures(Struct):
    pictures: Annotated[tuple[PictureEntry, ...], Meta(max_length=60)] = ()


def read_tables(document: Toml, game: MapRules, found: Findings) -> Tables | None:
    """The entries, with their pictures put in, or `None` if any has a mistake."""
    if (values := document.values(found)) is None:
        return None
    faults: list[Fault] = []
    idle: list[Fault] = []
    tables = tidied(values, (), faults)
    for key, entries in tables.items():
        faults += _table_faults(key, entries, game, {each.steps[:2] for each in faults})
    if not faults:
        faults += _namesakes(tables, game)
        put_pictures_in(tables, faults, idle)
    for report, each in ((found.error, faults), (found.warn, idle)):
        for steps, cause, advice in each:
            report(document.place(steps), in_words(tables, steps) + cause, advice or _MEND)
    if faults:
        return None
    own = {key: entries for key, entries in tables.items() if entries and key != "pictures"}
    try:
        game.with_tables(own).by_spelling  # noqa: B018
    except GameError as error:
        found.error(document.place(()), str(error).removesuffix("."), _MEND)
        return None
    return own


def _table_faults(key: str, entries: Any, game: MapRules, told: set[Steps]) -> Iterator[Fault]:
    lists = _lists(game.additions) | _lists(_Pictures)
    if key not in lists:
        cause = (
            "there is no such table"
            if misspelled(key, lists)
            else f"{game.title} has no such table"
        )
        yield Fault((key,), cause, instead_of(key, lists))
        return
    shape, most = lists[key]
    if not (isinstance(entries, list) and all(isinstance(each, dict) for each in entries)):
        yield Fault((key,), TWO_BRACKETS, f"Write [[{key}]].")
    elif len(entries) > most:
        cause = f"a map has at most {most} {key}, and this one has {len(entries)}"
        yield Fault((key, most), cause, "Take some out.")
    else:
        for index, raw in enumerate(entries):
            for fault in () if (key, index) in told else _entry_faults(raw, shape, game):
                yield fault._replace(steps=(key, index, *fault.steps))


def _lists(tables: type[Struct]) -> dict[str, tuple[type, int]]:
    """The type of each table's entries, and how many it may have."""
    info: Any = inspect.type_info(tables)
    return {each.name: (each.type.item_type.cls, each.type.max_length) for each in info.fields}


def _entry_faults(raw: dict[str, Any], shape: type, game: MapRules) -> list[Fault]:
    if faults := faults_in(raw, shape):
        return faults
    if "name" not in raw:
        return [Fault((), '"name" is missing', "Add it, so that a legend line can name this.")]
    entry: object = msgspec.convert(raw, shape)
    return list(picture_faults(entry) if isinstance(entry, PictureEntry) else game.faults_of(entry))


def _namesakes(tables: dict[str, Any], game: MapRules) -> Iterator[Fault]:
    """A room's contents name all but pictures alike, so two tables cannot share a name either."""
    ours = {word: (each.table, each.name) for word, each in game.by_spelling.items()}
    seen: set[tuple[bool, str]] = set()
    for key, entries in tables.items():
        for index, name in enumerate(entry["name"] for entry in entries):
            steps, word, is_picture = (key, index, "name"), spelling(name), key == "pictures"
            table, our_name = (key, name) if is_picture else ours.get(word, (key, name))
            if (is_picture, word) in seen:
                yield Fault(steps, "this name is used twice", "Give one of the two another name.")
            elif word in NOTHING:
                yield Fault(steps, "in a legend, this word means a bare room", "Choose another.")
            elif (table, our_name) != (key, name):
                advice = f'Choose another, or replace ours with one of the {table}, "{our_name}".'
                yield Fault(steps, f"one of the game's own {table} has this name", advice)
            seen.add((is_picture, word))
