"""The places that `go to` and `where` can name, and the way to each."""

import re
from collections.abc import Iterator
from itertools import groupby

from roguelike.errors import GameError
from roguelike.grid.directions import WAYS, Cell, ways_along
from roguelike.grid.layout import LOCKS, Kind
from roguelike.text.prose import counted, listed, nearest, quoted, sentence, some, the_room
from roguelike.ui.session.repeating import path_to_nearest, shunned_rooms
from roguelike.ui.text.floors import end_in_words, end_word
from roguelike.ui.text.maps import (
    LANDMARKS,
    bearing,
    nearest_first,
    other_floor,
    own_column_and_row,
    room_word,
)
from roguelike.ui.text.menu import normal
from roguelike.ui.text.scene import (
    doors_in_words,
    marks_in_words,
    seat_bearing,
)
from roguelike.view import FoggedMap, Sight, View

_UNEXPLORED, _UNSEARCHED = "unexplored", "unsearched"
_LEG = rf"([0-9]{{1,6}}) ({'|'.join(WAYS)})"
_BEARING = re.compile(rf"{_LEG}(?:,? (?:and )?{_LEG})?")
_MOST_LISTED = 15


class NoWayError(GameError):
    """Why a place cannot be walked to."""


def path_to(view: View, chart: FoggedMap, words: str) -> list[Cell]:
    """The safe way to the nearest other room that the words name. Raises `NoWayError` if none."""
    goals = _meant(view, chart, words) - {view.position}
    if not goals:
        raise NoWayError("You are there already.")
    path = path_to_nearest(view, chart, goals.__contains__)
    if not path:
        raise NoWayError("No safe way there is known.")
    return path


def places_in_words(view: View, chart: FoggedMap) -> str:
    """The reply to `go to` alone."""
    names = [name for name, cells in _places(view, chart).items() if cells != {view.position}]
    first = listed(names[:_MOST_LISTED], "or")
    return f"You can go to {first}. A bearing works too, as in go to 2 north and 1 east."


def way_in_words(view: View, known: FoggedMap, words: str) -> str:
    """How to walk to a place, without walking there."""
    try:
        path = path_to(view, known, words)
    except NoWayError as error:
        return str(error)
    return f"{counted(len(path) - 1, 'room')} away: {_directions(path)}."


def whereabouts(view: View, known: FoggedMap) -> Iterator[str]:
    """The room and its doors, then the other players, the landmarks and what is left to see."""
    room, (column, row) = view.room, own_column_and_row(view)
    name = the_room(room.name) if room.name else some(1, room_word(room.kind))
    # Without a map, nobody knows where its edges are.
    yield f"You are in {name}{f', column {column}, row {row}' if view.map else ''}."
    if view.floor_name:
        yield f"This floor: {view.floor_name}."
    yield doors_in_words(view)
    for seat in view.table.seats if view.table else ():
        if seat.alive and seat.figure.slot != view.figure.slot:
            there = known.names.get(seat.position) if seat.position != view.position else None
            yield f"{seat_bearing(view, seat)}{f', in {the_room(there)}' if there else ''}."
    if view.table:
        yield from marks_in_words(view, view.table).values()
    if view.floor and view.floor.lair:
        yield from end_in_words(view, view.floor)
    named = _places(view, known)
    for kind in LANDMARKS:
        for cell in sorted(named.get(kind.word, set()) - {view.position}):
            floor = other_floor(view, known, cell)
            where = f"on another floor, {floor}" if floor else bearing(view.position, cell)
            yield f"{sentence(room_word(kind))}: {where}."
    for cell in sorted(known.only(known.floor_at(view.position)).stairs.keys() - {view.position}):
        yield f"Stair {known.stair(cell)}: {bearing(view.position, cell)}."
    left = _UNSEARCHED if _UNSEARCHED in named else _UNEXPLORED
    try:
        yield f"Nearest {left} room: {_directions(path_to(view, known, left))}."
    except NoWayError:
        return


def _directions(path: list[Cell]) -> str:
    legs = groupby(way.word for way in ways_along(path))
    return ", then ".join(f"{len(list(steps))} {word}" for word, steps in legs)


def _meant(view: View, chart: FoggedMap, words: str) -> set[Cell]:
    if _BEARING.fullmatch(words):
        x, y = view.position
        for far, way in re.findall(_LEG, words):
            x, y = x + int(far) * WAYS[way].dx, y + int(far) * WAYS[way].dy
        if not chart.sight((x, y)) or other_floor(view, chart, (x, y)):
            raise NoWayError("No room is known there.")
        return {(x, y)}
    known: dict[str, set[Cell]] = {}
    for name, cells in _places(view, chart).items():
        known.setdefault(_plain(name), set()).update(cells)
    wanted = _plain(words)
    for name in (wanted, wanted.removesuffix(" room")):
        if name in known:
            return known[name]
    if wanted in (_UNEXPLORED, _UNSEARCHED):
        raise NoWayError(f"No open door is known to lead to an {wanted} room.")
    alike = [name for name in known if f" {wanted} " in f" {name} "]
    if len(alike) == 1:
        return known[alike[0]]
    if guesses := alike[:_MOST_LISTED] or list(filter(None, [nearest(wanted, known)])):
        raise NoWayError(f"Did you mean {listed(map(quoted, guesses), 'or')}?")
    raise NoWayError(f"You know of no place called {quoted(words)}. Type go to alone for a list.")


def _places(view: View, chart: FoggedMap) -> dict[str, set[Cell]]:
    """The rooms that each name stands for: players, then kinds of room, then names, near first."""
    found: dict[str, set[Cell]] = {}
    for name, cell in _named_rooms(view, chart):
        found.setdefault(name, set()).add(cell)
    return found


def _named_rooms(view: View, chart: FoggedMap) -> Iterator[tuple[str, Cell]]:
    seats = view.table.seats if view.table else []
    yield from ((seat.figure.name, seat.position) for seat in seats if seat.alive)
    marks = view.table.marks if view.table else ()
    yield from ((mark.kind, mark.cell) for mark in marks if mark.tone != "gone")
    if floor := view.floor:
        yield from ((end_word(floor), cell) for cell in floor.stairs or (floor.end,))
        for cell, sign in floor.signs.items():
            # Only where the player has been, as no walk should end in a hazard not yet faced.
            if chart.sight(cell) == Sight.VISITED:
                yield from ((feature.name, cell) for feature in sign.features)
    cells = nearest_first(chart, view.position)
    searched = (view.table.searched or None) if view.table else None
    shunned = shunned_rooms(view)
    for cell in cells:
        sight, kind = chart.sight(cell), chart.kind(cell)
        # To spend a key or to start a fight is for the player to choose.
        if sight == Sight.UNVISITED and kind not in LOCKS and cell not in shunned:
            yield _UNEXPLORED, cell
        if searched is not None and cell not in searched and cell not in shunned:
            yield _UNSEARCHED, cell
        if sight == Sight.DANGER:
            yield "danger", cell
        if kind and kind != Kind.EMPTY and (kind != Kind.LOCKED or sight == Sight.UNVISITED):
            yield kind.word, cell
        # A stair is one of this floor, and any room of another floor stands for that floor.
        if floor_name := other_floor(view, chart, cell):
            yield floor_name, cell
        elif stair := chart.stair(cell):
            yield f"stair {stair}", cell
    yield from ((chart.names[cell], cell) for cell in cells if cell in chart.names)


def _plain(name: str) -> str:
    return normal(name).removeprefix("the ")
