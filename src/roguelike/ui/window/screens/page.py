"""The parts that most screens have: a picture behind, a bar on top, and a sheet to write on."""

import math
from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from roguelike.grid.layout import Kind
from roguelike.ui.pictures.endings import ending_picture
from roguelike.ui.pictures.room import room_picture
from roguelike.ui.pictures.title import title_picture
from roguelike.ui.window.canvas import Canvas, Picture, Press
from roguelike.ui.window.font import width_of
from roguelike.ui.window.geometry import Box
from roguelike.ui.window.keys import ESCAPE, HELP
from roguelike.ui.window.screen import Next, Screen, back
from roguelike.ui.window.widgets import TILE, button, button_width, panel
from roguelike.ui.wording import GAME_TITLES, title_of
from roguelike.view import Door, Room, View


class Option(NamedTuple):
    label: str
    press: Press
    keys: tuple[str, ...] = ()
    tip: str = ""


class Scene(NamedTuple):
    """Where a picture of so many tiles lies on the canvas."""

    box: Box
    scale: int
    columns: int
    rows: int


def backdrop(canvas: Canvas, paint: Callable[[int, int], Picture], box: Box) -> Scene:
    """Fills a box with a picture that can be painted for any number of columns and rows."""
    scale = max(1, min(canvas.box.w // (19 * TILE), canvas.box.h // (10 * TILE)))
    tile = TILE * scale
    columns, rows = math.ceil(box.w / tile), math.ceil(box.h / tile)
    place = box.centred(columns * tile, rows * tile)
    canvas.scene(paint(columns, rows), place[:2], scale, box)
    return Scene(place, scale, columns, rows)


def _scenery(mode: str, columns: int, rows: int) -> Picture:
    if mode == "mansion":
        return ending_picture(mode, "nobody", columns, rows)
    if not mode:
        return title_picture(columns, rows)
    kind = Kind.BOSS if mode == "keep" else Kind.EMPTY
    hall = Room("", kind, [Door("north", explored=False), Door("east", explored=True)])
    return room_picture(mode, hall, (0, 0), columns, rows)


def help_option(screen: Screen) -> Option:
    def open_help() -> Next:
        from roguelike.ui.window.screens.help import Help

        return Help(screen.context, screen.mode)

    return Option("Help", open_help, HELP)


def top_bar(canvas: Canvas, options: Sequence[Option], *titles: str) -> None:
    """Buttons at the right, and at the left the first of the titles that fits, or else the last."""
    bar = canvas.box.cut_top(bar_height(canvas))[0]
    canvas.fill(bar, canvas.theme.night)
    widths = [button_width(canvas, option.label, option.keys) for option in options]
    places, rest = bar.inset(2).cut_right(sum(widths) + 3 * len(widths), canvas.unit)
    for option, width in zip(options, widths, strict=True):
        place, places = places.moved(3, 0).cut_left(width)
        button(canvas, place, option.label, option.press, option.keys, tip=option.tip)
    rest = rest.inset(canvas.unit // 2, 0)
    title = next((each for each in titles if width_of(each, 16) <= rest.w), titles[-1])
    canvas.text(rest, title, canvas.theme.accent)


def game_titles(view: View) -> list[str]:
    """What a game's top bar may say, longest first."""
    game, place, seed = GAME_TITLES[view.mode], title_of(view), f"seed {view.seed}"
    return [f"{game} · {place} · {seed}", f"{place} · {seed}", seed, game]


def bar_height(canvas: Canvas) -> int:
    return 2 * canvas.unit + 12


def below_bar(canvas: Canvas) -> Box:
    return canvas.box.cut_top(bar_height(canvas))[1]


def button_row(canvas: Canvas, box: Box, options: Sequence[Option]) -> None:
    """Buttons side by side in the middle of a box."""
    widths = [button_width(canvas, each.label, each.keys) + 2 * canvas.unit for each in options]
    squeeze = min(1, box.w / (sum(widths) + canvas.unit * len(widths)))
    rest = box.centred(sum(widths) * squeeze + canvas.unit * (len(widths) - 1), box.h)
    for option, width in zip(options, widths, strict=True):
        place, rest = rest.cut_left(width * squeeze, canvas.unit)
        button(canvas, place, *option[:3], tip=option.tip, align="centre")


class Page(Screen):
    """A menu: a sheet with a heading, over its game's scenery."""

    heading = ""
    size = (100, 56)
    """The sheet's, in units."""

    def fill(self, canvas: Canvas, box: Box) -> None:
        """Draws what is on the sheet."""
        raise NotImplementedError

    def title(self) -> str:
        return GAME_TITLES.get(self.mode, "Three Doors")

    def options(self) -> list[Option]:
        return [help_option(self), Option("Back", back, ESCAPE)]

    def sheet(self, canvas: Canvas) -> Box:
        return below_bar(canvas).centred(*(side * canvas.unit for side in self.size))

    def dress(self, canvas: Canvas, scene: Scene) -> None:
        """Finishes the scenery, before the sheet is laid on it."""
        canvas.shade(canvas.box)

    def draw(self, canvas: Canvas) -> None:
        self.dress(canvas, backdrop(canvas, partial(_scenery, self.mode), canvas.box))
        heading, rest = (
            panel(canvas, self.sheet(canvas))
            .inset(canvas.unit, 0)
            .cut_top(5 * canvas.unit, canvas.unit // 2)
        )
        size = canvas.line + 8
        canvas.text(heading, self.heading, canvas.theme.accent, size=size, align="centre")
        self.fill(canvas, rest.cut_bottom(canvas.unit)[1])
        top_bar(canvas, self.options(), self.title())
