"""Panels, buttons, tooltips, scrolling and the other pieces that screens are made of."""

from collections.abc import Iterable, Sequence
from functools import lru_cache, partial
from itertools import islice
from typing import NamedTuple, TypeVar

from roguelike.content.palette import TILE
from roguelike.text.prose import percent
from roguelike.ui.window.toolkit.events import Event, KeyPress, Wheel
from roguelike.ui.window.toolkit.frame import Align, Frame, Hotspot
from roguelike.ui.window.toolkit.geometry import Box
from roguelike.ui.window.toolkit.layers import Colour
from roguelike.ui.window.toolkit.theme import SEAT_COLOURS
from roguelike.ui.window.toolkit.tilesets.fonts import DISCS, ELLIPSIS, fitted, width_of, wrapped
from roguelike.ui.window.toolkit.transitions import STAY, Next, Press

Line = tuple[str, Colour]
T = TypeVar("T")
SCROLL_BAR = 44
"""The width of the scroll buttons."""
_ALL = 10**9
_DISC = 20
"""The size of a gamepad's round button."""


def panel(frame: Frame, box: Box, colour: Colour | None = None) -> Box:
    """Draws a bordered panel, and returns the space inside it."""
    frame.border("panel", box, frame.theme.rim, colour or frame.theme.panel)
    return box.inset(frame.unit + 2, frame.unit)


def slab(frame: Frame, box: Box, lit: bool, chosen: bool = False) -> None:
    """The raised face of a button."""
    theme = frame.theme
    if lit or chosen:
        frame.border("lit", box, theme.accent if lit else theme.text, theme.lit)
    else:
        frame.border("button", box, theme.rim, theme.button)


def slot(frame: Frame, box: Box, rim: Colour | None = None) -> None:
    """A sunken place, for what is shown and cannot be pressed."""
    frame.border("slot", box, rim or frame.theme.rim, frame.theme.night)


def key_name(frame: Frame, keys: tuple[str, ...]) -> str:
    """Of all its keys, a button shows the first that the device in use has."""
    return next(filter(None, map(frame.key_label, keys)), "")


def cap_width(name: str) -> int:
    if name in DISCS:
        return _DISC + 2
    return width_of(name, 16) + 10 if name else 0


def key_cap(frame: Frame, box: Box, name: str) -> None:
    """A small key in the middle of the box."""
    if name in DISCS:
        cap, theme = box.centred(_DISC + 2, _DISC + 2), frame.theme
        colours = {"🅐": theme.good, "🅑": theme.bad, "🅧": SEAT_COLOURS[1], "🅨": theme.gold}
        frame.plate(cap, theme.night)
        frame.write(cap.x + 1, cap.y + 1, name, colours.get(name, theme.text), _DISC)
    elif name:
        cap = box.centred(cap_width(name), min(20, box.h))
        frame.plate(cap, frame.theme.night)
        frame.text(cap, name, frame.theme.accent, size=16, align="centre")


def lead_with_key(frame: Frame, box: Box, name: str, gap: int) -> Box:
    """A key, if there is one, at the left of the box. Returns the space beside it."""
    if not name:
        return box
    place, rest = box.cut_left(cap_width(name), gap)
    key_cap(frame, place, name)
    return rest


def button(
    frame: Frame,
    box: Box,
    label: str,
    press: Press,
    keys: tuple[str, ...] = (),
    tip: str = "",
    *,
    name: str = "",
    icon: str = "",
    chance: float | None = None,
    note: str = "",
    chosen: bool = False,
    align: Align = "left",
) -> None:
    """A button that shows its key. A `note` or a `chance` stands at its right."""
    lit = frame.offer(Hotspot(name or label, box, press, keys, tip))
    looks = lit, chosen, key_name(frame, keys), icon, label, align
    if chance is None:
        frame.group(box, frame.theme.night, _button_face, *looks, note, frame.theme.faint)
    else:
        colour = frame.theme.for_chance(chance)
        frame.group(box, frame.theme.night, _button_face, *looks, percent(chance), colour)


