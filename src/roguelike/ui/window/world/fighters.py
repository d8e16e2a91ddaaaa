"""The hero, the monsters and the loot of a dungeon's room."""

import math
from collections.abc import Sequence

from roguelike.ui.window.geometry import Box, Point
from roguelike.ui.window.layers import WHITE
from roguelike.ui.window.world.motion import HERO, Motion
from roguelike.ui.window.world.picture import WorldPicture
from roguelike.ui.window.world.plans import CHAMBER
from roguelike.view import Figure, View

_WIDTH = CHAMBER.size[0]
_ROW = CHAMBER.middle[1]
_EAST_LOOT = ((141, 95), (127, 94), (114, 95), (128, 52), (114, 50), (142, 54))
_WEST_LOOT = ((58, 95), (45, 94), (32, 95), (24, 52), (37, 50), (50, 52))
_IN_USE = ((12, -3), (-12, -3), (-12, -14))
_INK, _BLOOD, _LOST = (20, 15, 30), (226, 62, 62), (84, 58, 66)


def hero_foot(view: View) -> Point:
    """The hero stays near the door when there is something to face."""
    x = 42 if view.foes or view.room.fixtures else CHAMBER.middle[0]
    return _in_world(view, x, _ROW)


def foe_foot(place: int, count: int) -> Point:
    """In a room's own pixels: one row of up to three, or two."""
    if count <= 3:
        return (124, 102, 78)[count - 1] + 36 * place, _ROW
    column, row = divmod(place, 2)
    return (104 if count == 4 else 84) + 31 * column, 54 + 28 * row


def _in_world(view: View, x: int, y: int) -> Point:
    """The room is laid out for a hero from the west, and mirrored for one from the east."""
    x = _WIDTH - x if view.room.came_from == "east" else x
    return view.position[0] * _WIDTH + x, view.position[1] * CHAMBER.size[1] + y


def add_fighters(
    world: WorldPicture, view: View, motion: Motion, places: Sequence[int], hero_at: Point
) -> None:
    slots = sorted({*places, *(foe.slot for foe in view.foes)})
    facing = -1 if view.room.came_from == "east" else 1
    spots = _WEST_LOOT if len(slots) > 3 else _EAST_LOOT + _WEST_LOOT
    for index, thing in enumerate(view.room.loot):
        turn, spot = divmod(index, len(spots))
        foot = _in_world(view, spots[spot][0] + turn % 4 * 3, spots[spot][1] - turn % 4 * 2)
        world.loot.append((thing, world.put(thing.picture, foot)))
        world.put("sparkle", (foot[0] + 5, foot[1] - 10))
    for foe in view.foes:
        foot = _in_world(view, *foe_foot(slots.index(foe.slot), len(slots)))
        world.foes[foe.slot] = _add_fighter(world, foe, foe.slot, foot, facing, motion)
        _add_health(world, world.foes[foe.slot], foe)
    in_use = [thing for thing in view.inventory if thing.note == "in use"]
    for thing, (across, down) in zip(in_use, _IN_USE, strict=False):
        world.put(
            thing.picture, (hero_at[0] + across * facing, hero_at[1] + down), facing < 0, larger=-1
        )
    world.hero = _add_fighter(world, view.figure, HERO, hero_at, facing, motion)
    if view.foes:
        _add_health(world, world.hero, view.figure)
    for index, thing in enumerate(motion.found[:4], 1):
        foot = hero_at[0] + facing * (4 + 17 * index), hero_at[1]
        world.put("figure shadow", (foot[0], foot[1] + 1))
        world.found.append((thing, world.put(thing.picture, foot)))


def _add_fighter(
    world: WorldPicture, figure: Figure, who: int, foot: Point, facing: int, motion: Motion
) -> Box:
    """Heroes are drawn facing east and monsters west, so all are flipped together."""
    (x, y), progress, flipped = foot, motion.progress, facing < 0
    picture, forward = (
        world.art.variant("large", figure.picture),
        facing if who == HERO else -facing,
    )
    world.put("figure shadow", (x, y + 2))
    if motion.dying == who:
        world.put("skull", foot, alpha=round(255 * progress))
        world.put(
            picture, (x, y - round(6 * progress)), flipped, WHITE, round(255 * (1 - progress))
        )
    elif motion.struck == who:
        flash = WHITE if progress < 0.5 else None
        world.put(picture, (x - round(forward * 3 * (1 - progress)), y), flipped, flash)
        world.put("slash", foot)
    elif figure.health <= 0:
        world.put("skull", foot)
    else:
        lunge = math.sin(progress**3 * math.pi) * 10 if motion.lunging == who else 0
        world.put(picture, (x + round(forward * lunge), y), flipped)
    return world.box_at(picture, foot)


def _add_health(world: WorldPicture, under: Box, figure: Figure) -> None:
    """A segment for each point, as long as they can be told apart."""
    bar = Box(under.x, under.bottom, under.w, 3 * world.scale)
    inner, full = bar.inset(2), max(figure.full_health, figure.health, 1)
    world.fill(bar, _INK)
    world.fill(inner, _LOST)
    world.fill(inner._replace(w=inner.w * max(figure.health, 0) // full), _BLOOD)
    for point in range(1, full) if 3 * full <= inner.w else ():
        world.fill(Box(inner.x + inner.w * point // full, inner.y, 1, inner.h), _INK)
