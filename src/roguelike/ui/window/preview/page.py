"""Writes a map's preview as a PNG: its title, its rooms, and a key to all that is marked."""

import os
from collections.abc import Iterable, Mapping
from contextlib import suppress
from pathlib import Path

from PIL import Image

from roguelike.errors import GameError
from roguelike.grid.directions import Cell
from roguelike.maps.problems import MapError, Report
from roguelike.modes.maps import placeables_of, winning_route
from roguelike.text.prose import printable
from roguelike.ui.window.geometry import Box, Point
from roguelike.ui.window.layers import Group, Part, moved
from roguelike.ui.window.preview import overlay, rooms
from roguelike.ui.window.preview.key import Line, heading_lines, key_lines
from roguelike.ui.window.preview.marks import MarkedMap
from roguelike.ui.window.renderer import offscreen
from roguelike.ui.window.tilesets.art import Art
from roguelike.ui.window.world.rooms import RoomGrid

_MARGIN = 16
_NARROWEST = 720
_STRIP = 512
"""The picture is drawn so many rows at a time, to spare memory."""


def preview_png(
    report: Report, path: str | os.PathLike[str], deaths: Mapping[Cell, int] | None = None
) -> None:
    """With `deaths`, rooms glow by how many heroes fell in them."""
    if (layout := report.sketch) is None:
        raise MapError(report)
    _refuse_to_replace_other_files(Path(path))
    route = winning_route(layout) if report.ok else []
    pictures = {each.name: getattr(each.entry, "tile", "riddle") for each in placeables_of(layout)}
    marked = MarkedMap(layout, route, report.problems, deaths, pictures)
    image = _drawn(*_page(marked, layout.title or Path(report.file).name))
    try:
        image.save(path, "PNG", compress_level=3 if rooms.is_huge(layout) else 9)
    except (OSError, ValueError) as error:
        cause = getattr(error, "strerror", None) or "its name is not valid"
        raise GameError(f"{printable(os.fspath(path))} cannot be written: {cause}.") from None


def _refuse_to_replace_other_files(path: Path) -> None:
    """An earlier picture may go, but a slip of the hand must not cost anyone their map."""
    with suppress(OSError, ValueError):
        if path.suffix.lower() != ".png" and path.is_file() and path.stat().st_size:
            name = printable(str(path))
            raise GameError(f"{name} exists and is no PNG. Give the picture a name ending in .png.")


def _page(marked: MarkedMap, title: str) -> tuple[list[Part], Point]:
    art, layout, pitch = Art(), marked.layout, rooms.room_pitch(marked.layout)
    width = max(_NARROWEST, layout.width * pitch[0])
    # Text grows with the picture, so that it is still legible when all of it is in view.
    zoom = 1 + width // 2000
    margin = _MARGIN * zoom
    heading = _text(heading_lines(title, layout.author, width // zoom), width, zoom)
    key = _text(key_lines(art, marked, width // zoom), width, zoom)
    chart = Box(margin, 2 * margin + heading.box.h, width, layout.height * pitch[1])
    grid = RoomGrid(chart.centred(layout.width * pitch[0], chart.h)[:2], pitch)
    parts = [moved(heading, margin, margin), moved(key, margin, chart.bottom + margin)]
    furnished = rooms.is_furnished(layout)
    parts += (rooms.furnished_rooms if furnished else rooms.tiled_rooms)(art, marked, grid)
    parts += overlay.heat(marked, grid)
    parts += rooms.room_contents(art, marked, grid) if furnished else ()
    parts += overlay.route_arrows(art, marked, grid)
    parts += overlay.numbers_and_problems(marked, grid)
    return parts, (width + 2 * margin, chart.bottom + key.box.h + 2 * margin)


def _text(lines: Iterable[Line], width: int, zoom: int) -> Group:
    parts: list[Part] = []
    y = 0
    for line in lines:
        parts += [moved(part, 0, y) for part in line]
        y += line[-1].box.h + 4
    return Group(tuple(parts), (width // zoom, max(1, y)), scale=zoom)


def _drawn(parts: list[Part], size: Point) -> Image.Image:
    image = Image.new("RGB", size)
    with offscreen((size[0], _STRIP)) as renderer:
        for top in range(0, size[1], _STRIP):
            strip = Box(0, top, size[0], _STRIP)
            frame = [moved(part, 0, -top) for part in parts if part.box.overlap(strip)]
            image.paste(Image.fromarray(renderer.picture(frame)), (0, top))
    return image
