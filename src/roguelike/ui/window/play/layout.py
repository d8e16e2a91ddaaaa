"""Where the parts of a play screen lie. The world gets all that two panels leave of the window.

The side panel is at the right, with the player, the map, the log and the menu's buttons. The dock
is under the world, with the actions and a strip for what matters just now, such as the last dice.
"""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from roguelike.ui.window.toolkit.frame import Frame
from roguelike.ui.window.toolkit.geometry import Box
from roguelike.ui.window.toolkit.widgets import Option, button, panel

BORDER = 5
GAP = 4
_OPTIONS_HEIGHT = {8: 132, 10: 120, 12: 144}
"""By the frame's unit. At 1920 x 1080 this leaves just the height of three rooms."""
_WIDE_DOCK = 125
"""In units. From this width on, the strip lies beside the actions and not above them."""
_MENU_COLUMNS = 3


class Measures(NamedTuple):
    """What a kind of play needs, in pixels by the frame's unit."""

    side_width: Mapping[int, int]
    strip_height: Mapping[int, int]


class Panels(NamedTuple):
    stage: Box
    """The world."""
    side: Box
    strip: Box
    options: Box


def draw_side(frame: Frame, measures: Measures, menu: Sequence[Option]) -> tuple[Box, Box]:
    """Draws the side panel's ground and buttons. Returns its free space, and all to its left."""
    side, left = frame.box.cut_right(measures.side_width[frame.unit])
    panel(frame, side)
    rest, menu = side.inset(BORDER), list(menu)
    # The rows fill from the bottom, so that a button that comes or goes moves few others.
    while menu:
        options, menu = menu[-_MENU_COLUMNS:], menu[:-_MENU_COLUMNS]
        row, rest = rest.cut_bottom(frame.small + 7, 2)
        for option, place in zip(options, row.grid(len(options), 1, 2), strict=True):
            button(frame, place, option.label, option.press, option.keys, tip=option.tip)
    return rest, left


def draw_grounds(frame: Frame, measures: Measures, menu: Sequence[Option]) -> Panels:
    """Draws the side panel and the dock, empty but for the menu's buttons."""
    side, left = draw_side(frame, measures, menu)
    is_wide = left.w >= _WIDE_DOCK * frame.unit
    above = 0 if is_wide else measures.strip_height[frame.unit]
    dock, stage = left.cut_bottom(_OPTIONS_HEIGHT[frame.unit] + above)
    panel(frame, dock)
    inner = dock.inset(BORDER)
    if is_wide:
        return Panels(stage, side, *inner.cut_right(inner.w * 0.35, GAP))
    return Panels(stage, side, *inner.cut_top(above - GAP, GAP))


def is_tall(frame: Frame, strip: Box) -> bool:
    """Whether the strip lies beside the actions, so that its parts go one under another."""
    return strip.h > 10 * frame.unit
