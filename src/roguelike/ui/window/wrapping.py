"""Fits text into the room there is."""

from functools import lru_cache
from typing import NamedTuple

from roguelike.text.prose import printable
from roguelike.ui.window.tilesets.fonts import HEIGHTS, columns_of

ELLIPSIS = "…"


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
