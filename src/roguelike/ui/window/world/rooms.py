"""Turns rooms into layers: each furnished and lit by itself, then all under the player's light."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from roguelike.grid.directions import Cell
from roguelike.ui.window.geometry import Box, Point
from roguelike.ui.window.layers import Group, Layer, Part, moved
from roguelike.ui.window.tilesets.art import Art
from roguelike.ui.window.world.chamber import build_chamber, build_doors, gates
from roguelike.ui.window.world.furnishing import Doors, Furnishing, Lamp, Piece, RoomLook
from roguelike.ui.window.world.house import build_house_room
from roguelike.ui.window.world.light import light_layer, room_light, shade_layer, sight_light
from roguelike.ui.window.world.moods import Mood
from roguelike.ui.window.world.plans import CHAMBER, LIGHT_CELL, RoomPlan
from roguelike.view import Sight


class Style(NamedTuple):
    """What all the rooms of one picture have in common."""

    art: Art
    plan: RoomPlan
    mood: Mood
    scale: int


class Torch(NamedTuple):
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
        (left, top), (right, bottom) = (
            self.cell_at(box[:2]),
            self.cell_at((box.right - 1, box.bottom - 1)),
        )
        return Box(left, top, right - left + 1, bottom - top + 1)


class _Layers(NamedTuple):
    lit: tuple[Part, ...]
    light: tuple[Part, ...]
    glowing: tuple[Part, ...]


@lru_cache(maxsize=256)
def room_group(style: Style, look: RoomLook) -> Group:
    """One room at the top left corner, not yet enlarged."""
    inner, _ = style.art.split(style.scale)
    size = style.plan.size[0] * inner, style.plan.size[1] * inner
    if style.plan is not CHAMBER:
        room = _room_layers(style, look)
        return Group((*room.lit, *room.light, *room.glowing), size)
    room, doors = _room_layers(style, look._replace(doors=())), _door_layers(style, look.doors)
    lit = Group(room.lit, size), *doors.lit
    return Group((*lit, *room.light, *room.glowing, *doors.glowing), size)


@lru_cache(maxsize=64)
def _room_layers(style: Style, look: RoomLook) -> _Layers:
    build = build_chamber if style.plan is CHAMBER else build_house_room
    return _layers(style, build(look, style.mood), lit=look.sight >= Sight.VISITED)


@lru_cache(maxsize=256)
def _door_layers(style: Style, doors: Doors) -> _Layers:
    return _layers(style, build_doors(doors), lit=False)


def _layers(style: Style, room: Furnishing, lit: bool) -> _Layers:
    art, _, mood, scale = style
    inner, _ = art.split(scale)
    return _Layers(
        tuple(_piece_layer(art, mood, inner, piece) for piece in room.pieces),
        (_lamplight(style, tuple(room.lamps)),) if lit else (),
        tuple(_piece_layer(art, mood, inner, piece) for piece in room.glowing),
    )


@lru_cache(maxsize=256)
def _lamplight(style: Style, lamps: tuple[Lamp, ...]) -> Layer:
    art, plan, mood, scale = style
    return light_layer(room_light(plan, mood, lamps), art.split(scale)[0], art.soft_light)


@lru_cache(maxsize=2048)
def _piece_layer(art: Art, mood: Mood, scale: int, piece: Piece) -> Layer:
    name = art.variant(mood.name, piece.picture)
    return art.furnish(name, piece.x * scale, piece.y * scale, scale, piece.flipped)


@lru_cache(maxsize=8)
def place_group(
    style: Style, seen: Box, looks: tuple[tuple[Cell, RoomLook], ...], torches: tuple[Torch, ...]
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
            layer = _piece_layer(style.art, style.mood, inner, piece)
            parts.append(moved(layer, (x * width - seen.x) * inner, (y * height - seen.y) * inner))
    return Group(tuple(parts), (seen.w * inner, seen.h * inner), scale=outer)


@lru_cache(maxsize=64)
def _shade(style: Style, seen: Box, torches: tuple[Torch, ...]) -> Group:
    width, height = style.plan.size
    # Enough rooms that a torch one step behind the camera still covers all that is seen.
    around = seen.w // (2 * width) + 2, seen.h // (2 * height) + 2
    light = np.zeros((seen.h // LIGHT_CELL, seen.w // LIGHT_CELL, 3))
    for (x, y), open_doors, share in torches:
        left = (seen.x - (x - around[0]) * width) // LIGHT_CELL
        top = (seen.y - (y - around[1]) * height) // LIGHT_CELL
        whole = sight_light(style.plan, style.mood, open_doors, around)
        light += share * whole[top : top + light.shape[0], left : left + light.shape[1]]
    return shade_layer(light, style.art.split(style.scale)[0], style.art.soft_light)
