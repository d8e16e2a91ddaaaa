"""Tells from what the window shows that each game is drawn in each of our tilesets."""

from collections.abc import Callable, Sequence
from operator import ne

from release.playing import GAMES, opening
from release.steps import expect

# A tileset redraws the room, and leaves the panels. One that is refused dims all behind a dialog.
_LEAST_CHANGE, _MOST_CHANGE = 0.1, 0.8


def check_tilesets(draw: Callable[[str, Sequence[str]], bytes]) -> None:
    """`draw` takes a picture's name and the game's arguments, and gives the window's pixels."""
    for game in GAMES:
        pixel, glyphs = (
            draw(f"{game}-{tileset}", (*opening(game), "--tileset", tileset))
            for tileset in ("pixel", "glyphs")
        )
        change = sum(map(ne, pixel, glyphs)) / len(pixel)
        expect(
            _LEAST_CHANGE < change < _MOST_CHANGE,
            f"The glyphs tileset changes {change:.0%} of the picture of {game}.",
        )
