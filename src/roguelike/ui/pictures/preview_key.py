"""The words of a map's preview, drawn line by line: its heading, and the key to its marks."""

from collections.abc import Iterator, Mapping

import numpy as np

from roguelike.grid.directions import Cell
from roguelike.grid.layout import Layout
from roguelike.maps.problems import Problem, Report
from roguelike.prose import counted
from roguelike.ui.pictures.palette import CLEAR, GOLD, INK, STEEL
from roguelike.ui.pictures.preview_map import MARKS, ROUTE, heat_colour, heat_steps
from roguelike.ui.pictures.sheet import Drawing, drawing
from roguelike.ui.window.font import ink_of, wrapped

MOST_LISTED = 20
_TEXT = STEEL[4]


def heading_lines(title: str, author: str, width: int) -> list[Drawing]:
    lines = _paragraph(title, width, 24, GOLD[2])
    return lines + _paragraph(f"by {author}", width, 16, _TEXT) if author else lines


def key_lines(
    report: Report, layout: Layout, route: list[Cell], deaths: Mapping[Cell, int] | None, width: int
) -> list[Drawing]:
    lines = list(_flowed(list(_kinds(layout)), width))
    if route:
        words = f"A winning route, {counted(len(route) - 1, 'step')}. Two lanes: there and back."
        lines.append(_entry(_swatch(ROUTE), words))
    if deaths is not None:
        lines += _flowed(list(_heat_key(deaths)), width)
    return [*lines, *_problem_list(report.problems, width)]


def _kinds(layout: Layout) -> Iterator[Drawing]:
    for word in ["start"] * bool(layout.start) + [kind.word for kind in layout.room_counts()]:
        yield _entry(drawing(f"room {word}"), word)


def _heat_key(deaths: Mapping[Cell, int]) -> Iterator[Drawing]:
    steps = heat_steps(deaths)
    yield _text("Deaths in a room:" if steps else "No hero died.", 16, _TEXT)
    for step, least in enumerate(steps):
        most = steps[step + 1] - 1 if step + 1 < len(steps) else max(deaths.values())
        span = f"{least}-{most}" if most > least else str(least)
        yield _entry(_swatch(heat_colour(step, steps)), span)


def _problem_list(problems: tuple[Problem, ...], width: int) -> Iterator[Drawing]:
    for number, problem in enumerate(problems[:MOST_LISTED], 1):
        words = f"{problem.line}:{problem.column}: {problem.severity}: {problem.message}"
        first, *rest = _paragraph(words[:300], width - 32, 16, _TEXT)
        yield np.hstack(
            [tag(f"{number:>2} ", INK, MARKS[problem.severity], 16)[:, :24], _gap(8), first]
        )
        yield from (np.hstack([_gap(32), line]) for line in rest)
    if len(problems) > MOST_LISTED:
        yield _text(f"And {len(problems) - MOST_LISTED} more: see roguelike check.", 16, _TEXT)


def _flowed(entries: list[Drawing], width: int) -> Iterator[Drawing]:
    """Entries side by side, on as many lines as they need."""
    line = _gap(0)
    for entry in entries:
        if line.shape[1] + entry.shape[1] > width:
            yield line
            line = _gap(0)
        line = np.hstack([line, entry, _gap(16)])
    yield line


def _entry(sign: Drawing, words: str) -> Drawing:
    return np.hstack([sign, _gap(6), _text(words, 16, _TEXT)])


def _paragraph(words: str, width: int, size: int, colour: int) -> list[Drawing]:
    return [_text(line, size, colour) for line in wrapped(words, width, size)]


def _text(words: str, size: int, colour: int) -> Drawing:
    return np.where(ink_of(words, size), colour, CLEAR).astype(np.uint8)


def tag(words: str, colour: int, ground: int, size: int) -> Drawing:
    return np.where(np.pad(ink_of(words, size), ((0, 0), (2, 2))), colour, ground).astype(np.uint8)


def _swatch(colour: int) -> Drawing:
    return np.full((16, 16), colour, np.uint8)


def _gap(width: int) -> Drawing:
    return np.full((16, width), CLEAR, np.uint8)
