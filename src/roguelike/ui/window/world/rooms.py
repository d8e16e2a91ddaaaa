"""Turns rooms into layers. Each is lit by its own lamps, and then all by the player's torch.

Light is a console with a tint in each cell, which multiplies the layers below it.
"""

from collections.abc import Iterable
from functools import cache, lru_cache
from typing import NamedTuple

import numpy as np
import tcod.constants
import tcod.map
from numpy.typing import NDArray
from tcod.console import Console

from roguelike.grid.directions import WAYS, Cell
from roguelike.grid.layout import Kind
from roguelike.ui.window.toolkit.geometry import Box, Point
from roguelike.ui.window.toolkit.layers import Group, Layer, Part, moved, square_tiles
from roguelike.ui.window.toolkit.tilesets.art import Art
from roguelike.ui.window.world.chamber import build_chamber, build_doors, gates
from roguelike.ui.window.world.house import build_house_room
from roguelike.ui.window.world.plans import (
    CHAMBER,
    FIRELIGHT,
    LIGHT_CELL,
    Doors,
    Furnishing,
    Lamp,
    Mood,
    Piece,
    RoomLook,
    RoomPlan,
    mood_in,
)
from roguelike.view import Sight

Light = NDArray[np.float64]
"""What each cell's red, green and blue are multiplied by, as `[y, x, RGB]`."""
_OPPOSITE = {"north": "south", "south": "north", "east": "west", "west": "east"}


class RoomStyle(NamedTuple):
    """What all the rooms of one picture have in common."""

    art: Art
    plan: RoomPlan
    mood: Mood
    scale: int


class TorchLight(NamedTuple):
    """The player's light in one room. While they walk, it is shared between two."""

    cell: Cell
    open_doors: tuple[str, ...]
    share: float


class RoomGrid(NamedTuple):
    """Where rooms lie on the screen."""

    origin: Point
    pitch: Point

    def box_of(self, cell: Cell) -> Box:
        (x, y), (width, height) = self
        return Box(x + cell[0] * width, y + cell[1] * height, width, height)

    def cell_at(self, point: Point) -> Cell:
        (x, y), (width, height) = self
        return (point[0] - x) // width, (point[1] - y) // height

    def cells_in(self, box: Box) -> Box:
        left, top = self.cell_at((box.x, box.y))
        right, bottom = self.cell_at((box.right - 1, box.bottom - 1))
        return Box(left, top, right - left + 1, bottom - top + 1)


class _Layers(NamedTuple):
    lit: tuple[Part, ...]
    light: tuple[Part, ...]
    glowing: tuple[Part, ...]


@lru_cache(maxsize=256)
def room_group(style: RoomStyle, look: RoomLook) -> Group:
    """One room at the top left corner, not yet enlarged."""
    inner, _ = style.art.split(style.scale)
    size = style.plan.size[0] * inner, style.plan.size[1] * inner
    if style.plan is not CHAMBER:
        room = _room_layers(style, look)
        return Group((*room.lit, *room.light, *room.glowing), size)
    style = style._replace(mood=mood_in(style.mood, look.decor))
    # Without its doors, a room's layers stay cached when one opens. Only an obstacle needs them.
    plain = look if look.kind is Kind.OBSTACLE else look._replace(doors=())
    room, doors = _room_layers(style, plain), _door_layers(style, look.doors)
    lit = Group(room.lit, size), *doors.lit
    return Group((*lit, *room.light, *room.glowing, *doors.glowing), size)


@lru_cache(maxsize=64)
def _room_layers(style: RoomStyle, look: RoomLook) -> _Layers:
    room = build_chamber(look, style.mood) if style.plan is CHAMBER else build_house_room(look)
    return _layers(style, room, lit=look.sight >= Sight.VISITED)


@lru_cache(maxsize=256)
def _door_layers(style: RoomStyle, doors: Doors) -> _Layers:
    return _layers(style, build_doors(doors), lit=False)


def _layers(style: RoomStyle, room: Furnishing, lit: bool) -> _Layers:
    art, _, mood, scale = style
    inner, _ = art.split(scale)
    return _Layers(
        tuple(_piece_layer(art, mood, inner, piece) for piece in room.pieces),
        (_lamplight(style, tuple(room.lamps)),) if lit else (),
        tuple(_piece_layer(art, mood, inner, piece) for piece in room.glowing),
    )


@lru_cache(maxsize=256)
def _lamplight(style: RoomStyle, lamps: tuple[Lamp, ...]) -> Layer:
    art, plan, mood, scale = style
    return light_layer(_room_light(plan, mood, lamps), art.split(scale)[0], art.soft_light)


@lru_cache(maxsize=2048)
def _piece_layer(art: Art, mood: Mood, scale: int, piece: Piece) -> Layer:
    name = art.variant(mood.name, piece.picture)
    return art.furnish(name, piece.x * scale, piece.y * scale, scale, piece.flipped)


@lru_cache(maxsize=8)
def place_group(
    style: RoomStyle,
    seen: Box,
    looks: tuple[tuple[Cell, RoomLook], ...],
    torches: tuple[TorchLight, ...],
) -> Group:
    """The part of the world that is `seen`, a box of whole light cells in pixels of the art."""
    (width, height), (inner, outer) = style.plan.size, style.art.split(style.scale)
    parts: list[Part] = []
    for (x, y), look in looks:
        layers, size, *_ = room_group(style, look)
        parts.append(
            Group(layers, size, (x * width - seen.x) * inner, (y * height - seen.y) * inner)
        )
    # Seen from the first torch's room, the shade is the same all over the map.
    left, top = torches[0].cell
    near = tuple(each._replace(cell=(each.cell[0] - left, each.cell[1] - top)) for each in torches)
    parts.append(_shade(style, seen.moved(-left * width, -top * height), near))
    x, y = cell = max(torches, key=lambda torch: torch.share).cell
    if style.plan is CHAMBER and (own := dict(looks).get(cell)):
        for piece in gates(own):
            layer = _piece_layer(style.art, mood_in(style.mood, own.decor), inner, piece)
            parts.append(moved(layer, (x * width - seen.x) * inner, (y * height - seen.y) * inner))
    return Group(tuple(parts), (seen.w * inner, seen.h * inner), scale=outer)


