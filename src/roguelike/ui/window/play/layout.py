"""Where the parts of a play screen lie. The world gets all that two panels leave of the window.

The side panel is at the right, with the player, the map, the log and the menu's buttons. The dock
is under the world, with the actions and a strip for what matters just now, such as the last dice.
"""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from roguelike.ui.window.toolkit.frame import Frame
from roguelike.ui.window.toolkit.geometry import Box
from roguelike.ui.window.toolkit.tilesets.fonts import width_of
from roguelike.ui.window.toolkit.widgets import Option, button, cap_width, key_name, panel

BORDER = 5
GAP = 4
_OPTIONS_HEIGHT = {8: 132, 10: 120, 12: 144}
"""By the frame's unit. At 1920 x 1080 this leaves just the height of three rooms."""
_WIDE_DOCK = 125
"""In units. From this width on, the strip lies beside the actions and not above them."""
_MENU_ROW = 23
"""The height of the menu's buttons, which is low enough that their text is always small."""


class PanelSizes(NamedTuple):
    """What a kind of play needs, in pixels by the frame's unit."""

    side_width: Mapping[int, int]
    strip_height: Mapping[int, int]


class Panels(NamedTuple):
    stage: Box
    """The world."""
    side: Box
    strip: Box
    options: Box


def draw_side(frame: Frame, panel_sizes: PanelSizes, menu: Sequence[Option]) -> tuple[Box, Box]:
    """Draws the side panel's ground and buttons. Returns its free space, and all to its left."""
    side, left = frame.box.cut_right(panel_sizes.side_width[frame.unit])
    panel(frame, side)
    rows = _menu_rows(frame, menu, side.w - 2 * BORDER)
    foot, rest = side.inset(BORDER).cut_bottom(len(rows) * (_MENU_ROW + 2) - 2, 2)
    for options, row in zip(rows, foot.grid(1, len(rows), 2), strict=True):
        spare = (row.w + 2 - sum(_width(frame, each) for each in options)) // len(options)
        x = row.x
        for option in options:
            place = row._replace(x=x, w=_width(frame, option) + spare - 2)
            button(frame, place, *option)
            x = place.right + 2
    return rest, left


def _menu_rows(frame: Frame, menu: Sequence[Option], width: int) -> list[list[Option]]:
    """They fill from the end, so that a button that comes or goes moves few others."""
    rows: list[list[Option]] = [[]]
    for option in reversed(menu):
        has_half = 2 * len(rows[0]) >= len(menu)
        if has_half or sum(_width(frame, each) for each in (option, *rows[0])) > width + 2:
            rows.insert(0, [])
        rows[0].insert(0, option)
    return rows


def _width(frame: Frame, option: Option) -> int:
    """Of a menu's button, with the gap after it."""
    cap = cap_width(key_name(frame, option.keys))
    return cap + width_of(option.label, 16) + 3 * (frame.unit // 2 + 1) + 2


def draw_empty_panels(frame: Frame, panel_sizes: PanelSizes, menu: Sequence[Option]) -> Panels:
    """Draws the side panel and the dock, empty but for the menu's buttons."""
    side, left = draw_side(frame, panel_sizes, menu)
    is_wide = left.w >= _WIDE_DOCK * frame.unit
    above = 0 if is_wide else panel_sizes.strip_height[frame.unit]
    dock, stage = left.cut_bottom(_OPTIONS_HEIGHT[frame.unit] + above)
    panel(frame, dock)
    inner = dock.inset(BORDER)
    if is_wide:
        return Panels(stage, side, *inner.cut_right(inner.w * 0.4, GAP))
    return Panels(stage, side, *inner.cut_top(above - GAP, GAP))


def is_tall(frame: Frame, strip: Box) -> bool:
    """Whether the strip lies beside the actions, so that its parts go one under another."""
    return strip.h > 10 * frame.unit
