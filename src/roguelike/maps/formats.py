"""Tells a text map from a Tiled map by what the file holds, whatever it is called."""

import re
from pathlib import Path

from roguelike.maps.draft import Draft
from roguelike.maps.files import SAVE_FROM_TILED, not_a_map, read_text
from roguelike.maps.header import Header
from roguelike.maps.problems import Findings, UnreadableError
from roguelike.maps.rules import Games
from roguelike.maps.text.reader import read_text_header, read_text_map

_XML_OR_JSON = re.compile(
    r"""\s*+(?://.*+\s*+)?+
           (?: <[?!] | <[\w:]++(?:\s++[\w:]++=|/?>\s*+(?:<|\Z)) | <map\b
              | \{\s*+(?:["}]|\Z)
              | \[\s*+(?:["{]|]\s*+\Z|\[(?!\s*+[^\W\d])|-?\d++\s*+(?:,|]\s*+\Z)|\Z)
              | (?:null|true|false|-?\d[\d.]++|"[^"]*+")\s*+\Z )""",
    re.VERBOSE,
)
_FENCE = re.compile(r"^```\w*+$", re.MULTILINE)
_OTHER_EXPORTS = {
    "CSV": re.compile(r"\s*+-?\d++(?:,-?\d++)++\n[-\d,\s]++\Z"),
    "GameMaker": re.compile(r'\s*+\{(?s:.*)"resourceType": ?"GMRoom"'),
    "Lua": re.compile(r"\s*+return\s*+\{"),
    "JavaScript": re.compile(r"\s*+\(function\("),
}


def read_map(path: Path, games: Games, found: Findings) -> Draft:
    """The map in a file of either format."""
    text = read_text(path)
    if tiled := _as_tiled(text):
        # Imported here to keep the XML parser out of the game's start.
        from roguelike.maps.tiled.reader import read_tiled_map

        return read_tiled_map(tiled, path.parent, games, found)
    return read_text_map(text, games, found)


def read_header(text: str, games: Games) -> Header:
    """Only the header of a map of either format, with no word of its faults."""
    if tiled := _as_tiled(text):
        from roguelike.maps.tiled.reader import read_tiled_header

        return read_tiled_header(tiled, games)
    return read_text_header(text, games)


def _as_tiled(text: str) -> str | None:
    """The XML or JSON, or `None` for a text map. What can be neither is refused."""
    if not text.strip():
        raise UnreadableError(
            "the file is empty", "Draw rooms joined by doors, and save. The smallest keep is @-!-B."
        )
    # TextEdit saves rich text unless it is told not to.
    if text.startswith("{\\rtf"):
        raise not_a_map()
    for name, pattern in _OTHER_EXPORTS.items():
        if pattern.match(text):
            raise UnreadableError(f"this is a {name} export, not a map file", SAVE_FROM_TILED)
    unfenced = _FENCE.sub("", text)
    return unfenced if _XML_OR_JSON.match(unfenced) else None
