"""Chooses how wide a drawing's tabs are, as editors do not agree on that."""

from typing import NamedTuple

import numpy as np

from roguelike.maps.problems import Findings, Place, UnreadableError
from roguelike.maps.text.drawing import Drawing
from roguelike.maps.text.lines import Line
from roguelike.maps.text.picture import Picture
from roguelike.maps.text.slips import report_faults
from roguelike.maps.text.symbols import Symbols

_WIDTHS = (8, 4), (2, 3)
"""Notepad's width and that of most editors come first. The others count only if neither fits."""
_LONGEST_LINE = 5000
_USE_SPACES = "Replace the tabs with spaces."


class _Reading(NamedTuple):
    picture: Picture
    drawing: Drawing


def read_drawing(lines: list[Line], symbols: Symbols, lost: set[int], found: Findings) -> Picture:
    """A drawing's rooms and doors. `lost` has the numbers of lines that were left out of it."""
    picture, drawing = _best_reading(lines, symbols, found)
    report_faults(drawing, symbols, lost, found)
    return picture


def _reading(lines: list[Line], symbols: Symbols, width: int = 8) -> _Reading:
    drawing = Drawing(lines, width)
    return _Reading(drawing.read(symbols), drawing)


def _best_reading(lines: list[Line], symbols: Symbols, found: Findings) -> _Reading:
    """With tabs as wide as keeps the columns in line."""
    tabbed = next((line for line in lines if "\t" in line.text), None)
    if tabbed is None:
        return _reading(lines, symbols)
    tab = tabbed.at(tabbed.text.index("\t"))
    if any(len(line.text) > _LONGEST_LINE for line in lines):
        raise UnreadableError(
            "the drawing has tabs, and lines too long to try them", _USE_SPACES, tab
        )
    for widths in _WIDTHS:
        fitting = [each for width in widths if (each := _if_in_line(lines, width, symbols))]
        if fitting:
            _require_one_map(fitting[0], fitting[-1], tab)
            return fitting[0]
    found.warn(tab, "tabs may have put the columns out of line", _USE_SPACES)
    return _reading(lines, symbols)


def _if_in_line(lines: list[Line], width: int, symbols: Symbols) -> _Reading | None:
    try:
        reading = _reading(lines, symbols, width)
    except UnreadableError:
        return None
    return reading if reading.drawing.in_line else None


def _require_one_map(one: _Reading, other: _Reading, tab: Place) -> None:
    same_doors = np.array_equal(one.picture.doors, other.picture.doors)
    if not same_doors or one.picture.rooms != other.picture.rooms:
        raise UnreadableError(
            f"the drawing is one map if a tab is {one.drawing.tab} columns wide, "
            f"and another if it is {other.drawing.tab}",
            _USE_SPACES,
            tab,
        )
