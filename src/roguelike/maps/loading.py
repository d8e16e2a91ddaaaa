"""The one way from a map file to a layout, for the checker and the games alike."""

import os
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path

from roguelike.maps.checker import check_draft
from roguelike.maps.draft import Draft
from roguelike.maps.formats import read_map
from roguelike.maps.problems import Findings, Problem, Report, UnreadableError
from roguelike.maps.rules import Games
from roguelike.maps.text.reader import read_text_map

# What lies beside maps without being one: pictures, Tiled's own files, notes and backups.
_PICTURES = {".png", ".jpg", ".jpeg", ".gif", ".bmp"}
_TILED_OWN = {".tsx", ".tsj", ".tx", ".tj", ".tiled-project", ".tiled-session"}
_NOT_MAPS = _PICTURES | _TILED_OWN | {".bak", ".ini"}


def report_on_file(path: str | os.PathLike[str], games: Games, mode: str | None = None) -> Report:
    """All that there is to say about a map file. A bad file never makes this raise.

    `mode` is the game to be played, if that is settled.
    """
    return _checked(os.fspath(path), games, mode, partial(read_map, Path(path), games))


def report_on_text(text: str, games: Games, file: str = "map") -> Report:
    """The same for a text map that is not in a file."""
    return _checked(file, games, None, partial(read_text_map, text, games))


def map_files(folder: Path) -> list[Path]:
    """The files of a folder that may be maps, by name. A folder that cannot be read has none."""
    try:
        files = [path for path in folder.iterdir() if path.is_file()]
    except OSError:
        return []
    return sorted(filter(_may_be_map, files), key=lambda path: path.name.casefold())


def _may_be_map(path: Path) -> bool:
    hidden = path.name.startswith((".", "~")) or path.name.endswith("~")
    return not (hidden or path.suffix.lower() in _NOT_MAPS or path.stem.lower() == "readme")


def _checked(
    file: str, games: Games, mode: str | None, read: Callable[[Findings], Draft]
) -> Report:
    found, draft, last = Findings(), None, None
    try:
        draft = read(found)
        own = games.get(draft.layout.mode)
        if own and mode and mode != own.name:
            found.error(
                draft.mode_place,
                f"this map is for {own.title}, not for {games[mode].title}",
                f'Play it with "roguelike play {own.name}", or write "mode: {mode}" in its header.',
            )
        elif own:
            check_draft(draft, games, found)
    except UnreadableError as error:
        last = error.problem
    problems = found.settled(last)
    if draft and draft.painted:
        problems = [_with_tile(problem, draft) for problem in problems]
    return Report(file, tuple(problems), draft.layout if draft else None)


def _with_tile(problem: Problem, draft: Draft) -> Problem:
    """The line of a painted map tells its author little, so the message names the tile."""
    if problem.cell is None or draft.name(problem.cell) in problem.message:
        return problem
    return replace(problem, message=f"{draft.name(problem.cell)}: {problem.message}")
