"""A canvas that proofreads its frame: text that is cut, covered, crowded or faint."""

from itertools import combinations
from typing import NamedTuple

import numpy as np

from roguelike.ui.window.canvas import Canvas
from roguelike.ui.window.font import ELLIPSIS, ink_of
from roguelike.ui.window.geometry import Box


class Written(NamedTuple):
    text: str
    box: Box
    colour: tuple
    ground: np.ndarray


def luminance(colours):
    """As WCAG 2 defines it."""
    share = np.asarray(colours) / 255
    linear = np.where(share <= 0.04045, share / 12.92, ((share + 0.055) / 1.055) ** 2.4)
    return linear @ (0.2126, 0.7152, 0.0722)


def contrast(first, second):
    a, b = luminance(first) + 0.05, luminance(second) + 0.05
    return np.maximum(a / b, b / a)


class ProofCanvas(Canvas):
    def begin(self, theme):
        super().begin(theme)
        self.written, self.spilled = [], []

    def patch(self, box, paint, *looks):
        paint(self, box, *looks)

    def write(self, x, y, line, colour, size):
        box = Box(x, y, ink_of(line, size).shape[1], size)
        if line.strip():
            self.written.append(Written(line, box, colour, self._area(box).copy()))
        super().write(x, y, line, colour, size)

    def text(self, box, text, *arguments, **options):
        first = len(self.written)
        super().text(box, text, *arguments, **options)
        self.spilled += [each for each in self.written[first:] if each.box.overlap(box) != each.box]

    @property
    def words(self):
        """All the text of the top screen."""
        return " ".join(each.text for each in self.written)

    def faults(self):
        found = [f"spills out of its box: {each.text!r}" for each in self.spilled]
        for each in self.written:
            x, y, w, h = each.box
            if each.box.overlap(self.box) != each.box or each.text.endswith(ELLIPSIS):
                found.append(f"cut off: {each.text!r}")
                continue
            ink = ink_of(each.text, h)
            if (self.rgb()[y : y + h, x : x + w][ink] != each.colour).any():
                found.append(f"covered: {each.text!r}")
            ground = np.unique(each.ground[ink]).view(np.uint8).reshape(-1, 4)[:, :3]
            if (contrast(ground, each.colour) < 4.5).any():
                found.append(f"faint: {each.text!r}")
        for first, second in combinations(self.written, 2):
            if first.box.overlap(second.box):
                found.append(f"overlap: {first.text!r} and {second.text!r}")
        buttons = [spot for spot in self.spots if spot.press and spot.tab_stop]
        for first, second in combinations(buttons, 2):
            if first.box.overlap(second.box):
                found.append(f"overlap: buttons {first.name!r} and {second.name!r}")
        outside = [spot for spot in buttons if spot.box.overlap(self.box) != spot.box]
        return found + [f"cut off: button {spot.name!r}" for spot in outside]
