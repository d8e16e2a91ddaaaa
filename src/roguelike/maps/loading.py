"""Turns a map file into a report, which holds the layout and every problem found.

The `check` command and the games both load maps here, so they always agree.
"""

import os
import re
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import NamedTuple

from roguelike.maps.checker import check_draft
from roguelike.maps.draft import Draft
from roguelike.maps.files import SAVE_FROM_TILED, not_a_map, read_text
from roguelike.maps.header import Header
from roguelike.maps.problems import Problem, ProblemLog, Report, UnreadableError
from roguelike.maps.rules import Games
from roguelike.maps.text.reader import read_text_header, read_text_map

# What lies beside maps without being one: pictures, Tiled's own files, notes and backups.
_PICTURES = {".png", ".jpg", ".jpeg", ".gif", ".bmp"}
_TILED_OWN = {".tsx", ".tsj", ".tx", ".tj", ".tiled-project", ".tiled-session"}
_NOT_MAPS = _PICTURES | _TILED_OWN | {".bak", ".ini"}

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


def report_on_file(path: str | os.PathLike[str], games: Games, mode: str | None = None) -> Report:
    """Reads and checks a map file. A bad file gives a report with errors, and never raises.

    If `mode` names a game, a map for any other game is an error.
    """
    return _checked(os.fspath(path), games, mode, partial(_read_map, Path(path), games))


def report_on_text(text: str, games: Games, file: str = "map") -> Report:
    """Reads and checks a text map that is not in a file. Messages call it `file`."""
    return _checked(file, games, None, partial(read_text_map, text, games))


class MapSummary(NamedTuple):
    """What a map's header says. It is quick to read, so menus can list many maps."""

    mode: str = ""
    """The map's game. It is not a valid name if the file is unreadable or the game unknown."""
    title: str = ""
    author: str = ""
    has_story: bool = False
    size: int = 0
    """The length of the file in characters."""


def read_summary(path: Path, games: Games) -> MapSummary:
    """Reads only a map's header. It never raises, and does not check that the map is playable."""
    try:
        text = read_text(path)
        header = _read_header(text, games)
    except UnreadableError:
        return MapSummary()
    said = header.values
    return MapSummary(
        header.mode, said.get("title", ""), said.get("author", ""), "intro" in said, len(text)
    )


def map_files(folder: Path) -> list[Path]:
    """The files in a folder that may be maps, sorted by name. An unreadable folder has none."""
    try:
        files = [path for path in folder.iterdir() if path.is_file()]
    except OSError:
        return []
    return sorted(filter(_may_be_map, files), key=lambda path: path.name.casefold())


def _may_be_map(path: Path) -> bool:
    hidden = path.name.startswith((".", "~")) or path.name.endswith("~")
    return not (hidden or path.suffix.lower() in _NOT_MAPS or path.stem.lower() == "readme")


def _checked(
    file: str, games: Games, mode: str | None, read: Callable[[ProblemLog], Draft]
) -> Report:
    log, draft, last = ProblemLog(), None, None
    try:
        draft = read(log)
        own = games.get(draft.layout.mode)
        if own and mode and mode != own.name:
            log.error(
                draft.mode_place,
                f"this map is for {own.title}, not for {games[mode].title}",
                f'Play it with "roguelike play {own.name}", or write "mode: {mode}" in its header.',
            )
        elif own:
            check_draft(draft, games, log)
    except UnreadableError as error:
        last = error.problem
    problems = log.final_problems(last)
    if draft and draft.painted:
        problems = [_with_tile(problem, draft) for problem in problems]
    return Report(file, tuple(problems), draft.layout if draft else None)


def _with_tile(problem: Problem, draft: Draft) -> Problem:
    """Adds the tile's coordinates to a message, since a line number says little in Tiled."""
    if problem.cell is None or draft.name(problem.cell) in problem.message:
        return problem
    return replace(problem, message=f"{draft.name(problem.cell)}: {problem.message}")


def _read_map(path: Path, games: Games, log: ProblemLog) -> Draft:
    """Reads a text map or a Tiled map. The content decides which it is, not the file's name."""
    text = read_text(path)
    if tiled := _as_tiled(text):
        # Imported here to keep the XML parser out of the game's start.
        from roguelike.maps.tiled.reader import read_tiled_map

        return read_tiled_map(tiled, path.parent, games, log)
    return read_text_map(text, games, log)


def _read_header(text: str, games: Games) -> Header:
    """Reads only the header of a map of either format, and reports no problems."""
    if tiled := _as_tiled(text):
        from roguelike.maps.tiled.reader import read_tiled_header

        return read_tiled_header(tiled, games)
    return read_text_header(text, games)


def _as_tiled(text: str) -> str | None:
    """The XML or JSON, or `None` for a text map. Raises `UnreadableError` if it is neither."""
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
