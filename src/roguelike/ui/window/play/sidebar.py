"""The current player at the top right: face, name, health, stats and belongings."""

from collections.abc import Callable, Mapping, Sequence

from roguelike.prose import sentence
from roguelike.ui.pictures.sheet import portrait, sprite
from roguelike.ui.window.canvas import Canvas, Press, Spot
from roguelike.ui.window.geometry import Box
from roguelike.ui.window.play.tips import figure_tip, stat_tip, thing_tip
from roguelike.ui.window.theme import Colour
from roguelike.ui.window.widgets import TILE, bar, key_cap, slab
from roguelike.view import Figure, Thing

Use = tuple[Press, tuple[str, ...]]
"""What using an item does, and its keys."""


def draw_identity(canvas: Canvas, box: Box, figure: Figure, role: str, colour: Colour) -> None:
    face, rest = box.cut_left(box.h, canvas.unit)
    canvas.plate(face, canvas.theme.rim)
    canvas.plate(face.inset(1), canvas.theme.night)
    canvas.sprite(portrait(figure.picture), face)
    kind, name = rest.cut_bottom(3 * canvas.unit if role else 0)
    size = canvas.line + (8 if len(figure.name) <= 12 else 0)
    canvas.text(name, figure.name, colour, size=size)
    if role:
        canvas.text(kind, role, canvas.theme.faint, top=True)
    canvas.explain(box, figure_tip(figure), "player")


def draw_health(canvas: Canvas, box: Box, mode: str, now: int, full: int) -> None:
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
            place = Box(hearts.x + at * pitch, hearts.y, pitch, hearts.h)
            canvas.sprite(sprite("heart" if at < now else "heart empty"), place, scale)
    canvas.explain(box, stat_tip(mode, "health"))


def draw_stats(
    canvas: Canvas,
    box: Box,
    mode: str,
    stats: Mapping[str, int],
    columns: int,
    on: Spot | None = None,
) -> None:
    """If they lie `on` a button, a click on them presses it."""
    places = box.grid(columns, -(-len(stats) // columns))
    for (stat, value), place in zip(stats.items(), places, strict=False):
        icon, rest = place.cut_left(TILE, 3)
        canvas.sprite(sprite(f"stat {stat}"), icon)
        number, word = rest.cut_left(canvas.unit * len(str(max(stats.values()))), canvas.unit - 2)
        canvas.text(number, str(value), align="right")
        canvas.text(word, sentence(stat), canvas.theme.faint)
        name, press = (f"{on.name} {stat}", on.press) if on else (stat, None)
        canvas.offer(Spot(name, place, press, tip=stat_tip(mode, stat), tab_stop=False))


def draw_things(
    canvas: Canvas,
    places: Sequence[Box],
    things: Sequence[Thing],
    use: Callable[[Thing], Use | None],
) -> None:
    """A pack of slots. What can be used now is a button."""
    for place in places[len(things) :]:
        canvas.plate(place, canvas.theme.night)
    for thing, place in zip(things, places, strict=False):
        name, tip = f"use {thing.name}", thing_tip(thing)
        icon, rest = place.inset(2).cut_left(2 * TILE)
        key, count = rest.grid(1, 2)
        if (usable := use(thing)) is not None:
            slab(canvas, place, canvas.offer(Spot(name, place, *usable, tip)))
        else:
            canvas.plate(place, canvas.theme.night)
            canvas.explain(place, tip, name)
        canvas.sprite(sprite(thing.picture), icon if usable or thing.count > 1 else place)
        if usable:
            key_cap(canvas, key, usable[1])
        if thing.count > 1:
            times = "×" if count.w >= 8 * len(f"×{thing.count}") else ""
            canvas.text(count, f"{times}{thing.count}", size=16, align="centre")
        if thing.note == "in use":
            canvas.outline(place, canvas.theme.gold, 1)
