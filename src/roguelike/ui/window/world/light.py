"""Light, as a tint for each cell of a console that multiplies the layers below."""

from collections.abc import Iterable
from functools import cache, lru_cache

import numpy as np
import tcod.constants
import tcod.map
from numpy.typing import NDArray
from tcod.console import Console

from roguelike.grid.directions import WAYS
from roguelike.ui.window.geometry import Box, Point
from roguelike.ui.window.layers import Group, Layer
from roguelike.ui.window.tiles import square_tiles
from roguelike.ui.window.world.furnishing import Lamp
from roguelike.ui.window.world.moods import FIRELIGHT, Mood
from roguelike.ui.window.world.plans import LIGHT_CELL, RoomPlan

Light = NDArray[np.float64]
"""What each cell's red, green and blue are multiplied by, as `[y, x, RGB]`."""

_OPPOSITE = {"north": "south", "south": "north", "east": "west", "west": "east"}


def light_layer(light: Light, scale: int, soft: bool) -> Layer:
    """SDL multiplies by `colour + 1 - alpha`, so a cell that is less opaque can brighten."""
    red, green, blue = light.transpose(2, 0, 1)
    excess = (np.maximum(np.maximum(red, green), blue) - 1).clip(0, 1)[..., None]
    console = Console(light.shape[1], light.shape[0])
    console.rgba["bg"] = np.dstack([light - excess, 1 - excess]).clip(0, 1) * 255
    return Layer(console, square_tiles(1), scale=LIGHT_CELL * scale, blend="light", smooth=soft)


def shade_layer(light: Light, scale: int, soft: bool) -> Group:
    """Light that only dims. It is enlarged once, and is then cheap to lay over many frames."""
    layer = light_layer(light.clip(0, 1), scale, soft)._replace(blend="opaque")
    return Group((layer,), layer.box[2:], blend="shade")


def room_light(plan: RoomPlan, mood: Mood, lamps: Iterable[Lamp]) -> Light:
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
    """It is flattened, as a floor is when seen from above."""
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
