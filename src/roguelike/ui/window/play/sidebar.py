"""The current player at the top right: face, name, health, stats and belongings."""

from collections.abc import Callable, Mapping, Sequence

from roguelike.prose import sentence
from roguelike.ui.pictures.sheet import portrait, sprite
from roguelike.ui.window.canvas import Canvas, Press, Spot
from roguelike.ui.window.geometry import Box
from roguelike.ui.window.play.tips import figure_tip, stat_tip, thing_tip
from roguelike.ui.window.theme import Colour
from roguelike.ui.window.widgets import TILE, bar, key_cap, key_name, slab
from roguelike.view import Figure, Thing

Use = tuple[Press, tuple[str, ...]]
"""What using an item does, and its keys."""


def draw_identity(canvas: Canvas, box: Box, figure: Figure, role: str, colour: Colour) -> None:
    canvas.patch(box, _paint_identity, figure.picture, figure.name, role, colour)
    canvas.explain(box, figure_tip(figure), "player")


def _paint_identity(
    canvas: Canvas, box: Box, picture: str, name: str, role: str, colour: Colour
) -> None:
    face, rest = box.cut_left(box.h, canvas.unit)
    canvas.plate(face, canvas.theme.rim)
    canvas.plate(face.inset(1), canvas.theme.night)
    canvas.sprite(portrait(picture), face)
    below, above = rest.cut_bottom(3 * canvas.unit if role else 0)
    canvas.text(above, name, colour, size=canvas.line + (8 if len(name) <= 12 else 0))
    if role:
        canvas.text(below, role, canvas.theme.faint, top=True)


def draw_health(canvas: Canvas, box: Box, mode: str, now: int, full: int) -> None:
    canvas.patch(box, _paint_health, now, full)
    canvas.explain(box, stat_tip(mode, "health"))


def _paint_health(canvas: Canvas, box: Box, now: int, full: int) -> None:
    number, hearts = box.cut_right(7 * canvas.unit, 4)
    colour = canvas.theme.bad if now * 3 <= full else canvas.theme.text
    canvas.text(number, f"{now} / {full}", colour, align="right")
    pitch = min(2 * TILE, hearts.w // full)
    if pitch < TILE * 3 // 4:
        bar(canvas, hearts.centred(hearts.w, 12), now, full)
    else:
        scale = 2 if pitch >= 26 and hearts.h >= 24 else 1
        pitch = min(pitch, 15 * scale)
        for at in range(full):
            place = Box(hearts.x + at * pitch, hearts.y, TILE * scale, hearts.h)
            canvas.sprite(sprite("heart" if at < now else "heart empty"), place, scale)


def draw_stats(
    canvas: Canvas,
    box: Box,
    mode: str,
    stats: Mapping[str, int],
    columns: int,
    on: Spot | None = None,
) -> None:
    """If they lie `on` a button, a click on them presses it."""
    places, digits = box.grid(columns, -(-len(stats) // columns)), len(str(max(stats.values())))
    for (stat, value), place in zip(stats.items(), places, strict=False):
        canvas.patch(place, _paint_stat, stat, value, digits)
        name, press = (f"{on.name} {stat}", on.press) if on else (stat, None)
        canvas.offer(Spot(name, place, press, tip=stat_tip(mode, stat), tab_stop=False))


def _paint_stat(canvas: Canvas, box: Box, stat: str, value: int, digits: int) -> None:
    icon, rest = box.cut_left(TILE, 3)
    number, word = rest.cut_left(canvas.unit * digits, canvas.unit - 2)
    canvas.sprite(sprite(f"stat {stat}"), icon)
    canvas.text(number, str(value), align="right")
    canvas.text(word, sentence(stat), canvas.theme.faint)


def draw_things(
    canvas: Canvas,
    places: Sequence[Box],
    things: Sequence[Thing],
    use: Callable[[Thing], Use | None],
) -> None:
    """A pack of slots. What can be used now is a button."""
    for place in places[len(things) :]:
        canvas.fill(place, canvas.theme.night)
    if not things:
        pack = places[0]._replace(
            w=places[-1].right - places[0].x, h=places[-1].bottom - places[0].y
        )
        canvas.fill(pack, canvas.theme.night)
        canvas.text(pack, "No items yet", canvas.theme.faint, size=canvas.small, align="centre")
    for thing, place in zip(things, places, strict=False):
        press, keys = use(thing) or (None, ())
        lit = canvas.offer(Spot(f"use {thing.name}", place, press, keys, thing_tip(thing)))
        canvas.patch(place, _paint_thing, thing, bool(press), lit, key_name(canvas, keys))


def _paint_thing(canvas: Canvas, box: Box, thing: Thing, usable: bool, lit: bool, cap: str) -> None:
    icon, rest = box.inset(2).cut_left(2 * TILE)
    key, count = rest.grid(1, 2)
    if usable:
        slab(canvas, box, lit)
        key_cap(canvas, key, cap)
    else:
        canvas.fill(box, canvas.theme.night)
    canvas.sprite(sprite(thing.picture), icon if usable or thing.count > 1 else box)
    if thing.count > 1:
        times = "×" if count.w >= 8 * len(f"×{thing.count}") else ""
        canvas.text(count, f"{times}{thing.count}", size=16, align="centre")
    if thing.note == "in use":
        canvas.outline(box, canvas.theme.gold, 1)
