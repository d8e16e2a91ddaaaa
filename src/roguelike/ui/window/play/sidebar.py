"""The hero's sheet in the side panel: face, name, health, stats and belongings."""

from collections.abc import Sequence

from roguelike.content.palette import TILE
from roguelike.text.prose import sentence
from roguelike.ui.window.menus.stats import draw_stats, stat_tip
from roguelike.ui.window.play.tips import figure_tip, thing_tip
from roguelike.ui.window.toolkit.frame import Frame
from roguelike.ui.window.toolkit.geometry import Box
from roguelike.ui.window.toolkit.keys import item_commands
from roguelike.ui.window.toolkit.layers import Colour
from roguelike.ui.window.toolkit.tilesets.fonts import width_of
from roguelike.ui.window.toolkit.widgets import gauge, panel, slot, tag
from roguelike.view import Figure, Thing, View

_SLOT, _PACK_COLUMNS = 38, 5


def draw_hero(frame: Frame, box: Box, view: View, has_purse: bool = False) -> Box:
    """Draws a lone hero's sheet, and returns the space left below it.

    It has only the parts that the game uses. With `has_purse`, even no treasure is shown.
    """
    unit, theme, figure = frame.unit, frame.theme, view.figure
    stats = {stat: value for stat, value in view.stats.items() if stat != "health"}
    has_pack = bool(item_commands(view.mode) or (view.inventory and not view.treasure))
    has_purse, things = has_purse or bool(view.treasure) or not has_pack, belongings(view)
    # Rather a third row than pictures at half their size, where the map can spare it.
    rows = 3 if len(things) > 2 * (box.w // _SLOT) and unit > 8 else 2
    face = 66 if unit < 12 else 98
    heights = (
        face + unit // 2,
        max(26, 3 * unit),
        -(-len(stats) // 2) * (frame.line + 4) + unit // 2,
        rows * (_SLOT + 2) if has_pack else 2 * frame.small + 4,
        34 if has_purse else 0,
    )
    sheet, below = box.cut_top(sum(heights) + 2 * unit)
    rest, parts = panel(frame, sheet), []
    for height in heights:
        part, rest = rest.cut_top(height)
        parts.append(part)
    identity, health, numbers, pack, purse = parts
    role = "" if figure.name.lower() == figure.kind else sentence(figure.kind)
    _draw_identity(frame, identity.cut_top(face)[0], figure, role, theme.accent)
    frame.group(health, theme.panel, _health, figure.health, figure.full_health)
    frame.explain(health, stat_tip(view.mode, "health"))
    draw_stats(frame, numbers.cut_bottom(unit // 2)[1], view.mode, stats, 2)
    if has_pack:
        columns = max(_PACK_COLUMNS, -(-len(things) // rows))
        draw_things(frame, pack, columns, rows, things)
    else:
        frame.text(pack, figure.about, theme.faint, size=frame.small, top=True)
    if has_purse:
        icon, words = purse.cut_left(2 * TILE, unit)
        frame.picture("coin bag", icon, 2)
        frame.text(words, f"Treasure {view.wealth}", theme.gold, size=frame.line + 4)
        frame.explain(purse, stat_tip(view.mode, "treasure"))
    return below


def belongings(view: View) -> list[Thing]:
    """The power, where there is one, and then all that is carried."""
    powers = [view.outfit.power] if view.outfit else []
    return [*(Thing(each.name, each.picture, each.about) for each in powers), *view.inventory]


def _draw_identity(frame: Frame, box: Box, figure: Figure, role: str, colour: Colour) -> None:
    frame.group(box, frame.theme.panel, _identity, figure.picture, figure.name, role, colour)
    frame.explain(box, figure_tip(figure), "player")


def _identity(frame: Frame, box: Box, picture: str, name: str, role: str, colour: Colour) -> None:
    face, rest = box.cut_left(box.h, frame.unit)
    slot(frame, face, colour)
    frame.portrait(picture, face)
    below, above = rest.cut_bottom(3 * frame.unit if role else 0)
    frame.text(above, name, colour, size=frame.line + (8 if len(name) <= 12 else 0))
    if role:
        frame.text(below, role, frame.theme.faint, top=True)


def _health(frame: Frame, box: Box, now: int, full: int) -> None:
    number, hearts = box.cut_right(4)[1].cut_right(width_of(f"{full} / {full}", frame.line), 6)
    colour = frame.theme.bad if now * 3 <= full else frame.theme.text
    frame.text(number, f"{now} / {full}", colour, align="right")
    pitch = min(2 * TILE, hearts.w // max(full, 1))
    if pitch < TILE * 3 // 4:
        gauge(frame, hearts.centred(hearts.w, 12), now / full, frame.theme.blood)
        return
    scale = 2 if pitch >= 26 else 1
    for at in range(full):
        place = Box(hearts.x + at * min(pitch, 15 * scale), hearts.y, TILE * scale, hearts.h)
        frame.picture("heart" if at < now else "heart empty", place, scale)


def draw_things(frame: Frame, box: Box, columns: int, rows: int, things: Sequence[Thing]) -> None:
    """A pack of slots."""
    frame.group(box, frame.theme.panel, _pack, columns, rows, tuple(things))
    for thing, place in zip(things, box.grid(columns, rows, 2), strict=False):
        frame.explain(place, thing_tip(thing), f"item {thing.name}")


def _pack(frame: Frame, box: Box, columns: int, rows: int, things: Sequence[Thing]) -> None:
    theme, places = frame.theme, box.grid(columns, rows, 2)
    if not things:
        slot(frame, box, theme.button)
        frame.text(box, "No items yet", theme.faint, size=frame.small, align="centre")
        return
    for place in places[len(things) :]:
        slot(frame, place, theme.button)
    for thing, place in zip(things, places, strict=False):
        slot(frame, place)
        if thing.count > 1 and place.w >= 3 * TILE:
            icon, count = place.inset(1, 2).cut_left(2 * TILE - 1)
            frame.picture(thing.picture, icon, 2)
            times = f"×{thing.count}"
            frame.text(count, times if width_of(times, 16) <= count.w else times[1:], size=16)
        else:
            frame.picture(thing.picture, place)
        if thing.note == "in use":
            frame.outline(place, theme.gold)
            tag(frame, place.middle[0], place.bottom, thing.note, theme.gold, place.inset(2, 1), 12)
