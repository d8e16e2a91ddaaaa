"""The answer to `where`: this room, and the way to what matters."""

from collections.abc import Iterator
from itertools import groupby

from roguelike.grid.directions import Cell, ways_along
from roguelike.text.prose import counted, sentence, some, the_room
from roguelike.ui.text import chart, floor, house, scene
from roguelike.ui.text.places import UNEXPLORED, UNSEARCHED, NoWayError, path_to, places
from roguelike.view import FoggedMap, View


def whereabouts(view: View, known: FoggedMap) -> Iterator[str]:
    """The room and its doors, then the other players, the landmarks and what is left to see."""
    room, (column, row) = view.room, chart.column_and_row(view)
    name = the_room(room.name) if room.name else some(1, chart.room_word(room.kind))
    # Without a map, nobody knows where its edges are.
    yield f"You are in {name}{f', column {column}, row {row}' if view.map else ''}."
    yield scene.doors_in_words(view)
    for seat in view.table.seats if view.table else ():
        if seat.alive and seat.figure.slot != view.figure.slot:
            there = known.names.get(seat.position) if seat.position != view.position else None
            yield f"{scene.seat_bearing(view, seat)}{f', in {the_room(there)}' if there else ''}."
    if view.table:
        yield from house.marks_in_words(view, view.table)
    if view.floor:
        yield from floor.end_in_words(view, view.floor)
    named = places(view, known)
    for kind in chart.LANDMARKS:
        for cell in sorted(named.get(kind.word, set()) - {view.position}):
            yield f"{sentence(chart.room_word(kind))}: {chart.bearing(view.position, cell)}."
    left = UNSEARCHED if UNSEARCHED in named else UNEXPLORED
    try:
        yield f"Nearest {left} room: {_directions(path_to(view, known, left))}."
    except NoWayError:
        return


def way_in_words(view: View, known: FoggedMap, words: str) -> str:
    """How to walk to a place, without walking there."""
    try:
        path = path_to(view, known, words)
    except NoWayError as error:
        return str(error)
    return f"{counted(len(path) - 1, 'room')} away: {_directions(path)}."


def _directions(path: list[Cell]) -> str:
    legs = groupby(way.word for way in ways_along(path))
    return ", then ".join(f"{len(list(steps))} {word}" for word, steps in legs)