def _button_face(
    frame: Frame,
    box: Box,
    lit: bool,
    chosen: bool,
    cap: str,
    icon: str,
    label: str,
    align: Align,
    note: str,
    colour: Colour,
) -> None:
    slab(frame, box, lit, chosen)
    gap = frame.unit // 2 + 1
    rest = lead_with_key(frame, box.inset(gap, 2), cap, gap)
    if icon:
        place, rest = rest.cut_left(TILE * (2 if box.h >= 2 * TILE else 1), gap)
        frame.picture(icon, place.inset(0, -2))
    if note:
        place, rest = rest.cut_right(min(width_of(note, frame.line), rest.w // 2), gap)
        frame.text(place, note, colour, align="right")
    if label:
        frame.text(rest, label, align=align)


def button_width(frame: Frame, label: str, keys: tuple[str, ...]) -> int:
    return width_of(label, frame.line) + cap_width(key_name(frame, keys)) + 2 * frame.unit + 4


def tag(
    frame: Frame, middle: int, y: int, text: str, colour: Colour, within: Box, size: int = 16
) -> Box:
    """A line of text on a dark plate, which reads over any picture."""
    box = Box(0, y, min(width_of(text, size) + size // 2, within.w), size + 2)
    box = box.moved(middle - box.w // 2, 0).within(within)
    frame.plate(box, frame.theme.night)
    frame.text(box.inset(1, 0), text, colour, size=size, align="centre")
    return box


@lru_cache(maxsize=64)
def _evened(text: str, width: int, size: int) -> int:
    """About the least width at which the text takes no more lines than it does now."""
    count = len(wrapped(text, width, size))
    tries = range(max(width_of(text, size) // count, 1), width, 2 * size)
    return next((each for each in tries if len(wrapped(text, each, size)) <= count), width)


def caption(frame: Frame, box: Box, text: str, colour: Colour | None = None) -> None:
    """Centred text in lines of like length, so that no word is left alone on the last."""
    width = _evened(text, box.w, frame.line)
    frame.text(box.centred(width, box.h), text, colour, align="centre")


def gauge(frame: Frame, box: Box, share: float, colour: Colour) -> None:
    """A bar that is filled from the left."""
    frame.plate(box.inset(-1), frame.theme.button)
    inner = box.inset(2 if box.h > 6 else 0)
    frame.fill(inner.cut_left(inner.w * min(share, 1))[0], colour)


def rule(frame: Frame, box: Box) -> None:
    """A thin line across the middle of the box."""
    frame.fill(box.centred(box.w, 1), frame.theme.rim)


def tooltip(frame: Frame, beside: Box, tip: str, footer: str = "") -> None:
    """An explanation, above what it explains if there is room, and else below."""
    heading, _, body = tip.partition("\n")
    size, most = frame.line, 44 * frame.unit
    lines = [(line, frame.theme.accent) for line in wrapped(heading, most, size)]
    lines += [(line, frame.theme.text) for line in wrapped(body, most, size) if body]
    if len(lines) > (rows := frame.box.h // size - 4):
        lines[rows - 1 :] = [(ELLIPSIS, frame.theme.faint)]
    if footer:
        lines.append((footer, frame.theme.faint))
    width = max(width_of(line, size) for line, _ in lines) + 2 * frame.unit + 4
    box = beside.centred(width, len(lines) * size + 2 * frame.unit)
    y = beside.y - box.h - 2 if beside.y > box.h + 2 else beside.bottom + 2
    inner = panel(frame, box._replace(y=y).within(frame.box), frame.theme.night)
    for index, (line, colour) in enumerate(lines):
        frame.write(inner.x, inner.y + index * size, line, colour, size)


def draw_lines(
    frame: Frame, box: Box, lines: Sequence[Line], largest: int, top: bool = False
) -> None:
    """Paragraphs in their own colours, all in the largest size at which they fit."""
    size = fitted("\n".join(text for text, _ in lines), box.w, box.h, largest).size
    heights = [size * len(wrapped(text, box.w, size)) for text, _ in lines]
    rest = box if top else box.centred(box.w, sum(heights))
    for (text, colour), height in zip(lines, heights, strict=True):
        place, rest = rest.cut_top(height)
        frame.text(place, text, colour, size=size)


class Option(NamedTuple):
    """A button that has no place yet. `button(frame, box, *option)` draws it."""

    label: str
    press: Press
    keys: tuple[str, ...] = ()
    tip: str = ""


def button_row(frame: Frame, box: Box, options: Sequence[Option]) -> None:
    """Buttons side by side in the middle of a box."""
    widths = [button_width(frame, each.label, each.keys) + 2 * frame.unit for each in options]
    squeeze = min(1, box.w / (sum(widths) + frame.unit * len(widths)))
    rest = box.centred(sum(widths) * squeeze + frame.unit * (len(widths) - 1), box.h)
    for option, width in zip(options, widths, strict=True):
        place, rest = rest.cut_left(width * squeeze, frame.unit)
        button(frame, place, *option, align="centre")


def _scroll_button(frame: Frame, box: Box, lit: bool, label: str) -> None:
    slab(frame, box, lit)
    frame.text(box, label, size=16, align="centre")


class Scroll:
    """It reads rows only as far as they are shown, so a long log costs no more than a short one."""

    def __init__(self, from_end: bool = False, notch: int = 3) -> None:
        self.offset = 0
        self._sign = -1 if from_end else 1
        self._notch = notch

    def intercept(self, event: Event, arrows: bool = False) -> Next:
        match event:
            case Wheel(down):
                self._move(down * self._notch)
            case KeyPress("HOME" | "END" as code):
                self._move(_ALL if code == "END" else -_ALL)
            case KeyPress("UP" | "DOWN" as code) if arrows:
                self._move(1 if code == "DOWN" else -1)
            case _:
                return None
        return STAY

    def visible(self, frame: Frame, bar: Box, rows: Iterable[T], page: int) -> list[T]:
        """The rows in sight from the top down. If `from_end`, give the rows last first."""
        read = list(islice(rows, self.offset + page + 1))
        self.offset = max(0, min(self.offset, len(read) - page))
        up, down = (self.offset > 0, len(read) > self.offset + page)[:: self._sign]
        height = min(bar.h // 2 - 1, 48)
        if up:
            self._button(frame, bar.cut_top(height)[0], "▲", "PAGEUP", 1 - max(page, 2))
        if down:
            self._button(frame, bar.cut_bottom(height)[0], "▼", "PAGEDOWN", max(page, 2) - 1)
        return read[self.offset : self.offset + page][:: self._sign]

    def _button(self, frame: Frame, box: Box, arrow: str, key: str, rows: int) -> None:
        lit = frame.offer(Hotspot(key, box, partial(self._move, rows), (key,)))
        frame.group(box, frame.theme.night, _scroll_button, lit, f"{arrow}\n{frame.key_label(key)}")

    def _move(self, down: int) -> None:
        self.offset = max(0, self.offset + down * self._sign)
