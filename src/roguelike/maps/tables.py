"""Reads a map's own monsters, items, events and pictures, which it holds as TOML tables.

The values are normalised, and each entry is checked against its type and the rules of the map's
game. Last, each entry is given what it implies, and the picture that it names. Those go into the
tables themselves, which a saved game carries, so that a game plays on as it began.
"""

import re
import unicodedata
from collections.abc import Iterator
from contextlib import suppress
from functools import cache
from string import capwords
from typing import Annotated, Any

import msgspec
from msgspec import Meta, Struct, inspect, structs

from roguelike.content.entries import Fault, Steps, instead_of
from roguelike.content.pictures import PictureEntry, borrowed, our_picture_sizes, picture_faults
from roguelike.content.tables import faults_in, in_words, without_switches
from roguelike.errors import GameError
from roguelike.grid.layout import LONGEST_STORY, Tables
from roguelike.maps.needs import event_faults, tables_within
from roguelike.maps.problems import ProblemLog
from roguelike.maps.rules import Games, MapRules
from roguelike.maps.spelling import NOTHING, plain_punctuation, spelling
from roguelike.maps.toml_document import TWO_BRACKETS, TomlDocument, key_of
from roguelike.text.prose import is_control, listed, misspelled, quoted

_DEFAULT_ADVICE = "Mend it, and check again."

_LONGEST_TEXT = 300
_DEEPEST = 12
"""Values nested deeper than this are not normalised. No valid entry has any."""
_TITLED = ("riddles", "events", "pictures")
"""Names in these tables keep a leading article. The game adds its own to all other names."""
_COMMON = ("riddles", "pictures", "relics", "marks")
"""Names in these tables are never proper names, whatever capitals they are typed with."""
_LASTING = {"boost", "weapon", "chart", "key"}
"""The keys of an item that are a reason to keep it after its use."""


def read_tables(
    document: TomlDocument, game: MapRules, games: Games, log: ProblemLog
) -> Tables | None:
    """The tables with their pictures resolved, or `None` after reporting their errors."""
    if (values := document.values(log)) is None:
        return None
    faults: list[Fault] = []
    warnings: list[Fault] = []
    tables = without_switches(_normalised(values, (), faults), game.additions)
    for key, entries in tables.items():
        faults += _table_faults(key, entries, game, {each.steps[:2] for each in faults})
    faults = [_with_its_game(fault, tables, game, games) for fault in faults]
    if not faults:
        faults += _name_clashes(tables, game)
        faults += game.faults_among(tables)
        _use_up_supplies(tables)
        _resolve_pictures(tables, faults, warnings)
    if not faults and "events" in tables:
        # A fault of the other tables together is reported below.
        with suppress(GameError):
            others = {key: e for key, e in tables.items() if key not in ("events", "pictures")}
            faults += event_faults(tables["events"], game.with_tables(others))
    for report, each in ((log.error, faults), (log.warn, warnings)):
        for steps, cause, advice in each:
            message = in_words(tables, steps) + cause
            report(document.place(steps), message, advice or _DEFAULT_ADVICE)
    if faults:
        return None
    own = {key: entries for key, entries in tables.items() if entries and key != "pictures"}
    try:
        # Building the rules finds the faults that only show when entries are combined.
        game.with_tables(own).by_spelling  # noqa: B018
    except GameError as error:
        log.error(document.place(()), str(error).removesuffix("."), _DEFAULT_ADVICE)
        return None
    return own


class _Pictures(Struct):
    pictures: Annotated[tuple[PictureEntry, ...], Meta(max_length=60)] = ()


def _table_faults(key: str, entries: Any, game: MapRules, faulty: set[Steps]) -> Iterator[Fault]:
    """The faults of one table. Entries in `faulty` already have one, and are skipped."""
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
            if (key, index) not in faulty:
                for fault in _entry_faults(raw, shape, game):
                    yield fault._replace(steps=(key, index, *fault.steps))


def _with_its_game(fault: Fault, tables: dict[str, Any], game: MapRules, games: Games) -> Fault:
    """The fault, or a plainer one if its table, entry or key is one that only another game has."""
    homes = [each for each in games.values() if _has(each, fault.steps, tables)]
    if not homes or _has(game, fault.steps, tables):
        return fault
    what = ("table", "form of entry", "key")[len(fault.steps) - 1]
    cause = f"{game.title} has no such {what}: it belongs to {listed(e.title for e in homes)}"
    advice = f'Take it out, or write "mode: {homes[0].name}" for a map of {homes[0].title}.'
    return Fault(fault.steps, cause, advice)


