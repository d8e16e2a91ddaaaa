"""The camera of the world view: which rooms are seen, at what scale, and how a walk moves it."""

import math
from collections.abc import Callable
from functools import partial

from msgspec import structs

from roguelike.grid.directions import WAYS, Cell
from roguelike.grid.layout import Kind
from roguelike.ui.window.toolkit.geometry import Box, Point
from roguelike.ui.window.toolkit.layers import WHITE, Colour, Part
from roguelike.ui.window.toolkit.tilesets.art import Art
from roguelike.ui.window.world.picture import Motion, WorldPicture
from roguelike.ui.window.world.plans import (
    CHAMBER,
    LIGHT_CELL,
    LOCKED_DOORS,
    Doors,
    RoomLook,
    RoomPlan,
    mood_named,
)
from roguelike.ui.window.world.rooms import RoomGrid, RoomStyle, TorchLight, place_group, room_group
from roguelike.view import Door, FoggedMap, Sight, View

LookOf = Callable[[View, Cell], RoomLook]
"""Reads from a view how the room in a cell looks."""

_NEIGHBOURHOOD = 3 * CHAMBER.size[0], 3 * CHAMBER.size[1]
"""A dungeon's room and those around it, in pixels of the art."""
_SMALL, _LARGE, _LARGEST = 2, 3, 4
"""Scales. Past the large one, seeing the rooms around is worth more than larger figures."""
_DOORWAY = 0.5
"""How far a walk has come when it passes the door."""
_DARK = RoomLook(Sight.NONE)


def draw_rooms(
    art: Art,
    box: Box,
    scale: int,
    view: View,
    mood: str,
    motion: Motion,
    plan: RoomPlan,
    look_of: LookOf,
    goal: Point,
) -> tuple[WorldPicture, Point]:
    """Draws the lit rooms around the player, with nobody in them yet.

    `goal` is where the player stands once a walk is over. Returns the picture, and where the
    player's feet are in this frame.
    """
    style = RoomStyle(art, plan, mood_named(mood), scale)
    start, progress = _walk(view, motion)
    corner = room_corner(plan, view.position)
    world = _framed(style, box, _between(room_corner(plan, start), corner, progress))
    add_rooms(world, style, view, look_of, start, progress)
    for door in view.room.doors:
        place = plan.doors[door.direction].moved(*corner)
        world.doors[door.direction] = world.on_screen(place).within(box)
        world.ahead.append(partial(_room_beyond, style, view, door, look_of))
        if door.danger:
            world.put("room danger", (place.middle[0], place.middle[1] + 6), larger=-1)
    return world, _walked(plan, start, view.position, goal, progress)


def guess_beyond(view: View, door: Door) -> View:
    """A guess at the view through a door, from what the player knows, for drawing ahead."""
    cell = door.beyond
    kind = (view.map and view.map.kind(cell)) or Kind.EMPTY
    room = structs.replace(view.room, kind=kind, doors=[], fixtures=[])
    return structs.replace(view, position=cell, room=room)


def _room_beyond(style: RoomStyle, view: View, door: Door, look_of: LookOf) -> list[Part]:
    guess = guess_beyond(view, door)
    return [room_group(style, look_of(guess, guess.position))]


