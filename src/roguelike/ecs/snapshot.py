"""A world's state as named parts of JSON, and as one checksummed file of them.

"setup" never changes, "now" holds the live entities, and "room X,Y" holds one visited room. So
saving an action means writing "now" and a room or two, however large the map or long the game.

A snapshot may come from a stranger, so it must keep within the limits that a map has. Those that
hold for every game are checked here, and the rest by each game's `check_restored`.
"""

import re
import zlib
from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import Annotated

import numpy as np
from msgspec import Meta, Raw, Struct, json

from roguelike.components.game import ExploredMap, RoomMemory, Tally, WorldCopy
from roguelike.dice.rolls import Dice
from roguelike.ecs.copies import copy_world, return_to
from roguelike.ecs.fog import mark_danger, reveal
from roguelike.ecs.migrations import migrated
from roguelike.ecs.world import GAME, create_game_entity, has, the
from roguelike.errors import GameError
from roguelike.grid.directions import Cell
from roguelike.grid.layout import (
    LONGEST_SIDE,
    LONGEST_STORY,
    LONGEST_TITLE,
    MOST_FLOORS,
    Detail,
    FloorSpan,
    Kind,
    Layout,
    Tables,
    doors_between_neighbours,
    floor_of,
)

FORMAT = 2
_HEADER = re.compile(rb"Three Doors snapshot ([0-9]{1,9}) ([0-9a-f]{8})\n")

LONGEST_TEXT = 10_000
"""Of any string. The longest that a map can give is an event's text joined to its result's."""
_LARGEST_NUMBER = 10**9
_LARGEST_PART = 8 * 1024 * 1024
_MOST_ITEMS = LONGEST_SIDE**2
_MOST_CONTENTS = 40
_DEEPEST = 200
_SEED_BITS = 128

Parts = dict[str, bytes]
Side = Annotated[int, Meta(ge=1, le=LONGEST_SIDE)]
Height = Annotated[int, Meta(ge=1, le=MOST_FLOORS * (LONGEST_SIDE + 1))]
Tick = Annotated[int, Meta(ge=0, lt=2**62)]


class _Map(Struct, omit_defaults=True):
    width: Side
    height: Height
    kinds: bytes
    doors: bytes
    start: Cell | None
    title: str
    author: str
    details: list[tuple[Cell, Detail]]
    intro: str = ""
    ending: str = ""
    mood: str = ""
    tables: Tables = {}
    floors: Annotated[tuple[FloorSpan, ...], Meta(max_length=MOST_FLOORS)] = ()
    stairs: list[tuple[Cell, Cell]] = []


class Setup(Struct):
    format: int
    mode: str
    seed: int
    map: _Map
    rules: Raw


class _Version(Struct):
    format: int


class _Now(Struct):
    drawn: Tick
    visits: Tick
    entities: Raw
    """Oldest first, which is all that is kept of their ids. The first is `GAME`."""
    map_edits: Tick = 0


class _Room(Struct):
    cell: Cell
    looks: Kind
    danger: bool
    last_visit: Tick
    entities: Raw


def setup_part(mode: str, rules_type: type) -> bytes:
    layout = the(ExploredMap).layout
    drawn = _Map(
        layout.width,
        layout.height,
        layout.kinds.tobytes(),
        layout.doors.tobytes(),
        layout.start,
        layout.title,
        layout.author,
        list(layout.details.items()),
        layout.intro,
        layout.ending,
        layout.mood,
        layout.tables,
        layout.floors,
        list(layout.stairs.items()),
    )
    rules = Raw(json.encode(the(rules_type)))
    return json.encode(Setup(FORMAT, mode, the(Dice).seed, drawn, rules))


def changing_parts(cells: Iterable[Cell]) -> Parts:
    """The live entities, and these rooms."""
    explored = the(ExploredMap)
    copy = copy_world()
    parts = {"now": json.encode(_Now(copy.drawn, explored.visits, copy.entities, copy.map_edits))}
    for x, y in sorted(cells):
        memory = explored.rooms[x, y]
        looks, danger = Kind(explored.looks.item(y, x)), bool(explored.danger.item(y, x))
        left = Raw(memory.entities)
        parts[f"room {x},{y}"] = json.encode(_Room((x, y), looks, danger, memory.last_visit, left))
    return parts


def read_setup(parts: Mapping[str, bytes]) -> Setup:
    return _checked_setup(parts["setup"])


def require_limits(encoded: bytes | Raw, most_items: int = _MOST_ITEMS) -> None:
    """Raises `ValueError` if this JSON has a text, a number or a list that no game could have."""
    if len(encoded) > _LARGEST_PART:
        raise ValueError("a part of it is larger than the limit of 8 MB")
    level: list[object] = [json.decode(encoded)]
    for _ in range(_DEEPEST):
        below: list[object] = []
        for value in level:
            if isinstance(value, str):
                if len(value) > LONGEST_TEXT:
                    raise ValueError(f"a text in it is longer than {LONGEST_TEXT} characters")
            elif isinstance(value, list | dict):
                if len(value) > most_items:
                    raise ValueError(f"a list in it has more than {most_items} items")
                below += value
                if isinstance(value, dict):
                    below += value.values()
            elif isinstance(value, int | float) and abs(value) > _LARGEST_NUMBER:
                raise ValueError(f"a number in it is larger than {_LARGEST_NUMBER:,}")
        if not (level := below):
            return
    raise ValueError("it is nested too deeply")


