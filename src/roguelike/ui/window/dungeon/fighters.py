"""The hero, the monsters, the event and the loot of a dungeon's room."""

import math
from collections.abc import Sequence

from roguelike.content.palette import TILE
from roguelike.grid.layout import Kind
from roguelike.ui.window.toolkit.geometry import Box, Point
from roguelike.ui.window.toolkit.layers import WHITE
from roguelike.ui.window.toolkit.tilesets.art import is_from_a_map
from roguelike.ui.window.world.picture import HERO, Motion, WorldPicture
from roguelike.ui.window.world.plans import CHAMBER
from roguelike.view import Figure, Thing, View

_WIDTH = CHAMBER.size[0]
_ROW = CHAMBER.middle[1]
_BOSS = (112, 81)
_EAST_LOOT = ((141, 95), (127, 94), (114, 95), (128, 52), (114, 50), (142, 54))
_WEST_LOOT = ((58, 95), (45, 94), (32, 95), (24, 52), (37, 50), (50, 52))
_WEAPON = 4
"""How many of the foremost columns of a hero's picture are their own weapon."""
_INK, _BLOOD, _LOST = (20, 15, 30), (226, 62, 62), (84, 58, 66)


def hero_foot(view: View) -> Point:
    """The hero stays near the door to face something, but an obstacle may lie on every side."""
    has_fixture = view.room.fixtures and view.room.kind is not Kind.OBSTACLE
    is_facing = view.foes or view.card or has_fixture
    x = 42 if is_facing else CHAMBER.middle[0]
    return _in_world(view, x, _ROW)


def _foe_foot(place: int, count: int) -> Point:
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
    if card := view.card:
        foot = _in_world(view, 84 if view.room.fixtures else 116, _ROW)
        is_drawn = is_from_a_map(card.picture) or world.art.has(card.picture)
        picture = world.art.variant("large", card.picture) if is_drawn else "question"
        world.put("figure shadow", (foot[0], foot[1] + 2))
        box = world.put(picture, foot, is_drawn and facing < 0)
        world.fixtures.append((Thing(card.title, card.picture, card.text), box))
    for foe in view.foes:
        # A boss or a large monster towers over the room, unless it has company.
        is_large = max(world.art.size(world.art.variant("large", foe.picture))) > TILE
        boss = len(slots) == 1 and (is_large or view.room.kind is Kind.BOSS)
        foot = _in_world(view, *(_BOSS if boss else _foe_foot(slots.index(foe.slot), len(slots))))
        world.foes[foe.slot] = add_fighter(world, foe, foe.slot, foot, facing, motion, towers=boss)
        _add_health(world, world.foes[foe.slot], foe)
    in_use = tuple(thing.picture for thing in view.inventory if thing.note == "in use")
    world.hero = add_fighter(world, view.figure, HERO, hero_at, facing, motion, in_use)
    if view.foes:
        _add_health(world, world.hero, view.figure)
    for index, thing in enumerate(motion.found[:4], 1):
        foot = hero_at[0] + facing * (4 + 17 * index), hero_at[1]
        world.put("figure shadow", (foot[0], foot[1] + 1))
        world.found.append((thing, world.put(thing.picture, foot)))


def add_fighter(
    world: WorldPicture,
    figure: Figure,
    who: int,
    foot: Point,
    facing: int,
    motion: Motion,
    in_use: tuple[str, ...] = (),
    towers: bool = False,
) -> Box:
    """Heroes are drawn facing east and monsters west, so all are flipped together."""
    (x, y), progress, flipped = foot, motion.progress, facing < 0
    picture = world.art.variant("large", figure.picture)
    forward = facing if who == HERO else -facing
    larger = 1 if towers else 0
    world.put("figure shadow", (x, y + 2))
    if motion.dying == who:
        world.put("skull", foot, alpha=round(255 * progress))
        fading = round(255 * (1 - progress))
        world.put(picture, (x, y - round(6 * progress)), flipped, WHITE, fading, larger)
    elif motion.struck == who:
        flash, recoil = WHITE if progress < 0.5 else None, round(3 * (1 - progress))
        world.put(picture, (x - forward * recoil, y), flipped, flash, larger=larger)
        world.put("slash", foot)
    elif figure.health <= 0:
        world.put("skull", foot)
    else:
        lunge = math.sin(progress**3 * math.pi) * 10 if motion.lunging == who else 0
        _add_equipped(world, picture, (x + round(forward * lunge), y), facing, in_use, larger)
    return world.box_at(picture, foot, larger)


def _add_equipped(
    world: WorldPicture,
    picture: str,
    foot: Point,
    facing: int,
    in_use: tuple[str, ...],
    larger: int,
) -> None:
    (x, y), art, flipped = foot, world.art, facing < 0
    worn = [name for name in in_use if art.has(f"worn {name}")]
    # The stand-in for a missing picture would cover the hero's face.
    drawn = [name for name in in_use if art.has(name) or is_from_a_map(name)]
    held = [art.variant("held", name) for name in drawn if name not in worn]
    for name in worn:
        world.put(f"worn {name}", (x - 4 * facing, y), flipped)
    if not held:
        world.put(picture, foot, flipped, larger=larger)
        return
    box = world.box_at(picture, foot)
    body = (box.cut_left if flipped else box.cut_right)(_WEAPON * world.scale)[1]
    if clip := body.overlap(world.box):
        world.layers.append(art.place(picture, *box[:2], world.scale, flipped)._replace(clip=clip))
    for name, across in zip(held, (6, -7), strict=False):
        world.put(name, (x + across * facing, y - 2), flipped)


def _add_health(world: WorldPicture, under: Box, figure: Figure) -> None:
    """A segment for each point, as long as they can be told apart."""
    bar = Box(under.x, under.bottom, under.w, 3 * world.scale)
    inner, full = bar.inset(2), max(figure.full_health, figure.health, 1)
    world.fill(bar, _INK)
    world.fill(inner, _LOST)
    world.fill(inner._replace(w=inner.w * max(figure.health, 0) // full), _BLOOD)
    for point in range(1, full) if 3 * full <= inner.w else ():
        world.fill(Box(inner.x + inner.w * point // full, inner.y, 1, inner.h), _INK)
