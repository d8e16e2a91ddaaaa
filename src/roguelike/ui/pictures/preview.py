"""A map's preview as a PNG: its title, the map in our tiles, and a key to all that is marked."""

import os
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

import numpy as np
from PIL import Image

from roguelike.errors import GameError
from roguelike.grid.directions import Cell
from roguelike.grid.layout import Layout
from roguelike.maps.problems import MapError, Report
from roguelike.modes.maps import winning_route
from roguelike.prose import printable
from roguelike.ui.pictures.palette import CLEAR, COLOURS, INK, STEEL
from roguelike.ui.pictures.preview_key import MOST_LISTED, heading_lines, key_lines, tag
from roguelike.ui.pictures.preview_map import CELL, GAP, MARKS, is_large, map_drawing, mark_problem
from roguelike.ui.pictures.sheet import Drawing

_MARGIN = 16
_NARROWEST = 560


def preview_png(
    report: Report, path: str | os.PathLike[str], deaths: Mapping[Cell, int] | None = None
) -> None:
    """Writes the picture. With `deaths`, rooms glow by how many heroes fell in them."""
    if report.sketch is None:
        raise MapError(report)
    _refuse_to_replace_other_files(Path(path))
    image = Image.fromarray(_page(report, report.sketch, deaths))
    image.putpalette([channel for colour in COLOURS for channel in colour])
    try:
        image.save(path, "PNG")
    except (OSError, ValueError) as error:
        cause = getattr(error, "strerror", None) or "its name is not valid"
        raise GameError(f"{printable(os.fspath(path))} cannot be written: {cause}.") from None


def _refuse_to_replace_other_files(path: Path) -> None:
    """An earlier picture may go, but a slip of the hand must not cost anyone their map."""
    with suppress(OSError, ValueError):
        if path.suffix.lower() != ".png" and path.is_file() and path.stat().st_size:
            name = printable(str(path))
            raise GameError(f"{name} exists and is no PNG. Give the picture a name ending in .png.")


def _page(report: Report, layout: Layout, deaths: Mapping[Cell, int] | None) -> Drawing:
    route = winning_route(layout) if report.ok else []
    chart = _chart(report, layout, route, deaths or {})
    width = max(_NARROWEST, chart.shape[1])
    # Text grows with the picture, so that it is still legible when all of it is in view.
    zoom = 1 + width // 1600
    inner = width // zoom
    title = layout.title or Path(report.file).name
    key = key_lines(report, layout, route, deaths, inner)
    margin = _MARGIN * zoom
    blocks = [
        *(_enlarged(each, zoom) for each in heading_lines(title, layout.author, inner)),
        np.pad(chart, ((margin, margin), ((width - chart.shape[1]) // 2, 0))),
        *(_enlarged(np.pad(each, ((0, 4), (0, 0))), zoom) for each in key),
    ]
    page = np.full((sum(map(len, blocks)) + 2 * margin, width + 2 * margin), INK, np.uint8)
    y = margin
    for block in blocks:
        _stamp(page, block, margin, y)
        y += len(block)
    return page


def _chart(
    report: Report, layout: Layout, route: list[Cell], deaths: Mapping[Cell, int]
) -> Drawing:
    chart = map_drawing(layout, route, deaths)
    for problem in sorted(report.problems, key=lambda problem: problem.severity == "error"):
        if problem.cell:
            mark_problem(chart, problem.cell, problem.severity)
    scale = 1 if is_large(layout) else 3 if max(layout.width, layout.height) <= 12 else 2
    chart = _enlarged(chart, scale)
    for (x, y), count in deaths.items() if scale > 1 else ():
        if count:
            label = tag(str(count), STEEL[5], INK, 4 * scale + 4)
            right, bottom = (((each + 1) * CELL - GAP + 2) * scale for each in (x, y))
            _stamp(chart, label, max(0, right - label.shape[1]), bottom - len(label))
    for number, problem in reversed(list(enumerate(report.problems[:MOST_LISTED], 1))):
        if problem.cell:
            x, y = (each * CELL * scale for each in problem.cell)
            _stamp(
                chart,
                tag(str(number), INK, MARKS[problem.severity], 16 if scale > 1 else 12),
                x,
                y,
            )
    return chart


def _enlarged(picture: Drawing, times: int) -> Drawing:
    return picture if times == 1 else picture.repeat(times, 0).repeat(times, 1)


def _stamp(onto: Drawing, picture: Drawing, x: int, y: int) -> None:
    area = onto[y : y + picture.shape[0], x : x + picture.shape[1]]
    picture = picture[: area.shape[0], : area.shape[1]]
    np.copyto(area, picture, where=picture != CLEAR)
