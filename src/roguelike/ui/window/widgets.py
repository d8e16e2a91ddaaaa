"""Panels, buttons and the other pieces that screens are made of."""

from functools import lru_cache

from roguelike.prose import percent
from roguelike.ui.pictures.sheet import sprite
from roguelike.ui.window.canvas import Align, Canvas, Press, Spot
from roguelike.ui.window.font import width_of, wrapped
from roguelike.ui.window.geometry import Box
from roguelike.ui.window.theme import Colour, mixed

TILE = 16
_WHITE = (255, 255, 255)


def panel(canvas: Canvas, box: Box, colour: Colour | None = None) -> Box:
    """Draws a framed panel, and gives the room inside it."""
    canvas.patch(box, _paint_panel, colour or canvas.theme.panel)
    return box.inset(canvas.unit + 2, canvas.unit)


def _paint_panel(canvas: Canvas, box: Box, colour: Colour) -> None:
    canvas.fill(box, colour)
    frame(canvas, box)


def frame(canvas: Canvas, box: Box) -> None:
    """A rim with a stud at each corner."""
    theme, (x, y, w, h) = canvas.theme, box
    canvas.outline(box, theme.night)
    canvas.outline(Box(x + 2, y + 2, w - 4, h - 4), theme.rim)
    stud = mixed(theme.rim, theme.accent, 0.55)
    for left in (x + 1, x + w - 7):
        for top in (y + 1, y + h - 7):
            canvas.fill(Box(left, top, 6, 6), stud)


def slab(canvas: Canvas, box: Box, lit: bool, chosen: bool = False) -> None:
    """The raised face of a button."""
    theme = canvas.theme
    face = theme.lit if lit or chosen else theme.button
    canvas.fill(box, theme.night)
    canvas.plate(box, theme.accent if lit else theme.text if chosen else theme.rim)
    rim = 2 if lit or chosen else 1
    canvas.plate(box.inset(rim), face)
    canvas.fill(Box(box.x + 3, box.y + rim, box.w - 6, 1), mixed(face, _WHITE, 0.16))
    canvas.fill(Box(box.x + 3, box.bottom - rim - 2, box.w - 6, 2), mixed(face, theme.night, 0.55))


def key_name(canvas: Canvas, keys: tuple[str, ...]) -> str:
    """Of all its keys, a button shows the first."""
    return canvas.key_label(keys[0]) if keys else ""


def _cap_width(name: str) -> int:
    return width_of(name, 16) + 10 if name else 0


def key_cap(canvas: Canvas, box: Box, name: str) -> None:
    """A small key in the middle of the box."""
    if name:
        cap = box.centred(_cap_width(name), min(20, box.h))
        canvas.plate(cap, canvas.theme.night)
        canvas.text(cap, name, canvas.theme.accent, size=16, align="centre")


def button(
    canvas: Canvas,
    box: Box,
    label: str,
    press: Press,
    keys: tuple[str, ...] = (),
    *,
    name: str = "",
    icon: str = "",
    chance: float | None = None,
    note: str = "",
    tip: str = "",
    chosen: bool = False,
    align: Align = "left",
) -> None:
    """A button that shows its key. A `note` or a `chance` stands at its right."""
    lit = canvas.offer(Spot(name or label, box, press, keys, tip))
    colour = canvas.theme.faint if chance is None else canvas.theme.for_chance(chance)
    note = note if chance is None else percent(chance)
    cap = key_name(canvas, keys)
    canvas.patch(box, _paint_button, lit, chosen, cap, icon, label, align, note, colour)


def _paint_button(
    canvas: Canvas,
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
    gap = canvas.unit // 2 + 1
    slab(canvas, box, lit, chosen)
    rest = box.inset(gap, 2)
    if cap:
        place, rest = rest.cut_left(_cap_width(cap), gap)
        key_cap(canvas, place, cap)
    if icon:
        place, rest = rest.cut_left(TILE * (2 if rest.h >= 2 * TILE else 1), gap)
        canvas.sprite(sprite(icon), place)
    if note:
        place, rest = rest.cut_right(min(width_of(note, canvas.line), rest.w // 2), gap)
        canvas.text(place, note, colour, align="right")
    canvas.text(rest, label, align=align)


def button_width(canvas: Canvas, label: str, keys: tuple[str, ...]) -> int:
    return width_of(label, canvas.line) + _cap_width(key_name(canvas, keys)) + 2 * canvas.unit + 4


def tag(
    canvas: Canvas, middle: int, y: int, text: str, colour: Colour, within: Box, large: bool = False
) -> Box:
    """A line of small text on a dark plate, which reads over any picture."""
    size = canvas.line if large else 16
    box = Box(0, y, min(width_of(text, size) + 10, within.w), size + 2)
    box = box.moved(middle - box.w // 2, 0).within(within)
    canvas.plate(box, canvas.theme.night)
    canvas.text(box.inset(3, 0), text, colour, size=size, align="centre")
    return box


@lru_cache(maxsize=64)
def _evened(text: str, width: int, size: int) -> int:
    """About the least width at which the text takes no more lines than it does now."""
    count = len(wrapped(text, width, size))
    tries = range(width_of(text, size) // count, width, 2 * size)
    return next((each for each in tries if len(wrapped(text, each, size)) <= count), width)


def caption(canvas: Canvas, box: Box, text: str, colour: Colour | None = None) -> None:
    """Centred text in lines of like length, so that no word is left alone on the last."""
    width = _evened(text, box.w, canvas.line)
    canvas.text(box.centred(width, box.h), text, colour, align="centre")


def bar(canvas: Canvas, box: Box, now: int, full: int) -> None:
    """Health as a row of segments."""
    canvas.plate(box, canvas.theme.night, 1)
    inner, full = box.inset(2), max(full, now, 1)
    for index in range(full):
        left, right = (inner.x + (inner.w + 1) * edge // full for edge in (index, index + 1))
        colour = canvas.theme.blood if index < now else canvas.theme.button
        canvas.fill(Box(left, inner.y, max(1, right - left - 1), inner.h), colour)


def rule(canvas: Canvas, box: Box) -> None:
    """A thin line across the middle of the box."""
    canvas.fill(box.centred(box.w, 1), canvas.theme.rim)


def tooltip(canvas: Canvas, beside: Box, tip: str, footer: str = "") -> None:
    """An explanation, above what it explains if there is room, and else below."""
    heading, _, body = tip.partition("\n")
    size, most = canvas.line, 44 * canvas.unit
    lines = [(line, canvas.theme.accent) for line in wrapped(heading, most, size)]
    lines += [(line, canvas.theme.text) for line in wrapped(body, most, size) if body]
    lines += [(footer, canvas.theme.faint)] if footer else []
    width = max(width_of(line, size) for line, _ in lines) + 2 * canvas.unit + 4
    box = beside.centred(width, len(lines) * size + 2 * canvas.unit)
    y = beside.y - box.h - 2 if beside.y > box.h + 2 else beside.bottom + 2
    inner = panel(canvas, box._replace(y=y).within(canvas.box), canvas.theme.night)
    for index, (line, colour) in enumerate(lines):
        canvas.write(inner.x, inner.y + index * size, line, colour, size)