def load_world(setup: Setup, rules_type: type, parts: Mapping[str, bytes]) -> None:
    """Fills an empty world. Damaged parts raise whatever error they run into."""
    require_limits(parts["now"])
    now = json.decode(parts["now"], type=_Now)
    rules: object = json.decode(setup.rules, type=rules_type)
    create_game_entity(Dice(setup.seed, drawn=now.drawn), _layout(setup), rules)
    return_to(WorldCopy(now.drawn, now.map_edits, migrated(now.entities, now.drawn)))
    if not has(GAME, Tally):
        raise ValueError("it lacks its tally")
    explored = the(ExploredMap)
    for name, part in parts.items():
        if name.startswith("room "):
            room = _checked_room(part)
            if not explored.layout.is_room(room.cell):
                raise ValueError(f"{name} is not on the map")
            memory = RoomMemory(room.last_visit, bytes(room.entities))
            reveal(explored, room.cell, room.looks, memory)
            mark_danger(explored, room.cell, room.danger)
    explored.visits, explored.edits = now.visits, now.map_edits
    explored.unsaved.clear()


def packed(parts: Parts) -> bytes:
    body = json.encode({name: Raw(part) for name, part in parts.items()})
    return b"Three Doors snapshot %d %08x\n%s" % (FORMAT, zlib.crc32(body), body)


def unpacked(snapshot: bytes) -> Parts:
    header = _HEADER.match(snapshot)
    if not header:
        raise GameError("This is not a Three Doors snapshot: it does not begin like one.")
    _require_format(int(header[1]))
    body = snapshot[header.end() :]
    if zlib.crc32(body) != int(header[2], 16):
        raise GameError("This snapshot is damaged: it was cut short or changed after it was made.")
    try:
        return {name: bytes(part) for name, part in json.decode(body, type=dict[str, Raw]).items()}
    except (ValueError, RecursionError) as error:
        raise GameError("This snapshot is damaged: its parts cannot be told apart.") from error


# A replay restores the same setup and rooms at each of its steps, hence the caches.
@lru_cache(maxsize=2)
def _checked_setup(part: bytes) -> Setup:
    _require_format(json.decode(part, type=_Version).format)
    setup = json.decode(part, type=Setup)
    drawn = setup.map
    require_limits(setup.rules)
    require_limits(json.encode(drawn.tables))
    if setup.seed.bit_length() > _SEED_BITS:
        raise ValueError("its seed is too long")
    _require_short(LONGEST_TITLE, title=drawn.title, author=drawn.author, mood=drawn.mood)
    _require_short(LONGEST_STORY, intro=drawn.intro, ending=drawn.ending)
    for _, detail in drawn.details:
        _require_short(LONGEST_TITLE, name=detail.name, decor=detail.decor, need=detail.needs)
        _require_short(LONGEST_STORY, description=detail.about, barred=detail.barred)
        if len(detail.contents or ()) > _MOST_CONTENTS:
            raise ValueError(f"a room in it holds more than {_MOST_CONTENTS} things")
    return setup


@lru_cache(maxsize=1024)
def _checked_room(part: bytes) -> _Room:
    require_limits(part)
    return json.decode(part, type=_Room)


def _require_short(longest: int, **texts: str) -> None:
    for what, text in texts.items():
        if len(text) > longest:
            raise ValueError(f"its map's {what} is longer than {longest} characters")


def _require_format(version: int) -> None:
    if version > FORMAT:
        raise GameError(
            f"This game was saved by a newer version of Three Doors (format {version}, and this "
            f"version reads up to {FORMAT}). Update Three Doors to open it."
        )


def _layout(setup: Setup) -> Layout:
    drawn = setup.map
    kinds, doors = (
        np.frombuffer(grid, np.uint8).reshape(drawn.height, drawn.width)
        for grid in (drawn.kinds, drawn.doors)
    )
    if kinds.max() >= len(Kind) or (doors & ~doors_between_neighbours(kinds)).any():
        raise ValueError("its map has a room of no known kind, or a door to nothing")
    details, story = dict(drawn.details), (drawn.intro, drawn.ending, drawn.tables)
    header = drawn.start, drawn.title, drawn.author
    floors = drawn.floors, dict(drawn.stairs)
    layout = Layout(setup.mode, kinds, doors, *header, details, *story, *floors, mood=drawn.mood)
    _check_floors(layout)
    return layout


def _check_floors(layout: Layout) -> None:
    top, floors = 0, layout.floors
    for floor in floors:
        _require_short(LONGEST_TITLE, floor=floor.name)
        if not top == floor.top <= floor.bottom < top + LONGEST_SIDE:
            raise ValueError("its floors do not lie one below another")
        top = floor.bottom + 2
    if layout.height != top - 1 if floors else layout.height > LONGEST_SIDE:
        raise ValueError("its map is higher than its floors")
    if layout.width * (layout.height + 1 - layout.floor_count) > LONGEST_SIDE**2:
        raise ValueError("its floors are larger than a map may be")
    for cell, beyond in layout.stairs.items():
        apart = abs(floor_of(floors, cell) - floor_of(floors, beyond))
        if not (layout.is_room(cell) and layout.is_room(beyond) and apart == 1):
            raise ValueError("its map has a stair to nothing")
