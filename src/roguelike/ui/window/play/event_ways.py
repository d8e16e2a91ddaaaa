"""An event that waits for a roll or a choice: each way with its chance and its stakes."""

from collections.abc import Callable, Iterator
from functools import partial

from roguelike.content.palette import TILE
from roguelike.text.prose import percent, sentence
from roguelike.ui.window.context import Context
from roguelike.ui.window.events import Event, KeyPress
from roguelike.ui.window.frame import Frame, Spot
from roguelike.ui.window.geometry import Box
from roguelike.ui.window.keys import DIGITS, ESCAPE
from roguelike.ui.window.layers import Colour
from roguelike.ui.window.play.popups import Popup
from roguelike.ui.window.screens.page import HELP_OPTION, Option, button_row
from roguelike.ui.window.stats import draw_stats
from roguelike.ui.window.steps import STAY, Close, Next, Press, back
from roguelike.ui.window.theme import SEAT_COLOURS, Theme, theme_for
from roguelike.ui.window.widgets import Line, draw_lines, key_name, lead_with_key, slab, slot
from roguelike.ui.window.wrapping import wrapped
from roguelike.view import Approach, Card, Figure, Stakes


class WaysPopup(Popup):
    def __init__(
        self,
        context: Context,
        mode: str,
        card: Card,
        whose: Figure,
        take: Callable[[str], Next],
        skip: Press | None,
    ) -> None:
        super().__init__(context, mode, card.title, card.text, (), skip)
        self._card, self._whose, self._take = card, whose, take
        if not skip:
            # Neither of two ways starts in focus, so that no key meant for the walk takes one.
            self.steers = len(card.ways) > 1
            self.focus = None if self.steers else card.ways[0].action

    def words(self) -> str:
        theme, ways = theme_for("", high_contrast=False), self._card.ways
        stakes = (text for way in ways for text, _ in stakes_of(way, theme))
        return " ".join([super().words(), *(f"{way.label} {way.stat}" for way in ways), *stakes])

    def intercept(self, event: Event) -> Next:
        command = self.context.keys.command(event.code) if isinstance(event, KeyPress) else None
        if self.steers and command in ("west", "east"):
            self.focus = self._card.ways[0 if command == "west" else -1].action
            return STAY
        return super().intercept(event)

    def sheet(self, frame: Frame) -> Box:
        """As tall as the longest stakes need."""
        unit, size = frame.unit, frame.line + 4
        stakes = ("\n".join(e for e, _ in stakes_of(way, frame.theme)) for way in self._card.ways)
        lines = max(len(wrapped(each, 47 * unit, size)) for each in stakes)
        height = min(56 * unit, 43 * unit + max(lines * size, 4 * TILE + 4))
        return frame.box.centred(116 * unit, height + 6 * unit * bool(_tools_in_words(self._card)))

    def fill(self, frame: Frame, inner: Box) -> None:
        unit, card, whose = frame.unit, self._card, self._whose
        top, rest = inner.cut_top(max(24 * unit, 188), unit)
        picture, top = top.cut_left(31 * unit, 2 * unit)
        frame.picture(frame.art.variant("card", card.picture), picture)
        heading, top = top.cut_top(4.5 * unit)
        frame.text(heading, self.heading, frame.theme.accent, size=frame.line + 12)
        who, text = top.cut_bottom(max(64, 8 * unit), 2)
        frame.text(text, card.text, size=frame.line + 4)
        face, who = who.cut_left(who.h, unit)
        frame.portrait(whose.picture, face)
        name, stats = who.cut_left(12 * unit * (5 - len(whose.stats)), unit)
        frame.text(name, whose.name, SEAT_COLOURS[whose.slot], size=frame.line + 4)
        draw_stats(
            frame, stats.centred(stats.w, frame.line + 2), self.mode, whose.stats, len(whose.stats)
        )
        buttons, rest = rest.cut_bottom(4.5 * unit, unit)
        if tools := _tools_in_words(card):
            note, rest = rest.cut_bottom(frame.line * len(wrapped(tools, rest.w, frame.line)), unit)
            frame.text(note, tools, frame.theme.gold, align="centre")
        rest = rest if len(card.ways) > 1 else rest.centred(72 * unit, rest.h)
        places = rest.grid(len(card.ways), 1, unit)
        for way, place, digit in zip(card.ways, places, DIGITS, strict=False):
            keys = (digit,) if way.label else self.context.keys.of("roll")
            press = partial(Close, 1, partial(self._take, way.action))
            spot = None if self._skip else Spot(way.action, place, press, keys)
            _draw_way(frame, place, way, whose, spot)
        if self._skip:
            self.buttons(frame, buttons)
        else:
            button_row(frame, buttons, [Option("Look around", back, ESCAPE), HELP_OPTION])


def _asked_by(way: Approach, whose: Figure) -> str:
    if not way.stat:
        return "No roll"
    most = whose.stats[way.stat]
    return f"{sentence(way.stat)}: rolls 0 to {most}, needs {way.threshold} or more"


def stakes_of(way: Approach, theme: Theme) -> Iterator[Line]:
    if way.failed is None:
        yield f"Certain: {way.passed.text}.", _colour(way.passed, theme, theme.text)
    else:
        yield f"Pass: {way.passed.text}.", _colour(way.passed, theme, theme.good)
        yield f"Fail: {way.failed.text}.", theme.bad


def _tools_in_words(card: Card) -> str:
    """What the items at stake can be used for."""
    ends = (end for way in card.ways for end in (way.passed, way.failed))
    tools = {end.item.name: end.item for end in ends if end and end.item and end.item.use}
    return "\n".join(f"{sentence(name)}: {tool.about}" for name, tool in tools.items())


def _colour(stakes: Stakes, theme: Theme, otherwise: Colour) -> Colour:
    return theme.bad if stakes.fatal else otherwise


def _draw_way(frame: Frame, box: Box, way: Approach, whose: Figure, spot: Spot | None) -> None:
    """With a `spot` it is a button."""
    theme, unit = frame.theme, frame.unit
    if spot:
        slab(frame, box, frame.offer(spot))
    else:
        slot(frame, box)
    heading, rest = box.inset(unit + 2, unit - 2).cut_top(frame.line + 8, 2)
    heading = lead_with_key(frame, heading, key_name(frame, spot.keys if spot else ()), unit)
    if way.chance is not None:
        place, heading = heading.cut_right(2 * frame.line + 18, unit // 2)
        colour = theme.for_chance(way.chance)
        frame.text(place, percent(way.chance), colour, size=frame.line + 8, align="right")
    frame.text(heading, way.label or "Roll", theme.accent, size=frame.line + 4)
    asked, rest = rest.cut_top(frame.line, unit // 2)
    if way.stat:
        icon, asked = asked.cut_left(TILE, 4)
        frame.picture(f"stat {way.stat}", icon)
    frame.text(asked, _asked_by(way, whose))
    ends = filter(None, (way.passed, way.failed))
    shown = ("skull" if end.fatal else end.item.picture if end.item else "" for end in ends)
    pictures = list(filter(None, shown))
    if pictures:
        column, rest = rest.cut_right(2 * TILE, 4)
        for at, picture in enumerate(pictures):
            frame.picture(picture, column.cut_top(2 * TILE)[0].moved(0, at * (2 * TILE + 2)))
    draw_lines(frame, rest, list(stakes_of(way, theme)), frame.line + 4, top=True)
