"""The world view of every game: the place around the player, and whoever is in it."""

import math
from collections.abc import Sequence

from msgspec import structs

from roguelike.grid.directions import Cell
from roguelike.ui.window.geometry import Box, Point
from roguelike.ui.window.layers import WHITE, Colour
from roguelike.ui.window.tilesets.art import Art
from roguelike.ui.window.world.fighters import add_fighters, hero_foot
from roguelike.ui.window.world.fixtures import fixture_box
from roguelike.ui.window.world.furnishing import Doors
from roguelike.ui.window.world.guests import add_guests, seat_foot
from roguelike.ui.window.world.looks import chamber_look, house_look
from roguelike.ui.window.world.moods import mood_named
from roguelike.ui.window.world.motion import STILL, Motion
from roguelike.ui.window.world.picture import WorldPicture
from roguelike.ui.window.world.plans import CHAMBER, HOUSE_ROOM, LIGHT_CELL, RoomPlan
from roguelike.ui.window.world.rooms import RoomGrid, Style, Torch, place_group
from roguelike.view import View

_LARGE_ENOUGH = 3
"""A scale past which seeing the rooms around is worth more than larger figures."""
_CLOSE_UP_ROWS, _CLOSE_UP_GROUND = 40, 50
_BEHIND = (145, 140, 158)
"""Dims a room, so that the fighters stand out from its furniture."""
_DOORWAY = 0.5
"""How far a walk has come when it passes the door."""


def draw_world(
    art: Art,
    box: Box,
    view: View,
    mood: str,
    motion: Motion = STILL,
    places: Sequence[int] = (),
    seat_colours: Sequence[Colour] = (),
) -> WorldPicture:
    """`places` are the slots of all the monsters of this battle, so that the dead leave gaps."""
    plan = HOUSE_ROOM if view.table else CHAMBER
    style = Style(art, plan, mood_named(mood), _scale_for(plan, box, view.map is not None))
    start, progress = _walk(view, motion)
    world = _framed(
        style, box, _between(_corner(plan, start), _corner(plan, view.position), progress)
    )
    _add_place(world, style, view, start, progress)
    corner = _corner(plan, view.position)
    for door in view.room.doors:
        place = plan.doors[door.direction].moved(*corner)
        world.doors[door.direction] = world.on_screen(place).within(box)
        if door.danger:
            world.put("room danger", (place.middle[0], place.middle[1] + 6), larger=-1)
    if view.table:
        slot = view.figure.slot
        foot = _walked(
            plan, start, view.position, seat_foot(view.table, view.table.seats[slot]), progress
        )
        add_guests(world, view.table, slot, foot, seat_colours)
    else:
        place = fixture_box(view.room.came_from == "east").moved(*corner)
        world.fixtures = [(thing, world.on_screen(place)) for thing in view.room.fixtures]
        foot = _walked(plan, start, view.position, hero_foot(view), progress)
        add_fighters(world, view, motion, places, foot)
    return world


