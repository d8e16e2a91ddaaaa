"""Where a scene lies in a box. Scenes are painted larger than any window shows."""

from typing import NamedTuple

from roguelike.ui.window.geometry import Box, Point

SCENE_SIZE = (448, 256)
GROUND = 192
"""The line on which things stand in every scene."""
TITLE_DOORS = tuple(Box(x, GROUND - 88, 80, 88) for x in (88, 184, 280))

_LEAST_SEEN = (304, 160)
_LEAST_FLOOR = 30
"""Rows below that line which even a low box shows, as figures stand and lie on them."""


class ScenePlace(NamedTuple):
    x: int
    y: int
    scale: int

    @property
    def ground(self) -> Point:
        """The middle of the line on which things stand."""
        return self.x + SCENE_SIZE[0] // 2 * self.scale, self.y + GROUND * self.scale

    @property
    def title_doors(self) -> list[Box]:
        scaled = (Box(*(side * self.scale for side in door)) for door in TITLE_DOORS)
        return [door.moved(self.x, self.y) for door in scaled]


def scene_place(box: Box, window: Point) -> ScenePlace:
    """Covers the box, with the ground at most three quarters of the way down it."""
    (width, height), (across, down) = SCENE_SIZE, _LEAST_SEEN
    wanted = min(window[0] // across, window[1] // down)
    covering = max(-(-box.w // width), -(-box.h // height))
    # A window that is taller than wide gets dark bands, rather than lose the scene's sides.
    scale = max(1, wanted, min(covering, box.w // across))
    above = min(box.h * GROUND // height // scale, box.h // scale - _LEAST_FLOOR)
    left, top = (width - box.w // scale) // 2, GROUND - above
    return ScenePlace(box.x - left * scale, box.y - top * scale, scale)