def usual_scale(plan: RoomPlan, box: Box, has_map: bool, frame_scale: int = 1) -> int:
    """The world's scale until the player zooms, in a frame that is enlarged by `frame_scale`."""
    scale = max(min(_times_in(box, plan.least_seen), _LARGE), _times_in(box, _NEIGHBOURHOOD))
    scale = max(_SMALL, min(scale, _LARGEST // frame_scale))
    # With no map there is nothing to see around the room, so it may be larger.
    return scale if has_map else min(2 * scale, closest_scale(plan, box))


def closest_scale(plan: RoomPlan, box: Box) -> int:
    """The largest at which the player's own room and its doors are in sight."""
    return max(1, _times_in(box, (plan.size[0] + 16, plan.size[1] - 4)))


def _times_in(box: Box, size: Point) -> int:
    return min(box.w // size[0], box.h // size[1])


def _walk(view: View, motion: Motion) -> tuple[Cell, float]:
    """The room that the player is coming from, and how far they have come, eased."""
    start = motion.walking_from
    if start is None or motion.progress >= 1 or math.dist(start, view.position) != 1:
        return view.position, 1
    progress = math.sin(motion.progress * math.pi / 2)
    # With no map the room behind is gone at once, so the walk begins in the doorway.
    return start, progress if view.map else _DOORWAY + (1 - _DOORWAY) * progress


def room_corner(plan: RoomPlan, cell: Cell) -> Point:
    return cell[0] * plan.size[0], cell[1] * plan.size[1]


def _between(first: Point, second: Point, share: float) -> Point:
    x, y = (round(a + (b - a) * share) for a, b in zip(first, second, strict=True))
    return x, y


def _walked(plan: RoomPlan, start: Cell, end: Cell, goal: Point, progress: float) -> Point:
    """Where the walker's feet are: on the way to the door, or from it to the goal."""
    if progress >= 1:
        return goal
    first, last = (
        Box(*plan.middle, 0, 0).moved(*room_corner(plan, cell)).middle for cell in (start, end)
    )
    door = _between(first, last, _DOORWAY)
    if progress < _DOORWAY:
        x, y = _between(first, door, progress / _DOORWAY)
    else:
        x, y = _between(door, goal, (progress - _DOORWAY) / (1 - _DOORWAY))
    return x, y - round(2 * abs(math.sin(progress * 4 * math.pi)))


def _framed(style: RoomStyle, box: Box, corner: Point) -> WorldPicture:
    """An empty picture, with the room whose corner is there in its middle."""
    scale, (width, height) = style.scale, style.plan.size
    left = corner[0] - (box.w // scale - width) // 2
    top = corner[1] - (box.h // scale - height) // 2
    rooms = RoomGrid((box.x - left * scale, box.y - top * scale), (width * scale, height * scale))
    return WorldPicture(style.art, box, scale, rooms)


def add_rooms(
    world: WorldPicture,
    style: RoomStyle,
    view: View,
    look_of: LookOf,
    start: Cell,
    progress: float,
    tint: Colour = WHITE,
) -> None:
    seen = RoomGrid(world.rooms.origin, (LIGHT_CELL * world.scale,) * 2).cells_in(world.box)
    seen = Box(*(side * LIGHT_CELL for side in seen))
    looks = {cell: look_of(view, cell) for cell in world.rooms.cells_in(world.box).points()}
    torches = tuple(
        TorchLight(cell, _open_doors(view, (looks.get(cell) or look_of(view, cell)).doors), share)
        for cell, share in ((start, 1 - progress), (view.position, progress))
        if share
    )
    group = place_group(style, seen, tuple(looks.items()), torches)
    x, y, _, _ = world.on_screen(seen)
    world.layers.append(group._replace(x=x, y=y, clip=world.box, tint=tint))


def _open_doors(view: View, doors: Doors) -> tuple[str, ...]:
    """Light leaves only for rooms that are drawn."""
    return tuple(
        word for word, state in doors if view.map and word in WAYS and state in ("open", "joined")
    )


def chamber_look(view: View, cell: Cell) -> RoomLook:
    """With no map, nothing is seen but the room that the hero is in."""
    room, fogged = view.room, view.map
    decor = fogged.decors.get(cell, "") if fogged else ""
    if cell == view.position:
        doors = tuple((door.direction, _state(door, view.room.came_from)) for door in room.doors)
        fixtures = tuple((thing.picture, bool(thing.note)) for thing in room.fixtures)
        decor, entrance = decor or room.decor, room.came_from if fixtures else ""
        has_stair = any(door.is_stair for door in room.doors)
        return RoomLook(Sight.VISITED, cell, room.kind, doors, decor, fixtures, entrance, has_stair)
    if fogged is None or (sight := fogged.sight(cell)) < Sight.VISITED:
        return _DARK
    doors = tuple((way.word, _state_on_map(fogged, way.beyond(cell))) for way in fogged.ways(cell))
    kind = fogged.kind(cell) or Kind.EMPTY
    return RoomLook(sight, cell, kind, doors, decor, has_stair=cell in fogged.stairs)


def _state(door: Door, came_from: str) -> str:
    if door.lacks_item:
        return "barred"
    if door.lock:
        return "boss" if door.lock == "boss key" else "locked"
    # An obstacle never blocks the way back, so this door has shut behind the hero.
    if door.why_shut and door.direction == came_from:
        return "barred"
    return "open" if door.explored else "shut"


def _state_on_map(fogged: FoggedMap, beyond: Cell) -> str:
    if fogged.sight(beyond) >= Sight.VISITED:
        return "open"
    return LOCKED_DOORS.get(fogged.kind(beyond) or Kind.EMPTY, "shut")
