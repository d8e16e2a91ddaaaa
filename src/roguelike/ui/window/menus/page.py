"""What most screens are built on: a backdrop, the top bar, a menu page and a dialog."""

from collections.abc import Sequence
from functools import partial

from roguelike.ui.session.wording import GAME_TITLES, setting_of
from roguelike.ui.window.toolkit.context import Context
from roguelike.ui.window.toolkit.frame import Frame, veil_layers
from roguelike.ui.window.toolkit.geometry import Box
from roguelike.ui.window.toolkit.keys import DIGITS, ESCAPE, HELP, START
from roguelike.ui.window.toolkit.screen import Screen
from roguelike.ui.window.toolkit.tilesets.art import ScenePlace, scene_place
from roguelike.ui.window.toolkit.tilesets.fonts import width_of, wrapped
from roguelike.ui.window.toolkit.transitions import Close, OpenHelp, back
from roguelike.ui.window.toolkit.widgets import Option, button, button_width, panel
from roguelike.view import View

HELP_OPTION = Option("Help", OpenHelp, HELP)
_DIMMED = 110


def backdrop(frame: Frame, name: str, mood: str, box: Box, dimmed: bool = False) -> ScenePlace:
    """Fills a box with one of the tileset's scenes."""
    place = scene_place(box, frame.box[2:])
    frame.parts.append(frame.art.scene(name, place, box, mood))
    if dimmed:
        frame.parts += veil_layers(box, _DIMMED)
    return place


def stand(frame: Frame, scene: ScenePlace, picture: str, x: int, depth: int) -> None:
    """Stands a figure so many of the scene's pixels in front of its wall."""
    picture, scale = frame.art.variant("large", picture), scene.scale
    foot = Box(x, scene.ground[1] + depth * scale, 0, 0)
    frame.picture("figure shadow", foot, scale)
    frame.picture(picture, foot.moved(0, -frame.art.size(picture)[1] * scale // 2), scale)


def top_bar(frame: Frame, options: Sequence[Option], *titles: str) -> None:
    """Buttons at the right, and at the left the first of the titles that fits, or else the last."""
    bar = frame.box.cut_top(_bar_height(frame))[0]
    frame.fill(bar, frame.theme.night)
    widths = [button_width(frame, option.label, option.keys) for option in options]
    places, rest = bar.inset(2).cut_right(sum(widths) + 3 * len(widths), frame.unit)
    for option, width in zip(options, widths, strict=True):
        place, places = places.moved(3, 0).cut_left(width)
        button(frame, place, *option)
    rest = rest.inset(frame.unit // 2, 0)
    if legend := frame.hint("", "{previous} {next} choose  {press} press"):
        place, rest = rest.cut_right(min(width_of(legend, frame.small), rest.w), frame.unit)
        frame.text(place, legend, frame.theme.faint, size=frame.small)
        titles = (*titles, "")
    title = next((each for each in titles if width_of(each, 16) <= rest.w), titles[-1])
    frame.text(rest, title, frame.theme.accent)


def game_titles(view: View) -> list[str]:
    """What a game's top bar may say, longest first."""
    game, place = GAME_TITLES[view.mode], setting_of(view)
    return [f"{game} · {place}", place, game]


def _bar_height(frame: Frame) -> int:
    return 2 * frame.unit + 12


def below_bar(frame: Frame) -> Box:
    return frame.box.cut_top(_bar_height(frame))[1]


class Page(Screen):
    """A menu: a sheet with a heading, over its game's scenery."""

    heading = ""
    size = (100, 56)
    """The size of the sheet, in units."""

    def fill(self, frame: Frame, box: Box) -> None:
        """Draws what is on the sheet."""
        raise NotImplementedError

    def title(self) -> str:
        return GAME_TITLES.get(self.mode, "Three Doors")

    def options(self) -> list[Option]:
        return [HELP_OPTION, Option("Back", back, ESCAPE)]

    def sheet(self, frame: Frame) -> Box:
        return below_bar(frame).centred(*(side * frame.unit for side in self.size))

    def scenery(self, frame: Frame) -> None:
        """Draws what lies behind the sheet."""
        backdrop(frame, "backdrop" if self.mode else "title", self.mood, frame.box, dimmed=True)

    def draw(self, frame: Frame) -> None:
        self.scenery(frame)
        inner = panel(frame, self.sheet(frame)).inset(frame.unit, 0)
        heading, rest = inner.cut_top(5 * frame.unit, frame.unit // 2)
        size = frame.line + 8
        frame.text(heading, self.heading, frame.theme.accent, size=size, align="centre")
        self.fill(frame, rest.cut_bottom(frame.unit)[1])
        top_bar(frame, self.options(), self.title())


class Dialog(Screen):
    """Any choice closes it. The way out that changes nothing comes last, and Escape takes it."""

    overlay = True

    def __init__(
        self,
        context: Context,
        mode: str,
        heading: str,
        text: str,
        options: Sequence[Option] = (),
        leave: str = "OK",
        *,
        cautious: bool = False,
    ) -> None:
        """If `cautious`, a choice would destroy something, so a stray Enter leaves instead."""
        super().__init__(context, mode)
        self.heading, self.text = heading, text
        self._options = [
            Option(each.label, partial(Close, 1, each.press), each.keys or (digit,))
            for each, digit in zip(options, DIGITS, strict=False)
        ] + [Option(leave, back, ESCAPE + START)]
        self.focus = leave if cautious else self._options[0].label

    def draw(self, frame: Frame) -> None:
        unit, count = frame.unit, len(self._options)
        width = unit * (84 if max(len(each.label) for each in self._options) > 48 else 64)
        lines = len(wrapped(self.text, width - 4 * unit - 4, frame.line))
        height = min(frame.box.h, lines * frame.line + (10.5 + 4.5 * count) * unit)
        inner = panel(frame, frame.box.centred(width, height)).inset(unit, unit // 2)
        heading, rest = inner.cut_top(4 * unit, unit)
        frame.text(heading, self.heading, frame.theme.accent, size=frame.line + 8)
        buttons, rest = rest.cut_bottom(4.5 * unit * count, unit)
        frame.text(rest, self.text, top=True)
        for option, box in zip(self._options, buttons.grid(1, count, unit // 2), strict=True):
            button(frame, box, *option)
