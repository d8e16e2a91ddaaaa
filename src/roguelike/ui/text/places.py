"""The rooms and players that can be named after `go to`, and the way to each."""

import re
from collections.abc import Iterator

from roguelike.errors import GameError
from roguelike.grid.directions import WAYS, Cell
from roguelike.grid.layout import LOCKS, Kind
from roguelike.text.prose import listed, nearest, quoted
from roguelike.ui.session.repeating import path_to_nearest, shunned_rooms
from roguelike.ui.text.chart import nearest_first
from roguelike.ui.text.floor import end_word
from roguelike.ui.text.menu import normal
from roguelike.view import FoggedMap, Sight, View

UNEXPLORED, UNSEARCHED = "unexplored", "unsearched"
_LEG = rf"([0-9]{{1,6}}) ({'|'.join(WAYS)})"
_BEARING = re.compile(rf"{_LEG}(?:,? (?:and )?{_LEG})?")
_MOST_LISTED = 15


class NoWayError(GameError):
    """Why a place cannot be walked to."""


def places(view: View, chart: FoggedMap) -> dict[str, set[Cell]]:
    """The rooms that each name stands for: players, then kinds of room, then names, near first."""
    found: dict[str, set[Cell]] = {}
    for name, cell in _named_rooms(view, chart):
        found.setdefault(name, set()).add(cell)
    return found


def path_to(view: View, chart: FoggedMap, words: str) -> list[Cell]:
    """The safe way to the nearest other room that these words name, or a `NoWayError`."""
    goals = _meant(view, chart, words) - {view.position}
    if not goals:
        raise NoWayError("You are there already.")
    path = path_to_nearest(view, chart, goals.__contains__)
    if not path:
        raise NoWayError("No safe way there is known.")
    return path


def places_in_words(view: View, chart: FoggedMap) -> str:
    names = [name for name, cells in places(view, chart).items() if cells != {view.position}]
    some = listed(names[:_MOST_LISTED], "or")
    return f"You can go to {some}. A bearing works too, as in go to 2 north and 1 east."


def _named_rooms(view: View, chart: FoggedMap) -> Iterator[tuple[str, Cell]]:
    seats = view.table.seats if view.table else []
    yield from ((seat.figure.name, seat.position) for seat in seats if seat.alive)
    marks = view.table.marks if view.table else ()
    yield from ((mark.kind, mark.cell) for mark in marks if mark.tone != "gone")
    if floor := view.floor:
        yield end_word(floor), floor.end
        for cell, sign in floor.signs.items():
            # Only where the player has been, as no walk should end in a hazard not yet faced.
            if chart.sight(cell) == Sight.VISITED:
                yield from ((feature.name, cell) for feature in sign.features)
    cells = nearest_first(chart, view.position)
    searched = (view.table.searched or None) if view.table else None
    hunted = shunned_rooms(view)
    for cell in cells:
        sight, kind = chart.sight(cell), chart.kind(cell)
        # To spend a key or to start a fight is for the player to choose.
        if sight == Sight.UNVISITED and kind not in LOCKS and cell not in hunted:
            yield UNEXPLORED, cell
        if searched is not None and cell not in searched and cell not in hunted:
            yield UNSEARCHED, cell
        if sight == Sight.DANGER:
            yield "danger", cell
        if kind and kind != Kind.EMPTY and (kind != Kind.LOCKED or sight == Sight.UNVISITED):
            yield kind.word, cell
    yield from ((chart.names[cell], cell) for cell in cells if cell in chart.names)


def _meant(view: View, chart: FoggedMap, words: str) -> set[Cell]:
    if _BEARING.fullmatch(words):
        x, y = view.position
        for far, way in re.findall(_LEG, words):
            x, y = x + int(far) * WAYS[way].dx, y + int(far) * WAYS[way].dy
        if not chart.sight((x, y)):
            raise NoWayError("No room is known there.")
        return {(x, y)}
    known: dict[str, set[Cell]] = {}
    for name, cells in places(view, chart).items():
        known.setdefault(_plain(name), set()).update(cells)
    wanted = _plain(words)
    for name in (wanted, wanted.removesuffix(" room")):
        if name in known:
            return known[name]
    if wanted in (UNEXPLORED, UNSEARCHED):
        raise NoWayError(f"No open door is known to lead to an {wanted} room.")
    alike = [name for name in known if f" {wanted} " in f" {name} "]
    if len(alike) == 1:
        return known[alike[0]]
    if guesses := alike[:_MOST_LISTED] or list(filter(None, [nearest(wanted, known)])):
        raise NoWayError(f"Did you mean {listed(map(quoted, guesses), 'or')}?")
    raise NoWayError(f"You know of no place called {quoted(words)}. Type go to alone for a list.")


def _plain(name: str) -> str:
    return normal(name).removeprefix("the ")
