"""The words of a preview, line by line: its heading, and the key to its marks."""

from collections.abc import Iterable, Iterator, Mapping, Sequence

from roguelike.grid.directions import Cell
from roguelike.text.prose import counted
from roguelike.ui.window.geometry import Box
from roguelike.ui.window.layers import Colour, Fill, Part, moved
from roguelike.ui.window.preview.marks import (
    GOLD,
    INK,
    MOST_LISTED,
    ROUTE,
    SEVERITIES,
    TEXT,
    MarkedMap,
    heat_colour,
    heat_steps,
    label,
    lines_of,
)
from roguelike.ui.window.preview.rooms import is_furnished, is_huge
from roguelike.ui.window.tilesets.art import Art

Line = Sequence[Part]
"""Parts at the top left corner, the last of which reaches furthest."""

_HEIGHT = 20
_LETTER = _HEIGHT // 2
_SIGN = Box(0, 2, 16, 16)
_MOST_NAMED = 60


def heading_lines(title: str, author: str, width: int) -> Iterator[Line]:
    yield from ([label(line, 32, GOLD)] for line in lines_of(title, width // 16))
    if author:
        yield from (
            [label(line, _HEIGHT, TEXT)] for line in lines_of(f"by {author}", width // _LETTER)
        )


def key_lines(art: Art, marked: MarkedMap, width: int) -> Iterator[Line]:
    layout = marked.layout
    kinds = ["start"] * bool(layout.start) + [kind.word for kind in layout.room_counts()]
    yield from _flowed((_kind(art, word) for word in kinds), width)
    held = sorted({name for detail in layout.details.values() for name in detail.contents or ()})
    signs = (_entry([art.fit(marked.pictures.get(name, name), _SIGN)], name) for name in held)
    yield from _flowed(signs, width)
    if marked.route:
        words = f"A winning route, {counted(len(marked.route) - 1, 'step')}."
        yield _swatch(ROUTE, words + " Two arrows: there and back." * (not is_huge(layout)))
    if marked.deaths is not None:
        yield from _flowed(_heat_key(marked.deaths), width)
    if not is_furnished(layout):
        yield from _room_names(marked, width)
    yield from _problem_list(marked, width)


def _kind(art: Art, word: str) -> Line:
    names = ["room empty"] + [f"emblem {word}"] * (word != "empty")
    return _entry([art.fit(name, _SIGN) for name in names], word)


def _heat_key(deaths: Mapping[Cell, int]) -> Iterator[Line]:
    steps = heat_steps(deaths)
    yield [label("Deaths in a room:" if steps else "No hero died.", _HEIGHT, TEXT)]
    for step, least in enumerate(steps):
        most = steps[step + 1] - 1 if step + 1 < len(steps) else max(deaths.values())
        yield _swatch(heat_colour(least, steps), f"{least}-{most}" if most > least else str(least))


def _room_names(marked: MarkedMap, width: int) -> Iterator[Line]:
    """For a map whose rooms are too small to be written on."""
    details = marked.layout.details.items()
    named = [f"{each.name} ({x + 1}, {y + 1})" for (x, y), each in details if each.name]
    if named:
        more = f", and {len(named) - _MOST_NAMED} more" * (len(named) > _MOST_NAMED)
        words = f"Rooms by column and row: {', '.join(named[:_MOST_NAMED])}{more}."
        yield from ([label(line, _HEIGHT, TEXT)] for line in lines_of(words, width // _LETTER))


def _problem_list(marked: MarkedMap, width: int) -> Iterator[Line]:
    for number, problem in enumerate(marked.problems[:MOST_LISTED], 1):
        words = f"{problem.line}:{problem.column}: {problem.severity}: {problem.message}"
        sign: Line = [label(f"{number:>2} ", _HEIGHT, INK, SEVERITIES[problem.severity])]
        for line in lines_of(words[:300], width // _LETTER - 4):
            yield [*sign, label(line, _HEIGHT, TEXT)._replace(x=4 * _LETTER)]
            sign = []
    if (more := len(marked.problems) - MOST_LISTED) > 0:
        yield [label(f"And {more} more: see roguelike check.", _HEIGHT, TEXT)]


def _flowed(entries: Iterable[Line], width: int) -> Iterator[Line]:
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


def _swatch(colour: Colour, words: str) -> Line:
    return _entry([Fill(_SIGN, colour)], words)


def _entry(sign: Line, words: str) -> Line:
    return [*sign, label(words, _HEIGHT, TEXT)._replace(x=_SIGN.w + 6)]
