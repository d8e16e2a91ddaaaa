"""A frame that proofreads itself: text that is cut, covered, crowded or faint."""

import atexit
from contextlib import ExitStack
from functools import cache, lru_cache
from typing import NamedTuple

import numpy as np

from roguelike.ui.window.toolkit.frame import Frame
from roguelike.ui.window.toolkit.geometry import Box
from roguelike.ui.window.toolkit.layers import WHITE, Layer
from roguelike.ui.window.toolkit.renderer import offscreen
from roguelike.ui.window.toolkit.tilesets.fonts import ELLIPSIS


class Written(NamedTuple):
    text: str
    box: Box
    colour: tuple
    layer: Layer


_open_renderers = ExitStack()
atexit.register(_open_renderers.close)


@cache
def _renderer(size):
    """Kept from frame to frame as a window's is, since a first frame takes far longer."""
    return _open_renderers.enter_context(offscreen(size))


def close_renderers():
    _renderer.cache_clear()
    _open_renderers.close()


def rendered(frame):
    return _renderer(frame.box[2:]).picture(frame.parts)


@lru_cache(maxsize=4096)
def _tile_ink(tiles, code):
    if code == ord(" "):
        return np.zeros((tiles.height, tiles.width), bool)
    return tiles.tileset[code][..., 3] > 0


def ink_of(layer):
    """Which pixels a line's console sets, by the tiles that tcod holds for it."""
    return np.hstack([_tile_ink(layer.tiles, code) for code in layer.console.ch[0].tolist()])


_SHARES = np.arange(256) / 255
_LINEAR = np.where(_SHARES <= 0.04045, _SHARES / 12.92, ((_SHARES + 0.055) / 1.055) ** 2.4)


def luminance(colours):
    """As WCAG 2 defines it."""
    return _LINEAR[np.asarray(colours)] @ (0.2126, 0.7152, 0.0722)


def contrast(first, second):
    a, b = luminance(first) + 0.05, luminance(second) + 0.05
    return np.maximum(a / b, b / a)


def _overlapping(things):
    """Each pair of them whose boxes overlap."""
    things = sorted(things, key=lambda each: each.box.y)
    for at, first in enumerate(things, 1):
        for second in things[at:]:
            if second.box.y >= first.box.bottom:
                break
            if first.box.overlap(second.box):
                yield first, second


class ProofFrame(Frame):
    def begin(self, theme, art):
        super().begin(theme, art)
        self.written, self.spilled = [], []

    def group(self, box, ground, draw, *looks):
        self.fill(box, ground)
        draw(self, box, *looks)

    def write(self, x, y, line, colour, size, tint=WHITE):
        super().write(x, y, line, colour, size, tint)
        if line.strip():
            colour = tuple(own * share // 255 for own, share in zip(colour, tint, strict=True))
            self.written.append(Written(line, self.parts[-1].box, colour, self.parts[-1]))

    def rgb(self):
        return rendered(self)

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
        text = {id(each.layer) for each in self.written}
        whole = self.rgb()
        bare = _renderer(self.box[2:]).picture([e for e in self.parts if id(e) not in text])
        for each in self.written:
            x, y, w, h = each.box
            if each.box.overlap(self.box) != each.box or each.text.endswith(ELLIPSIS):
                found.append(f"cut off: {each.text!r}")
                continue
            ink = ink_of(each.layer)
            # SDL may round a tint either way.
            if (abs(whole[y : y + h, x : x + w][ink] - np.array(each.colour)) > 1).any():
                found.append(f"covered: {each.text!r}")
            ground = bare[y : y + h, x : x + w][ink]
            if (contrast(ground, each.colour) < 4.5).any():
                found.append(f"faint: {each.text!r}")
        for first, second in _overlapping(self.written):
            found.append(f"overlap: {first.text!r} and {second.text!r}")
        buttons = [spot for spot in self.hotspots if spot.press and spot.tab_stop]
        for first, second in _overlapping(buttons):
            found.append(f"overlap: buttons {first.name!r} and {second.name!r}")
        outside = [spot for spot in buttons if spot.box.overlap(self.box) != spot.box]
        return found + [f"cut off: button {spot.name!r}" for spot in outside]