@lru_cache(maxsize=64)
def _shade(style: RoomStyle, seen: Box, torches: tuple[TorchLight, ...]) -> Group:
    width, height = style.plan.size
    # Enough rooms that a torch one step behind the camera still covers all that is seen.
    around = seen.w // (2 * width) + 2, seen.h // (2 * height) + 2
    light = np.zeros((seen.h // LIGHT_CELL, seen.w // LIGHT_CELL, 3))
    for (x, y), open_doors, share in torches:
        left = (seen.x - (x - around[0]) * width) // LIGHT_CELL
        top = (seen.y - (y - around[1]) * height) // LIGHT_CELL
        whole = sight_light(style.plan, style.mood, open_doors, around)
        light += share * whole[top : top + light.shape[0], left : left + light.shape[1]]
    return _shade_layer(light, style.art.split(style.scale)[0], style.art.soft_light)


def light_layer(light: Light, scale: int, soft: bool) -> Layer:
    """SDL multiplies by `colour + 1 - alpha`, so a cell that is less opaque can brighten."""
    red, green, blue = light.transpose(2, 0, 1)
    excess = (np.maximum(np.maximum(red, green), blue) - 1).clip(0, 1)[..., None]
    console = Console(light.shape[1], light.shape[0])
    console.rgba["bg"] = np.dstack([light - excess, 1 - excess]).clip(0, 1) * 255
    return Layer(console, square_tiles(1), scale=LIGHT_CELL * scale, blend="light", smooth=soft)


def _shade_layer(light: Light, scale: int, soft: bool) -> Group:
    """Light that only dims. It is enlarged once, and is then cheap to lay over many frames."""
    layer = light_layer(light.clip(0, 1), scale, soft)._replace(blend="opaque")
    return Group((layer,), layer.box[2:], blend="shade")


def _room_light(plan: RoomPlan, mood: Mood, lamps: Iterable[Lamp]) -> Light:
    """What a room's own lamps make of it."""
    x, y = plan.middle
    light = mood.shade + _pool(plan.size, Lamp(x, y - 6, plan.size[0] * 5 // 8, 1, mood.wash))
    for lamp in lamps:
        light += _pool(
            plan.size, lamp._replace(colour=mood.fire) if lamp.colour is FIRELIGHT else lamp
        )
    return light


@lru_cache(maxsize=128)
def _pool(size: Point, lamp: Lamp) -> Light:
    """The pool of light around one lamp. It is flattened, to match the floor's perspective."""
    half = LIGHT_CELL // 2
    y, x = np.ogrid[half : size[1] : LIGHT_CELL, half : size[0] : LIGHT_CELL]
    nearness = (1 - np.hypot(x - lamp.x, (y - lamp.y) * 1.25) / lamp.reach).clip(0)
    pool: Light = (nearness**1.3 * lamp.strength)[..., None] * lamp.colour
    return pool


@lru_cache(maxsize=8)
def sight_light(plan: RoomPlan, mood: Mood, open_doors: tuple[str, ...], around: Point) -> Light:
    """The player's room in full, and so many rooms around it dim but for what its doors let out."""
    rows, columns = _clear_cells(plan, ()).shape
    clear = np.tile(_clear_cells(plan, ()), (2 * around[1] + 1, 2 * around[0] + 1))
    here = Box(around[0] * columns, around[1] * rows, columns, rows)
    clear[_area(here)] = _clear_cells(plan, open_doors)
    for word in open_doors:
        beyond = here.moved(WAYS[word].dx * columns, WAYS[word].dy * rows)
        clear[_area(beyond)] = _clear_cells(plan, (_OPPOSITE[word],))
    eye = here.y + plan.middle[1] // LIGHT_CELL, here.x + plan.middle[0] // LIGHT_CELL
    seen = tcod.map.compute_fov(clear, eye, algorithm=tcod.constants.FOV_SYMMETRIC_SHADOWCAST)
    dim, torch = _fading(plan, mood, clear.shape, eye)
    light: Light = dim + seen[..., None] * torch
    light[_area(here)] = 1
    return light


@lru_cache(maxsize=4)
def _fading(plan: RoomPlan, mood: Mood, shape: Point, eye: Point) -> tuple[Light, Light]:
    """How far rooms dim with distance, and what the torch would add if there were no walls."""
    y, x = np.indices(shape)
    distance = np.hypot(x - eye[1], y - eye[0])[..., None] * LIGHT_CELL
    torch = (1 - (distance / (plan.size[0] * 1.3)) ** 2).clip(0)
    return 0.5 ** ((distance / mood.reach) ** 2) * mood.far, torch * mood.torch


@cache
def _clear_cells(plan: RoomPlan, open_doors: tuple[str, ...]) -> NDArray[np.bool_]:
    """The cells of one room that light passes through."""
    clear = np.zeros(plan.size[::-1], np.bool_)
    clear[_area(plan.floor.overlap(Box(0, 0, *plan.size).inset(LIGHT_CELL)) or plan.floor)] = True
    for word in open_doors:
        clear[_area(plan.gaps[word])] = True
    return clear[::LIGHT_CELL, ::LIGHT_CELL].copy()


def _area(box: Box) -> tuple[slice, slice]:
    return slice(box.y, box.bottom), slice(box.x, box.right)
