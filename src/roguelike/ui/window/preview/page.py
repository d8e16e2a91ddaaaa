"""Writes a map's preview as a PNG: its title, its rooms, and a key to its marks."""

import os
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from pathlib import Path

from PIL import Image

from roguelike.errors import GameError
from roguelike.grid.directions import Cell
from roguelike.grid.layout import column_and_row
from roguelike.maps.problems import MapError, Report
from roguelike.modes.maps import needs_of, placeables_of, winning_route
from roguelike.text.prose import counted, printable
from roguelike.ui.window.preview import rooms
from roguelike.ui.window.preview.rooms import GOLD, INK, TEXT, MarkedMap, label, lines_of
from roguelike.ui.window.toolkit.geometry import Box, Point
from roguelike.ui.window.toolkit.layers import Colour, Fill, Group, Part, moved
from roguelike.ui.window.toolkit.renderer import offscreen
from roguelike.ui.window.toolkit.tilesets.art import Art
from roguelike.ui.window.world.rooms import RoomGrid

_TextLine = Sequence[Part]
"""Parts at the top left corner, the last of which reaches furthest."""

_MARGIN = 16
_NARROWEST = 720
_STRIP = 512
"""The picture is drawn so many rows at a time, to spare memory."""
_HEIGHT = 20
_LETTER = _HEIGHT // 2
_SIGN = Box(0, 2, 16, 16)
_MOST_NAMED = 60
_FLOOR_NAME = 32


def preview_png(
    report: Report, path: str | os.PathLike[str], deaths: Mapping[Cell, int] | None = None
) -> None:
    """With `deaths`, rooms glow by how many heroes fell in them."""
    if (layout := report.sketch) is None:
        raise MapError(report)
    _refuse_to_replace_other_files(Path(path))
    route = winning_route(layout) if report.ok else []
    pictures = {each.name: getattr(each.entry, "tile", "riddle") for each in placeables_of(layout)}
    needs = needs_of(layout) if report.ok else []
    marked = MarkedMap(layout, route, report.problems, deaths, pictures, needs)
    image = _drawn(*_page(marked, layout.title or Path(report.file).name))
    try:
        image.save(path, "PNG", compress_level=3 if rooms.is_huge(layout) else 9)
    except (OSError, ValueError) as error:
        cause = getattr(error, "strerror", None) or "its name is not valid"
        raise GameError(f"{printable(os.fspath(path))} cannot be written: {cause}.") from None