def _has(game: MapRules, steps: Steps, tables: dict[str, Any]) -> bool:
    """Whether a game's maps may have the table, the entry or the key that these steps lead to."""
    lists = _lists(game.additions)
    match steps:
        case (str(table),):
            return table in lists
        case (str(table), int(index)) if table in lists:
            return not _entry_faults(tables[table][index], lists[table][0], game)
        case (str(table), int(), str(key)) if table in lists and key not in game.refused_keys:
            return any(field.encode_name == key for field in structs.fields(lists[table][0]))
    return False


@cache
def _lists(tables: type[Struct]) -> dict[str, tuple[type, int]]:
    """The type of each table's entries, and how many it may have."""
    info: Any = inspect.type_info(tables)
    return {
        each.encode_name: (each.type.item_type.cls, each.type.max_length) for each in info.fields
    }


def _entry_faults(raw: dict[str, Any], shape: type, game: MapRules) -> list[Fault]:
    if faults := faults_in(raw, shape, game.refused_keys):
        return faults
    if "name" not in raw:
        return [Fault((), '"name" is missing', "Add it, so that a legend line can name this.")]
    entry: object = msgspec.convert(raw, shape)
    return list(picture_faults(entry) if isinstance(entry, PictureEntry) else game.faults_of(entry))


def _name_clashes(tables: dict[str, Any], game: MapRules) -> Iterator[Fault]:
    """Finds clashing names. All tables but the pictures share one set of names."""
    ours = {word: (each.table, each.name) for word, each in game.by_spelling.items()}
    own = (each for key in tables.keys() - {"pictures"} for each in tables[key])
    taken = {*ours, *(spelling(entry["name"]) for entry in own)}
    seen: set[tuple[bool, str]] = set()
    for key, entries in tables.items():
        for index, name in enumerate(entry["name"] for entry in entries):
            steps, word, is_picture = (key, index, "name"), spelling(name), key == "pictures"
            table, our_name = (key, name) if is_picture else ours.get(word, (key, name))
            if (is_picture, word) in seen:
                yield Fault(steps, "this name is used twice", "Give one of the two another name.")
            elif word in NOTHING:
                yield Fault(steps, "in a legend, this word means a bare room", "Choose another.")
            elif not is_picture and (first := re.sub(r" x?[0-9]+$", "", word)) in taken - {word}:
                yield Fault(steps, f'this reads as a number of "{first}"', "Choose another name.")
            elif (table, our_name) != (key, name):
                advice = f'Choose another, or replace ours with one of the {table}, "{our_name}".'
                yield Fault(steps, f"one of the game's own {table} has this name", advice)
            seen.add((is_picture, word))


def _use_up_supplies(tables: dict[str, Any]) -> None:
    """An item that only heals or passes an obstacle is gone once used, as it cannot be worn."""
    for item in tables.get("items", ()):
        if ("healing" in item or "bypass" in item) and _LASTING.isdisjoint(item):
            item["used_up"] = {}


# Normalising


def _normalised(value: Any, steps: Steps, faults: list[Fault]) -> Any:
    """A copy of parsed TOML, with keys and names normalised and each string on one line."""
    if len(steps) > _DEEPEST:
        return value
    if isinstance(value, list):
        return [_normalised(each, (*steps, index), faults) for index, each in enumerate(value)]
    if isinstance(value, str):
        return _normalised_text(value, steps, faults)
    if not isinstance(value, dict):
        return value
    table, name = {}, ""
    for typed, each in value.items():
        key = key_of(typed)
        if key in table:
            cause = f"this is given twice, once as {quoted(typed)}"
            faults.append(Fault((*steps, key), cause, "Spell both alike, or delete one."))
        table[key] = _normalised(each, (*steps, key), faults)
        name = each if key == "name" and isinstance(each, str) else name
    if name and len(steps) == 2 and steps[0] not in _COMMON:
        switch = table.get("proper_name")
        if isinstance(switch, bool | None):
            table.pop("proper_name", None)
            if proper := _proper_name(name, steps[0], switch):
                table["proper_name"] = proper
    return table


