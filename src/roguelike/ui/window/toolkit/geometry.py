"""Rectangles, and how large everything is drawn in a window of a given size."""

from typing import NamedTuple

SMALLEST = (960, 540)
DEFAULT = (1280, 672)
"""Fits a 1366 x 768 screen together with a title bar and a task bar."""
_LEAST_UNITS = (120, 66)
"""Every screen is laid out to fit in this many units, a unit being the width of a letter."""
_USUAL_FROM = {8: SMALLEST, 10: (1200, 660), 12: (1536, 864)}
"""Each unit, and the least frame in which it is the usual one."""
_LEAST_ENLARGED = (1440, 810)
"""Unless the player asks for large text, no smaller frame is enlarged to fill a window."""

Point = tuple[int, int]


class Box(NamedTuple):
    """A rectangle of pixels. Methods take fractions, and round them down."""

    x: int
    y: int
    w: int
    h: int

    @property
    def right(self) -> int:
        return self.x + self.w

    @property
    def bottom(self) -> int:
        return self.y + self.h

    @property
    def middle(self) -> Point:
        return self.x + self.w // 2, self.y + self.h // 2

    def holds(self, point: Point) -> bool:
        return self.x <= point[0] < self.x + self.w and self.y <= point[1] < self.y + self.h

    def points(self) -> list[Point]:
        """All that it holds, row by row."""
        return [(x, y) for y in range(self.y, self.bottom) for x in range(self.x, self.right)]

    def moved(self, dx: float, dy: float) -> "Box":
        return Box(self.x + int(dx), self.y + int(dy), self.w, self.h)

    def inset(self, across: float, down: float | None = None) -> "Box":
        dx, dy = int(across), int(across if down is None else down)
        return Box(self.x + dx, self.y + dy, self.w - 2 * dx, self.h - 2 * dy)

    def centred(self, w: float, h: float) -> "Box":
        """A box of that size with the same middle."""
        return Box(self.x + (self.w - int(w)) // 2, self.y + (self.h - int(h)) // 2, int(w), int(h))

    def within(self, other: "Box") -> "Box":
        """Moved as little as it takes to lie inside the other."""
        x = max(other.x, min(self.x, other.right - self.w))
        return Box(x, max(other.y, min(self.y, other.bottom - self.h)), self.w, self.h)

    def overlap(self, other: "Box") -> "Box | None":
        x, y = max(self.x, other.x), max(self.y, other.y)
        w, h = min(self.right, other.right) - x, min(self.bottom, other.bottom) - y
        return Box(x, y, w, h) if w > 0 and h > 0 else None

    def cut_top(self, size: float, gap: float = 0) -> tuple["Box", "Box"]:
        """The strip at the top, and what is left beyond the gap. So too for the other sides."""
        x, y, w, h = self
        used = int(size) + int(gap)
        return Box(x, y, w, int(size)), Box(x, y + used, w, h - used)

    def cut_bottom(self, size: float, gap: float = 0) -> tuple["Box", "Box"]:
        x, y, w, h = self
        return Box(x, y + h - int(size), w, int(size)), Box(x, y, w, h - int(size) - int(gap))

    def cut_left(self, size: float, gap: float = 0) -> tuple["Box", "Box"]:
        x, y, w, h = self
        used = int(size) + int(gap)
        return Box(x, y, int(size), h), Box(x + used, y, w - used, h)

    def cut_right(self, size: float, gap: float = 0) -> tuple["Box", "Box"]:
        x, y, w, h = self
        return Box(x + w - int(size), y, int(size), h), Box(x, y, w - int(size) - int(gap), h)

    def grid(self, columns: int, rows: int, gap: float = 0) -> list["Box"]:
        """Equal cells, row by row."""
        space = int(gap)
        across, down = (self.w + space) // columns, (self.h + space) // rows
        return [
            Box(self.x + column * across, self.y + row * down, across - space, down - space)
            for row in range(rows)
            for column in range(columns)
        ]


class Zoom(NamedTuple):
    """A frame that fills a window when each of its pixels is drawn `scale` times as large."""

    width: int
    height: int
    unit: int
    scale: int


def zoom_for(width: int, height: int, text_size: int = 0) -> Zoom:
    """The lettering for a window of so many pixels, `text_size` steps above the usual one.

    It is never so large that a screen would not fit.
    """
    # A tiling desktop may ignore the window's least size. The picture is then shrunk to fit.
    width, height = max(width, SMALLEST[0]), max(height, SMALLEST[1])
    scale = max(1, min(width // _LEAST_ENLARGED[0], height // _LEAST_ENLARGED[1]))
    usual = scale * max(
        unit for unit, (w, h) in _USUAL_FROM.items() if w * scale <= width and h * scale <= height
    )
    widest = min(width // _LEAST_UNITS[0], height // _LEAST_UNITS[1])
    # By the width of a letter in the window's own pixels. Of two ways to one width, the finer wins.
    choices = {
        unit * times: Zoom(width // times, height // times, unit, times)
        for unit in _USUAL_FROM
        for times in range(1, widest // unit + 1)
    }
    widths = sorted(choices)
    return choices[widths[max(0, min(widths.index(usual) + text_size, len(widths) - 1))]]
