"""What a map file says of itself, read without its rooms, for listing many maps at once."""

from pathlib import Path
from typing import NamedTuple

from roguelike.maps.files import read_text
from roguelike.maps.formats import read_header
from roguelike.maps.problems import UnreadableError
from roguelike.maps.rules import Games


class Skim(NamedTuple):
    mode: str = ""
    """No game's name, if the file is unreadable or names an unknown game."""
    title: str = ""
    author: str = ""
    has_story: bool = False
    size: int = 0
    """In characters."""


def skim(path: Path, games: Games) -> Skim:
    """A bad file never makes this raise. Nor does a good header mean that the map is good."""
    try:
        text = read_text(path)
        header = read_header(text, games)
    except UnreadableError:
        return Skim()
    said = header.values
    return Skim(
        header.mode, said.get("title", ""), said.get("author", ""), "intro" in said, len(text)
    )