def draw_close_up(
    art: Art, box: Box, height: int, view: View, mood: str, shake: int = 0
) -> tuple[WorldPicture, int]:
    """The empty room, as wide as the box, and the row to stand on, about `height` below its top."""
    (width, depth), (left, top) = CHAMBER.size, _corner(CHAMBER, view.position)
    scale = max(1, min(-(-box.w // width), height // _CLOSE_UP_ROWS))
    ground = top + max(_CLOSE_UP_GROUND, min(height // scale - 2, CHAMBER.middle[1]))
    x = box.middle[0] - (left + width // 2 - shake) * scale
    rooms = RoomGrid((x, box.y + height - (ground + 2) * scale), (width * scale, depth * scale))
    world = WorldPicture(art, box, scale, rooms)
    # The fighters and their blows need the floor, and only the far wall is in sight.
    doors = [door for door in view.room.doors if door.direction == "north"]
    bare = structs.replace(view, room=structs.replace(view.room, fixtures=[], doors=doors))
    _add_place(world, Style(art, CHAMBER, mood_named(mood), scale), bare, view.position, 1, _BEHIND)
    return world, ground


def _scale_for(plan: RoomPlan, box: Box, has_map: bool) -> int:
    """With no map there is nothing to see around the room, so it may fill the box."""
    width, height = plan.least_seen if has_map else (plan.size[0] + 16, plan.size[1] - 4)
    scale = max(1, min(box.w // width, box.h // height))
    cramped = has_map and box.w < scale * plan.size[0] * 3 // 2
    return scale - (cramped and scale > _LARGE_ENOUGH)


def _walk(view: View, motion: Motion) -> tuple[Cell, float]:
    """The room that the player is coming from, and how far they have come, eased."""
    start = motion.walking_from
    if start is None or motion.progress >= 1 or math.dist(start, view.position) != 1:
        return view.position, 1
    progress = math.sin(motion.progress * math.pi / 2)
    # With no map the room behind is gone at once, so the walk begins in the doorway.
    return start, progress if view.map else _DOORWAY + (1 - _DOORWAY) * progress


def _corner(plan: RoomPlan, cell: Cell) -> Point:
    return cell[0] * plan.size[0], cell[1] * plan.size[1]


def _between(first: Point, second: Point, share: float) -> Point:
    x, y = (round(a + (b - a) * share) for a, b in zip(first, second, strict=True))
    return x, y


def _walked(plan: RoomPlan, start: Cell, end: Cell, goal: Point, progress: float) -> Point:
    """Where the walker's feet are: on the way to the door, or from it to the goal."""
    if progress >= 1:
        return goal
    first, last = (
        Box(*plan.middle, 0, 0).moved(*_corner(plan, cell)).middle for cell in (start, end)
    )
    door = _between(first, last, _DOORWAY)
    if progress < _DOORWAY:
        x, y = _between(first, door, progress / _DOORWAY)
    else:
        x, y = _between(door, goal, (progress - _DOORWAY) / (1 - _DOORWAY))
    return x, y - round(2 * abs(math.sin(progress * 4 * math.pi)))


def _framed(style: Style, box: Box, corner: Point) -> WorldPicture:
    """An empty picture, with the room whose corner is there in its middle."""
    scale, (width, height) = style.scale, style.plan.size
    left = corner[0] - (box.w // scale - width) // 2
    top = corner[1] - (box.h // scale - height) // 2
    rooms = RoomGrid((box.x - left * scale, box.y - top * scale), (width * scale, height * scale))
    return WorldPicture(style.art, box, scale, rooms)


def _add_place(
    world: WorldPicture,
    style: Style,
    view: View,
    start: Cell,
    progress: float,
    tint: Colour = WHITE,
) -> None:
    look_of = chamber_look if style.plan is CHAMBER else house_look
    seen = RoomGrid(world.rooms.origin, (LIGHT_CELL * world.scale,) * 2).cells_in(world.box)
    seen = Box(*(side * LIGHT_CELL for side in seen))
    left, top, columns, rows = world.rooms.cells_in(world.box)
    cells = [(left + x, top + y) for y in range(rows) for x in range(columns)]
    looks = {cell: look_of(view, cell) for cell in cells}
    torches = tuple(
        Torch(cell, _open_doors(view, (looks.get(cell) or look_of(view, cell)).doors), share)
        for cell, share in ((start, 1 - progress), (view.position, progress))
        if share
    )
    group = place_group(style, seen, tuple(looks.items()), torches)
    x, y, _, _ = world.on_screen(seen)
    world.layers.append(group._replace(x=x, y=y, clip=world.box, tint=tint))


def _open_doors(view: View, doors: Doors) -> tuple[str, ...]:
    """Light leaves only for rooms that are drawn."""
    return tuple(word for word, state in doors if view.map and state in ("open", "joined"))
