"""How the hero's dice look: one that has fallen, and the six sides of each in the side panel."""

from collections.abc import Sequence
from math import ceil

from roguelike.components.dice_battle import PLAIN, Die, OwnDie, Side
from roguelike.content.palette import TILE
from roguelike.text.prose import listed, sentence
from roguelike.ui.window.toolkit.frame import Frame
from roguelike.ui.window.toolkit.geometry import Box
from roguelike.ui.window.toolkit.layers import WHITE, Colour
from roguelike.view import Loadout

_TINTS: dict[str, Colour] = {
    "": (226, 212, 184),
    "red": (255, 132, 120),
    "blue": (128, 184, 255),
    "green": (136, 222, 132),
    "white": WHITE,
    "black": (156, 156, 170),
    "gold": (255, 212, 84),
    "purple": (214, 152, 255),
}
"""All are pale, so that dark pips read on them."""
_INK = (20, 14, 20)
_ROW, _SIDE, _BADGE = 27, 17, 9
"""In the side panel: the height of a die's row, the width of a side, and the room for its badge."""


def die_name(die: Die | OwnDie) -> str:
    """It is written by each die, for those who cannot tell the colours apart."""
    return sentence(die.colour or ("plain" if die.sides == PLAIN else "odd"))


def draw_die(frame: Frame, box: Box, side: Side, colour: str = "") -> None:
    """A plain side has pips. A marked one has a numeral, which leaves room for its badge."""
    scale = max(1, box.w // TILE)
    picture = frame.art.fit("die blank" if side.mark else f"die {side.face}", box, scale)
    frame.parts.append(picture._replace(tint=_TINTS[colour]))
    if side.mark:
        face, times = box.centred(TILE * scale, TILE * scale), ceil(2 * scale / 3)
        badge = face.inset(scale // 2).cut_top(_BADGE * times)[0].cut_right(_BADGE * times)[0]
        frame.plate(badge, _INK)
        _draw_badge(frame, badge, side.mark, times)
        numeral = face.inset(scale).cut_bottom(max(12, 10 * scale))[0].cut_left(6 * scale)[0]
        frame.text(numeral, str(side.face), _INK, size=48, align="centre")


def _draw_badge(frame: Frame, box: Box, mark: str, times: int) -> None:
    """A map's own mark has no badge, and shows its first letter, or a dot where that is too big."""
    if frame.art.has(f"badge {mark}"):
        frame.picture(f"badge {mark}", box, times)
    elif times > 1:
        frame.text(box, mark[0].upper(), frame.theme.gold, size=box.h, align="centre")
    else:
        frame.plate(box.centred(_BADGE - 2, _BADGE - 2), frame.theme.gold)


def draw_fallen(frame: Frame, box: Box, die: Die) -> None:
    draw_die(frame, box, Side(die.face, die.mark), die.colour)


def mark_in_words(loadout: Loadout, mark: str) -> str:
    return f"{sentence(mark)}: {loadout.marks[mark].about}"


def sides_tip(loadout: Loadout, die: Die | OwnDie) -> str:
    marks = dict.fromkeys(side.mark for side in die.sides if side.mark)
    lines = f"{die_name(die)} die", f"Its sides are {listed(map(str, die.sides))}."
    return "\n".join([*lines, *(mark_in_words(loadout, mark) for mark in marks)])


def draw_own_dice(frame: Frame, side: Box, loadout: Loadout, held: Die | None = None) -> Box:
    """Draws all the sides of every die at the top of `side`, and returns the space left below."""
    rows = ceil(len(loadout.dice) / 2)
    box, rest = side.cut_top(rows * _ROW, 4)
    for at, (die, place) in enumerate(zip(loadout.dice, box.grid(2, rows, 2), strict=False)):
        is_held = held is not None and (held.colour, held.sides) == (die.colour, die.sides)
        looks = die_name(die), die.colour, die.sides, is_held
        frame.group(place, frame.theme.panel, _six_sides, *looks)
        frame.explain(place, sides_tip(loadout, die), f"sides {at}")
    return rest


def _six_sides(
    frame: Frame, box: Box, name: str, colour: str, sides: Sequence[Side], is_held: bool
) -> None:
    if is_held:
        frame.plate(box, frame.theme.lit)
    row, label = box.cut_bottom(TILE + 1)[0].cut_right(6 * _SIDE, 2)
    size = 16 if label.w >= 3 * TILE else 12
    frame.text(label, name, frame.theme.gold if is_held else None, size=size, align="right")
    for side, place in zip(sides, row.grid(6, 1), strict=True):
        place = place._replace(w=TILE, h=TILE)
        frame.plate(place, _TINTS[colour])
        frame.text(place, str(side.face), _INK, size=16, align="centre")
        if side.mark:
            _draw_badge(frame, Box(place.x, box.y, TILE, _BADGE), side.mark, 1)