def _proper_name(typed: str, table: object, switch: bool | None) -> str:
    """A name as a sentence writes it: "Captain Morgan", "the Keeper", or "" for a common noun.

    `switch` is the entry's `proper_name`. Without one, a name is proper if it has capitals.
    """
    text = unicodedata.normalize("NFC", " ".join(typed.replace("_", " ").split()))
    bare = _without_article(text)
    has_capitals = bare != bare.lower()
    if not (has_capitals if switch is None else switch):
        return ""
    if table == "events":
        article = text.removesuffix(bare).lower()
    else:
        article = "the " if bare != text or not (switch or table in ("monsters", "items")) else ""
    return article + (bare if has_capitals else capwords(bare))


def _normalised_text(typed: str, steps: Steps, faults: list[Fault]) -> str:
    if "rows" in steps:
        return typed
    text = re.sub(r"[ \t\n]+", " ", typed).strip()
    is_story = steps[0] == "events" and (steps[2:] == ("about",) or steps[-1] == "text")
    if len(text) > (longest := LONGEST_STORY if is_story else _LONGEST_TEXT):
        cause = f"this has {len(text)} characters, and the most is {longest}"
        faults.append(Fault(steps, cause, "Shorten it, so that it fits the window."))
        return text
    if control := next(filter(is_control, text), None):
        cause = f"this holds the control character {quoted(control)}"
        faults.append(Fault(steps, cause, "Type it again."))
    text = unicodedata.normalize("NFC", text)
    if steps[-1] in ("item", "picture") or steps[2:] == ("name",):
        text = plain_punctuation(text).lower().replace("_", " ")
    if steps[-1] == "item" or (steps[2:] == ("name",) and steps[0] not in _TITLED):
        text = _without_article(text)
    return text.lower() if steps[-1] in ("stat", "found_in", "to") else text


def _without_article(name: str) -> str:
    return re.sub(r"(?i)^(?:the|an?) ", "", name)


# Pictures


def _resolve_pictures(tables: dict[str, Any], faults: list[Fault], warnings: list[Fault]) -> None:
    """Replaces each entry's picture name with the map's own picture, or else the game's.

    Unknown pictures are added to `faults`. Pictures that no entry uses are added to `warnings`, and
    so is equipment that has none.
    """
    entries = msgspec.convert(tables.get("pictures", ()), list[PictureEntry])
    own, ours = {each.name: each.spelled_out() for each in entries}, our_picture_sizes()
    namesakes = {_without_article(name): name for name in own}
    shown: set[str | None] = set()
    for steps, thing in _pictured_entries(tables):
        name = thing.get("picture") or thing.get("item") or thing["name"]
        if name not in own and not thing.get("picture"):
            name = namesakes.get(_without_article(name), name)
        shown.add(name)
        if name in own or name in ours:
            thing["picture"] = own.get(name) or borrowed(name)
        elif thing.get("picture"):
            shown.add(meant := misspelled(name, own) or misspelled(name, ours))
            advice = f'Did you mean "{meant}"?' if meant else "Draw it under [[pictures]]."
            faults.append(Fault((*steps, "picture"), f"none is called {quoted(name)}", advice))
        elif steps[0] == "items" and _is_equipment(thing):
            cause = "this has no picture, so the pack shows a stand-in, and the hero shows nothing"
            advice = 'Draw it under [[pictures]], or borrow one, as in picture = "mace".'
            warnings.append(Fault(steps, cause, advice))
    for index, entry in enumerate(entries):
        if entry.name not in shown:
            advice = f'Give an entry picture = "{entry.name}", or take it out.'
            warnings.append(Fault(("pictures", index), "no entry shows this picture", advice))


def _is_equipment(item: dict[str, Any]) -> bool:
    return ("weapon" in item or "boost" in item) and "used_up" not in item


def _pictured_entries(tables: dict[str, Any]) -> Iterator[tuple[Steps, dict[str, Any]]]:
    """Every entry and gift that has a picture, with its path in the tables."""
    for key, entries in tables.items():
        if key in ("pictures", "riddles"):
            continue
        for index, entry in enumerate(entries):
            yield (key, index), entry
            yield from (e for e in tables_within(entry, (key, index)) if e[0][-1] == "gift")
