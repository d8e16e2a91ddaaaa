"""Panels, buttons and the other pieces that screens are made of."""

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
    theme = canvas.theme
    canvas.outline(box, theme.night)
    canvas.fill(box.inset(4), colour or theme.panel)
    frame(canvas, box)
    return box.inset(canvas.unit + 2, canvas.unit)


def frame(canvas: Canvas, box: Box) -> None:
    """A rim with a stud at each corner."""
    theme = canvas.theme
    canvas.outline(box, theme.night)
    canvas.outline(box.inset(2), theme.rim)
    stud = mixed(theme.rim, theme.accent, 0.55)
    for x in (box.x + 1, box.right - 7):
        for y in (box.y + 1, box.bottom - 7):
            canvas.plate(Box(x, y, 6, 6), stud, 1)


def slab(canvas: Canvas, box: Box, lit: bool, chosen: bool = False) -> None:
    """The raised face of a button."""
    theme = canvas.theme
    face = theme.lit if lit or chosen else theme.button
    canvas.plate(box, theme.accent if lit else theme.text if chosen else theme.rim)
    rim = 2 if lit or chosen else 1
    canvas.plate(box.inset(rim), face)
    canvas.fill(Box(box.x + 3, box.y + rim, box.w - 6, 1), mixed(face, _WHITE, 0.16))
    canvas.fill(Box(box.x + 3, box.bottom - rim - 2, box.w - 6, 2), mixed(face, theme.night, 0.55))


def key_width(canvas: Canvas, keys: tuple[str, ...]) -> int:
    return width_of(canvas.key_label(keys[0]), 16) + 10 if keys else 0


def key_cap(canvas: Canvas, box: Box, keys: tuple[str, ...]) -> None:
    """The first of the keys, as a small key in the middle of the box."""
    if keys:
        cap = box.centred(key_width(canvas, keys), min(20, box.h))
        canvas.plate(cap, canvas.theme.night)
        canvas.text(cap, canvas.key_label(keys[0]), canvas.theme.accent, size=16, align="centre")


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
    theme, gap = canvas.theme, canvas.unit // 2 + 1
    slab(canvas, box, canvas.offer(Spot(name or label, box, press, keys, tip)), chosen)
    rest = box.inset(gap, 2)
    if keys:
        cap, rest = rest.cut_left(key_width(canvas, keys), gap)
        key_cap(canvas, cap, keys)
    if icon:
        place, rest = rest.cut_left(TILE * (2 if rest.h >= 2 * TILE else 1), gap)
        canvas.sprite(sprite(icon), place)
    if note := note if chance is None else percent(chance):
        place, rest = rest.cut_right(min(width_of(note, canvas.line), rest.w // 2), gap)
        colour = theme.faint if chance is None else theme.for_chance(chance)
        canvas.text(place, note, colour, align="right")
    canvas.text(rest, label, align=align)


def button_width(canvas: Canvas, label: str, keys: tuple[str, ...]) -> int:
    return width_of(label, canvas.line) + key_width(canvas, keys) + 2 * canvas.unit + 4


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
