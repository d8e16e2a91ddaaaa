"""The hero's sheet in the side panel: face, name, health, stats and belongings."""

from collections.abc import Sequence
from math import ceil

from roguelike.content.palette import TILE
from roguelike.text.prose import sentence
from roguelike.ui.window.menus.stats import draw_stats, stat_tip
from roguelike.ui.window.play.layout import GAP
from roguelike.ui.window.play.tips import figure_tip, thing_tip
from roguelike.ui.window.toolkit.frame import Frame
from roguelike.ui.window.toolkit.geometry import Box
from roguelike.ui.window.toolkit.keys import item_commands
from roguelike.ui.window.toolkit.tilesets.fonts import width_of, wrapped
from roguelike.ui.window.toolkit.widgets import gauge, slot, tag
from roguelike.view import Thing, View

SLOT = 38
"""The side of a place in the pack, with room for a picture at twice its size."""
FACE = 68


def draw_hero(frame: Frame, side: Box, view: View, has_purse: bool = False) -> Box:
    """Draws a lone hero's sheet at the top of `side`, and returns the space left below it.

    It has only the parts that the game uses. With `has_purse`, even no treasure is shown.
    """
    theme, figure = frame.theme, view.figure
    stats = {stat: value for stat, value in view.stats.items() if stat != "health"}
    has_pack = bool(item_commands(view.mode) or any(not e.worth for e in view.inventory))
    identity, rest = side.inset(GAP).cut_top(FACE, GAP)
    role = "" if figure.name.lower() == figure.kind else sentence(figure.kind)
    frame.group(identity, theme.panel, _identity, figure.picture, figure.name, role)
    frame.explain(identity, figure_tip(figure), "player")
    if has_purse or view.treasure or not has_pack:
        _draw_purse(frame, identity.cut_bottom(2 * TILE)[0], view)
    health, rest = rest.cut_top(max(26, frame.line + 6))
    frame.group(health, theme.panel, _health, figure.health, figure.full_health)
    frame.explain(health, stat_tip(view.mode, "health"))
    numbers, rest = rest.cut_top(ceil(len(stats) / 2) * (frame.line + 2), GAP)
    draw_stats(frame, numbers, view.mode, stats, 2)
    if has_pack:
        things, columns = belongings(view), rest.w // SLOT
        # Rather another row than pictures at half their size, where the log can spare it.
        rows = max(1, min(ceil(len(things) / columns), 2 if frame.unit == 8 else 3))
        pack, rest = rest.cut_top(rows * (SLOT + 2) - 2, GAP)
        draw_things(frame, pack, max(columns, ceil(len(things) / rows)), rows, things)
    else:
        about, rest = rest.cut_top(16 * len(wrapped(figure.about, rest.w, 16)), GAP)
        frame.text(about, figure.about, theme.faint, size=16)
    return side.cut_top(rest.y + 2 - side.y)[1]


def belongings(view: View) -> list[Thing]:
    """The power, where there is one, and then all that is carried."""
    powers = [view.outfit.power] if view.outfit else []
    return [*(Thing(each.name, each.picture, each.about) for each in powers), *view.inventory]


def _identity(frame: Frame, box: Box, picture: str, name: str, role: str) -> None:
    face, rest = box.cut_left(box.h, frame.unit)
    slot(frame, face, frame.theme.accent)
    frame.portrait(picture, face)
    below, above = rest.cut_bottom(2 * TILE)
    frame.text(above, name, frame.theme.accent, size=frame.line + 8)
    frame.text(below.cut_left(below.w * 0.55)[0], role, frame.theme.faint)


def _draw_purse(frame: Frame, row: Box, view: View) -> None:
    wealth = str(view.wealth)
    purse = row.cut_right(2 * TILE + GAP + min(width_of(wealth, frame.line + 4), 56))[0]
    icon, number = purse.cut_left(2 * TILE, GAP)
    frame.picture("coin bag", icon, 2)
    frame.text(number, wealth, frame.theme.gold, size=frame.line + 4, align="right")
    frame.explain(purse, stat_tip(view.mode, "treasure"))


def _health(frame: Frame, box: Box, now: int, full: int) -> None:
    number, hearts = box.cut_right(width_of(f"{full}/{full}", frame.line), 8)
    colour = frame.theme.bad if now * 3 <= full else frame.theme.text
    frame.text(number, f"{now}/{full}", colour, align="right")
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
        frame.picture(thing.picture, place)
        if thing.note == "in use":
            frame.outline(place, theme.gold)
            tag(frame, place.middle[0], place.bottom, thing.note, theme.gold, place, 12)
        elif thing.count > 1:
            size = 16 if place.w >= SLOT - 2 else 12
            count = place.cut_bottom(size)[0].cut_right(width_of(str(thing.count), size) + 2)[0]
            frame.fill(count, theme.night)
            frame.text(count, str(thing.count), size=size, align="centre")
