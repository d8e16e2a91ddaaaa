"""Reads what a room `needs`, and checks the names and effects in a map's own events."""

import re
from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from roguelike.content.entries import Fault, Steps, instead_of
from roguelike.content.events import OUTSIDE_A_PAYOUT
from roguelike.grid.layout import Kind
from roguelike.maps.contents import too_many
from roguelike.maps.draft import RoomSpec
from roguelike.maps.problems import FilePlace, ProblemLog
from roguelike.maps.rules import MapRules, Placeable
from roguelike.maps.spelling import spelling
from roguelike.text.prose import listed, misspelled, quoted

_NOT_FOUND = ("monsters", "events", "traps", "obstacles", "riddles")
"""The tables whose entries no payout finds."""


def read_need(typed: str, room: RoomSpec, game: MapRules, place: FilePlace, log: ProblemLog) -> str:
    """The name of the item that a room needs, or "" after reporting why there is none."""
    text, items = typed.strip(), game.carried_by_spelling
    if room.start:
        log.error(place, "the start cannot need an item", "Let the room beside it need it.")
    elif not text:
        log.error(place, '"needs" names no item', "Write it like: needs brass key.")
    elif name := named_in(text, items):
        return name
    elif '"' in text:
        log.error(place, 'the name of the room comes before "needs"', "Move it there.")
    elif re.search(r"[,&+]| (?:and|or) ", text):
        advice = "Let a room before it need the other, or an event trade one for another."
        log.error(place, "a room can need only one item", advice)
    else:
        log.error(place, *_no_item(text, items, game))
    return ""


def named_in(typed: str, known: Mapping[str, str]) -> str | None:
    word = spelling(typed).strip("\"'.")
    return known.get(word) or known.get(re.sub(r"^(?:the|an?) ", "", word))


def _no_item(typed: str, known: Mapping[str, str], game: MapRules) -> tuple[str, str]:
    """The cause and the advice for a name that is not among the `known` items."""
    if other := game.by_spelling.get(spelling(typed)):
        cause = f"{other.called} is one of the {other.table}, and not an item that is carried"
        return cause, "Name an item. A hidden one can stand for a deed, such as a pulled lever."
    meant = misspelled(spelling(typed), known)
    advice = f'Did you mean "{known[meant]}"?' if meant else "Give it an entry under [[items]]."
    return f"there is no item called {quoted(typed)}", advice


def event_faults(events: list[dict[str, Any]], game: MapRules) -> Iterator[Fault]:
    """Checks well-formed events against their game, and respells their names as the tables do."""
    parts = list(tables_within(events, ("events",)))
    gifts = {spelling(part["item"]): part["item"] for steps, part in parts if steps[-1] == "gift"}
    carried, things = game.carried_by_spelling | gifts, game.by_spelling.items()
    findable = {word: each.name for word, each in things if each.table not in _NOT_FOUND}
    for steps, part in parts:
        is_payout = steps[-1] == "payout"
        for key in part:
            if (is_payout or key in OUTSIDE_A_PAYOUT) and key not in game.effects:
                keys = listed((e for e in game.effects if e not in OUTSIDE_A_PAYOUT), "or")
                cause = f"an event in {game.title} cannot have this"
                yield Fault((*steps, key), cause, f"Give it a payout with {keys}.")
                is_payout = False
        if steps[-1] == "trial" and part["stat"] not in game.stats:
            cause = f"{game.title} has no stat called {quoted(part['stat'])}"
            yield Fault((*steps, "stat"), cause, instead_of(part["stat"], game.stats))
        if part.get("needs"):
            yield from _respelled(part, ["needs"], steps, carried, game)
        if is_payout:
            for key, known in ("finds", findable), ("takes", carried):
                names = part.get(key, [])
                yield from _respelled(names, range(len(names)), (*steps, key), known, game)
            yield from _ambush_faults(part.get("monsters", []), (*steps, "monsters"), game)
        ways = part.get("ways")
        if ways and not part.get("stays") and all(way.get("needs") for way in ways):
            cause = "there is no way out for a player who lacks what its ways need"
            yield Fault(steps, cause, "Add a way that needs nothing, or write stays = true.")


def _respelled(
    holder: Any, keys: Iterable[str | int], steps: Steps, known: Mapping[str, str], game: MapRules
) -> Iterator[Fault]:
    """Replaces each `holder[key]` with its spelling in the tables, or yields why it has none."""
    for key in keys:
        if name := named_in(holder[key], known):
            holder[key] = name
        else:
            yield Fault((*steps, key), *_no_item(holder[key], known, game))


def _ambush_faults(names: list[str], steps: Steps, game: MapRules) -> Iterator[Fault]:
    """A payout may bring only monsters that a monster room could hold."""
    roaming = {w: e.name for w, e in game.by_spelling.items() if e.monster and e.home != Kind.BOSS}
    held: list[Placeable] = []
    for index, typed in enumerate(names):
        if not (name := named_in(typed, roaming)):
            cause = f"{quoted(typed)} is not one of the monsters that a monster room can hold"
            yield Fault((*steps, index), cause, instead_of(typed, roaming))
            return
        names[index], monster = name, game.by_spelling[spelling(name)]
        if fault := too_many(monster, 1, held, game):
            yield Fault((*steps, index), *fault)
            return
        held.append(monster)


def tables_within(value: Any, steps: Steps) -> Iterator[tuple[Steps, dict[str, Any]]]:
    """Every table inside a table or a list, at any depth, with its path."""
    for step, part in value.items() if isinstance(value, dict) else enumerate(value):
        if isinstance(part, dict):
            yield (*steps, step), part
        if isinstance(part, dict | list):
            yield from tables_within(part, (*steps, step))
