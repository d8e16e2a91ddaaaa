"""Chooses how wide a drawing's tabs are, as editors do not agree on that."""

from typing import NamedTuple

import numpy as np

from roguelike.maps.problems import Findings, Place, UnreadableError
from roguelike.maps.text.drawing import Drawing
from roguelike.maps.text.lines import Line
from roguelike.maps.text.picture import Picture
from roguelike.maps.text.symbols import Symbols

_WIDTHS = (8, 4), (2, 3)
"""Notepad's width and that of most editors come first. The others count only if neither fits."""
_LONGEST_LINE = 5000
_USE_SPACES = "Replace the tabs with spaces."


class _Reading(NamedTuple):
    picture: Picture
    found: Findings
    width: int


def read_drawing(lines: list[Line], symbols: Symbols, found: Findings) -> Picture:
    """A drawing's rooms and doors, with tabs as wide as keeps its columns in line."""
    tabbed = next((line for line in lines if "\t" in line.text), None)
    if tabbed is None:
        return Drawing(lines, found).read(symbols)
    tab = tabbed.at(tabbed.text.index("\t"))
    if any(len(line.text) > _LONGEST_LINE for line in lines):
        raise UnreadableError(
            "the drawing has tabs, and lines too long to try them", _USE_SPACES, tab
        )
    for widths in _WIDTHS:
        fitting = [each for width in widths if (each := _if_in_line(lines, width, symbols))]
        if fitting:
            _require_one_map(fitting[0], fitting[-1], tab)
            for problem in fitting[0].found.problems:
                found.add(problem)
            return fitting[0].picture
    found.warn(tab, "tabs may have put the columns out of line", _USE_SPACES)
    return Drawing(lines, found).read(symbols)


def _if_in_line(lines: list[Line], width: int, symbols: Symbols) -> _Reading | None:
    trial = Findings()
    try:
        drawing = Drawing(lines, trial, width)
        picture = drawing.read(symbols)
    except UnreadableError:
        return None
    return _Reading(picture, trial, width) if drawing.in_line else None


def _require_one_map(one: _Reading, other: _Reading, tab: Place) -> None:
    same_doors = np.array_equal(one.picture.doors, other.picture.doors)
    if not same_doors or one.picture.rooms != other.picture.rooms:
        raise UnreadableError(
            f"the drawing is one map if a tab is {one.width} columns wide, "
            f"and another if it is {other.width}",
            _USE_SPACES,
            tab,
        )
