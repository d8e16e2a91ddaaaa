"""Puts a map's floors one below another in one grid, and pairs their stairs.

The first stair down of a floor leads to the first stair up of the next, and so on, in reading
order. Only a map with a stair is cut into floors, because maps could say `floor` before it had a
meaning, and those keep their rooms and doors.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import zip_longest
from typing import NamedTuple

import numpy as np

from roguelike.grid.directions import DOWN, STAIR_SYMBOLS, UP, Cell
from roguelike.grid.layout import (
    LONGEST_SIDE,
    LONGEST_TITLE,
    MOST_FLOORS,
    FloorSpan,
    Grid,
    floor_of,
)
from roguelike.maps.draft import RoomSpec, too_large
from roguelike.maps.problems import FILE_START, FilePlace, ProblemLog, UnreadableError
from roguelike.maps.rules import MapRules
from roguelike.maps.spelling import display_text
from roguelike.text.prose import counted, quoted

START_A_FLOOR = (
    'Start each floor with "floor: Name", or in Tiled with a layer that has a "floor" property. '
    "Stairs join them: > goes down, and < up."
)


class Heading(NamedTuple):
    """What starts a floor in a file: its name as typed, and its place."""

    name: str = ""
    place: FilePlace = FILE_START


@dataclass(frozen=True, slots=True)
class Plan:
    """The rooms and doors of one floor, or of several, and where each room is in the file."""

    rooms: dict[Cell, RoomSpec]
    doors: Grid
    place: Callable[[Cell], FilePlace]


def check_headings(headings: Sequence[Heading], game: MapRules | None) -> None:
    """Raises `UnreadableError` if there are more floors than the game takes."""
    if game and not game.has_floors and len(headings) > 1:
        raise UnreadableError(
            f"a map of {game.title} has one floor, and this is a second",
            "Draw all the rooms on one floor, without stairs.",
            headings[1].place,
        )
    if len(headings) > MOST_FLOORS:
        raise UnreadableError(
            f"this is floor {MOST_FLOORS + 1}, and a map may have {MOST_FLOORS}",
            "Put two floors together, or split the map in two.",
            headings[MOST_FLOORS].place,
        )


def warn_of_no_stairs(headings: Sequence[Heading], game: MapRules | None, log: ProblemLog) -> None:
    """Says why a map with several headings and no stair has been read as one floor."""
    if len(headings) > 1:
        cause, advice = "the map has no stairs", "Draw > on the floor above, and < on this one."
        if game and not game.has_floors:
            cause, advice = f"a map of {game.title} has one floor", "Take this out."
        cause += ", so this floor is read as a part of the first"
        log.warn_of_misreading(headings[1].place, cause, advice)


def stacked(
    headings: Sequence[Heading], plans: Sequence[Plan], log: ProblemLog
) -> tuple[Plan, tuple[FloorSpan, ...]]:
    """One plan of all the floors, with a row of rock between each two, and the rows of each."""
    if not headings:
        return plans[0], ()
    rooms: dict[Cell, RoomSpec] = {}
    spans: list[FloorSpan] = []
    width = rows = 0
    for number, (heading, plan) in enumerate(zip(headings, plans, strict=True), 1):
        if not plan.rooms:
            advice = "Draw its rooms below its name and above the next floor's, or take it out."
            raise UnreadableError("this floor has no rooms", advice, heading.place)
        width, rows = max(width, plan.doors.shape[1]), rows + len(plan.doors)
        if width * rows > LONGEST_SIDE**2:
            cause = f"the floors down to this one take up {width} x {rows} rooms together"
            raise too_large(cause, heading.place)
        top = spans[-1].bottom + 2 if spans else 0
        name = display_text(
            heading.name, "the floor's name", LONGEST_TITLE, heading.place, log.leave_out
        )
        spans.append(FloorSpan(name or f"Floor {number}", top, top + len(plan.doors) - 1))
        rooms |= {(x, top + y): room for (x, y), room in plan.rooms.items()}
    doors = np.zeros((spans[-1].bottom + 1, width), np.uint8)
    for span, plan in zip(spans, plans, strict=True):
        doors[span.top : span.bottom + 1, : plan.doors.shape[1]] = plan.doors

    def place(cell: Cell) -> FilePlace:
        index = floor_of(spans, cell)
        return plans[index].place((cell[0], cell[1] - spans[index].top))

    return Plan(rooms, doors, place), tuple(spans)


def paired_stairs(
    plan: Plan, floors: Sequence[FloorSpan], game: MapRules | None, log: ProblemLog
) -> dict[Cell, Cell]:
    """For each room with a stair, the room at its other end. Reports the stairs that have none."""
    cells = sorted((cell for cell, room in plan.rooms.items() if room.stair), key=lambda c: c[::-1])
    if cells and game and not game.has_floors:
        cause = f"a map of {game.title} has one floor, and so no stairs"
        log.error(plan.place(cells[0]), cause, "Make it another kind of room.", cells[0])
        return {}
    # Gap n lies above floor n, so the first and the last have a floor on one side only.
    gaps: list[tuple[list[Cell], list[Cell]]] = [([], []) for _ in range(max(1, len(floors)) + 1)]
    for cell in cells:
        if plan.rooms[cell].stair == DOWN:
            gaps[floor_of(floors, cell) + 1][0].append(cell)
        else:
            gaps[floor_of(floors, cell)][1].append(cell)
    stairs = {}
    for gap, (downs, ups) in enumerate(gaps):
        for upper, lower in zip_longest(downs, ups):
            if upper and lower:
                stairs[upper] = lower
                if game is None or game.stairs_lead_back:
                    stairs[lower] = upper
            else:
                cause, advice = _why_unpaired(floors, gap, len(downs), len(ups))
                log.error(plan.place(upper or lower), cause, advice, upper or lower)
    return stairs


def _why_unpaired(floors: Sequence[FloorSpan], gap: int, downs: int, ups: int) -> tuple[str, str]:
    way, side, other = (DOWN, "below", gap) if downs > ups else (UP, "above", gap - 1)
    cause = f"this stair {way} leads nowhere"
    if not 0 <= other < len(floors):
        advice = "> goes down to the next floor in the file, and < up to the one before."
        return f"{cause}: there is no floor {side} it", advice if floors[1:] else START_A_FLOOR
    back, count = UP if way == DOWN else DOWN, min(downs, ups)
    has = f"only {counted(count, 'stair')}" if count else "no stair"
    return (
        f"{cause}: the floor {side}, {quoted(floors[other].name)}, has {has} {back}",
        f"Add a {STAIR_SYMBOLS[back]} there, or take this stair out. Each > needs a < of its own.",
    )