def _refuse_to_replace_other_files(path: Path) -> None:
    """An earlier picture may be overwritten, but a mistyped name must not destroy a map."""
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
    heading = _text(_heading_lines(title, layout.author, width // zoom), width, zoom)
    key = _text(_key_lines(art, marked, width // zoom), width, zoom)
    top = 2 * margin + heading.box.h + (_FLOOR_NAME if layout.floors else 0)
    chart = Box(margin, top, width, layout.height * pitch[1])
    # Floors stand at the left, where the longest name has the whole width.
    rooms_box = chart if layout.floors else chart.centred(layout.width * pitch[0], chart.h)
    grid = RoomGrid(rooms_box[:2], pitch)
    parts = [moved(heading, margin, margin), moved(key, margin, chart.bottom + margin)]
    furnished = rooms.is_furnished(layout)
    parts += (rooms.furnished_rooms if furnished else rooms.tiled_rooms)(art, marked, grid)
    parts += rooms.heat(marked, grid)
    parts += rooms.room_contents(art, marked, grid) if furnished else ()
    parts += rooms.route_arrows(art, marked, grid)
    parts += rooms.floors_and_stairs(marked, grid)
    parts += rooms.numbers_and_problems(marked, grid)
    return parts, (width + 2 * margin, chart.bottom + key.box.h + 2 * margin)


def _text(lines: Iterable[_TextLine], width: int, zoom: int) -> Group:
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


def _heading_lines(title: str, author: str, width: int) -> Iterator[_TextLine]:
    yield from ([label(line, 32, GOLD)] for line in lines_of(title, width // 16))
    if author:
        yield from _paragraph(f"by {author}", width)


def _paragraph(text: str, width: int) -> Iterator[_TextLine]:
    return ([label(line, _HEIGHT, TEXT)] for line in lines_of(text, width // _LETTER))


def _key_lines(art: Art, marked: MarkedMap, width: int) -> Iterator[_TextLine]:
    layout = marked.layout
    kinds = (["start"] if layout.start else []) + [kind.word for kind in layout.room_counts()]
    kinds += [f"stair {way}" for way in sorted(set(layout.stair_words.values()))]
    yield from _flowed((_kind(art, word) for word in kinds), width)
    held = sorted({name for detail in layout.details.values() for name in detail.contents or ()})
    signs = (_entry([art.fit(marked.pictures.get(name, name), _SIGN)], name) for name in held)
    yield from _flowed(signs, width)
    if layout.stairs and not rooms.is_huge(layout):
        yield [label("The two ends of a stair have the same letter.", _HEIGHT, TEXT)]
    for need in marked.needs:
        yield from _paragraph(need, width)
    if marked.route:
        words = f"A winning route, {counted(len(marked.route) - 1, 'step')}."
        yield _swatch(
            rooms.ROUTE, words if rooms.is_huge(layout) else f"{words} Two arrows: there and back."
        )
    if marked.deaths is not None:
        yield from _flowed(_heat_key(marked.deaths), width)
    if not rooms.is_furnished(layout):
        yield from _room_names(marked, width)
    yield from _problem_list(marked, width)


def _kind(art: Art, word: str) -> _TextLine:
    names = ["room empty"] if word == "empty" else ["room empty", f"emblem {word}"]
    return _entry([art.fit(name, _SIGN) for name in names], word)


def _heat_key(deaths: Mapping[Cell, int]) -> Iterator[_TextLine]:
    steps = rooms.heat_steps(deaths)
    yield [label("Deaths in a room:" if steps else "No hero died.", _HEIGHT, TEXT)]
    for step, least in enumerate(steps):
        most = steps[step + 1] - 1 if step + 1 < len(steps) else max(deaths.values())
        yield _swatch(
            rooms.heat_colour(least, steps), f"{least}-{most}" if most > least else str(least)
        )


def _room_names(marked: MarkedMap, width: int) -> Iterator[_TextLine]:
    """For a map whose rooms are too small to be written on."""
    layout, named = marked.layout, []
    for cell, detail in layout.details.items():
        place = filter(None, (*column_and_row(layout.floors, cell), layout.floor_name(cell)))
        named += [f"{detail.name} ({', '.join(map(str, place))})"] if detail.name else []
    if named:
        more = f", and {len(named) - _MOST_NAMED} more" if len(named) > _MOST_NAMED else ""
        words = f"Rooms by column and row: {', '.join(named[:_MOST_NAMED])}{more}."
        yield from _paragraph(words, width)


def _problem_list(marked: MarkedMap, width: int) -> Iterator[_TextLine]:
    for number, problem in enumerate(marked.problems[: rooms.MOST_LISTED], 1):
        words = f"{problem.line}:{problem.column}: {problem.severity}: {problem.message}"
        sign: _TextLine = [label(f"{number:>2} ", _HEIGHT, INK, rooms.SEVERITIES[problem.severity])]
        for line in lines_of(words[:300], width // _LETTER - 4):
            yield [*sign, label(line, _HEIGHT, TEXT)._replace(x=4 * _LETTER)]
            sign = []
    if (more := len(marked.problems) - rooms.MOST_LISTED) > 0:
        yield [label(f"And {more} more: see roguelike check.", _HEIGHT, TEXT)]


def _flowed(entries: Iterable[_TextLine], width: int) -> Iterator[_TextLine]:
    """Entries side by side, on as many lines as they need."""
    line: list[Part] = []
    for entry in entries:
        x = line[-1].box.right + 2 * _LETTER if line else 0
        if line and x + entry[-1].box.right > width:
            yield line
            line, x = [], 0
        line += [moved(part, x, 0) for part in entry]
    if line:
        yield line


def _swatch(colour: Colour, words: str) -> _TextLine:
    return _entry([Fill(_SIGN, colour)], words)


def _entry(sign: _TextLine, words: str) -> _TextLine:
    return [*sign, label(words, _HEIGHT, TEXT)._replace(x=_SIGN.w + 6)]
