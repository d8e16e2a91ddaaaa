"""Fonts with letters in any script, and how text is measured, wrapped and fitted in them."""

import unicodedata
from functools import cache, lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from roguelike.shipped import shipped
from roguelike.text.prose import printable
from roguelike.ui.window.toolkit.layers import Tiles, inked
from roguelike.ui.window.toolkit.tilesets.right_to_left import in_drawing_order, joined

SHEET_HEIGHTS = (12, 16, 20, 24, 28, 32)
HEIGHTS = (*SHEET_HEIGHTS, 40, 48)
"""Of a cell, which is half as wide. Past the largest sheet, a smaller one is doubled."""
SHEET_COLUMNS = 64
ELLIPSIS = "…"
DISCS = dict(zip("🅐🅑🅧🅨⊗◎▣◬", "ABXY×○■▲", strict=True))
"""A gamepad's round buttons, each with the letter that is cut out of it."""


@cache
def _places() -> dict[str, int]:
    letters = shipped("assets", "tilesets", "text", "letters.txt").read_text(encoding="utf-8")
    return {letter: place for place, letter in enumerate(letters)}


@cache
def _sheet(height: int) -> NDArray[np.bool_]:
    with Image.open(shipped("assets", "tilesets", "text", f"{height // 2}x{height}.png")) as image:
        return np.asarray(image).reshape(-1, height, SHEET_COLUMNS, height // 2).swapaxes(1, 2)


def letter_ink(letter: str, height: int) -> NDArray[np.bool_]:
    """Which pixels of its cells a letter sets."""
    if height not in SHEET_HEIGHTS:
        return letter_ink(letter, height // 2).repeat(2, 0).repeat(2, 1)
    if letter in DISCS:
        return _disc(letter_ink(DISCS[letter], height))
    if letter in _places():
        return np.array(_sheet(height)[divmod(_places()[letter], SHEET_COLUMNS)])
    from roguelike.ui.window.toolkit.tilesets.unifont import rare_letter

    return rare_letter(letter, height)


def _disc(ink: NDArray[np.bool_]) -> NDArray[np.bool_]:
    """A disc two cells wide, with the ink cut out of its middle."""
    side, (rows, columns) = len(ink), ink.nonzero()
    y, x = np.indices((side, side)) - (side - 1) / 2
    disc = np.asarray(np.hypot(x, y) <= side / 2)
    down, across = ((side - each.min() - each.max() - 1) // 2 for each in (rows, columns))
    disc[rows + down, columns + across] = False
    return disc


def _clusters(text: str) -> list[str]:
    """Each letter with the accents that lie on it."""
    clusters: list[str] = []
    for letter in text:
        category = unicodedata.category(letter)
        if category not in {"Mn", "Me", "Cf"}:
            clusters.append(letter)
        elif clusters and category != "Cf" and not "\ufe00" <= letter <= "\ufe0f":
            clusters[-1] += letter
    return clusters


@lru_cache(maxsize=2048)
def columns_of(text: str) -> int:
    """How many cells a line of text takes, in any font."""
    return len(text) if text.isascii() else sum(map(_columns_of_letter, joined(text)))


@lru_cache(maxsize=4096)
def _columns_of_letter(letter: str) -> int:
    return sum(letter_ink(cluster, 16).shape[1] // 8 for cluster in _clusters(letter))


class Font(Tiles):
    def __init__(self, height: int) -> None:
        super().__init__(height // 2, height)
        self._spelled: dict[str, str] = {}
        for letter in map(chr, range(33, 127)):
            self.tileset[ord(letter)] = inked(letter_ink(letter, height))

    def cells(self, text: str) -> str:
        """Printable text as one character a cell, whose tiles are now in the tileset."""
        if text.isascii():
            return text
        return "".join(map(self._spell, in_drawing_order(_clusters(joined(text)))))

    def _spell(self, cluster: str) -> str:
        if cluster not in self._spelled:
            ink = letter_ink(cluster[0], self.height)
            for accent in cluster[1:]:
                mark = letter_ink(accent, self.height)
                shared = min(ink.shape[1], mark.shape[1])
                ink[:, -shared:] |= mark[:, -shared:]
            if len(cluster) == 1 and cluster in _places():
                self.tileset[ord(cluster)] = inked(ink)
                self._spelled[cluster] = cluster
            else:
                self._spelled[cluster] = "".join(map(chr, self.cut(inked(ink))[0]))
        return self._spelled[cluster]


@cache
def font(height: int) -> Font:
    """The font whose cells are so many pixels high: one of `HEIGHTS`."""
    return Font(height)


def width_of(text: str, size: int) -> int:
    """In pixels, in the font whose cells are `size` high."""
    return columns_of(text) * size // 2


@lru_cache(maxsize=2048)
def wrapped(text: str, width: int, size: int) -> tuple[str, ...]:
    """Lines no wider than `width`, broken at spaces, and inside a word only if it is too long."""
    lines: list[str] = []
    for paragraph in text.split("\n"):
        line: str | None = None
        for word in printable(paragraph).split(" "):
            if line is not None and width_of(f"{line} {word}", size) <= width:
                line += f" {word}"
                continue
            if line is not None:
                lines.append(line)
            line = word
            while len(line) > 1 and width_of(line, size) > width:
                keep = 1
                while width_of(line[: keep + 1], size) <= width:
                    keep += 1
                lines.append(line[:keep])
                line = line[keep:]
        lines.append(line or "")
    return tuple(lines)


class Fitted(NamedTuple):
    lines: tuple[str, ...]
    size: int


@lru_cache(maxsize=2048)
def fitted(text: str, width: int, height: int, largest: int) -> Fitted:
    """The text at the largest size that fits. What fits at none ends in an ellipsis."""
    for size in reversed(HEIGHTS):
        if size <= largest and len(lines := wrapped(text, width, size)) * size <= height:
            return Fitted(lines, size)
    size = HEIGHTS[0]
    lines = wrapped(text, width, size)[: max(1, height // size)]
    return Fitted((*lines[:-1], lines[-1][:-1] + ELLIPSIS), size)
