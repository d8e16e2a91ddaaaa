"""The one way from a map file to a layout, for the checker and the games alike."""

import os
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from roguelike.grid.layout import Layout
from roguelike.maps.checker import check_draft
from roguelike.maps.draft import Draft
from roguelike.maps.formats import read_map
from roguelike.maps.header import GAMES
from roguelike.maps.problems import Findings, MapError, Problem, Report, UnreadableError
from roguelike.maps.text.reader import read_text_map

# What lies beside maps without being one: pictures, Tiled's own files, notes and backups.
_PICTURES = {".png", ".jpg", ".jpeg", ".gif", ".bmp"}
_TILED_OWN = {".tsx", ".tsj", ".tx", ".tj", ".tiled-project", ".tiled-session"}
_NOT_MAPS = _PICTURES | _TILED_OWN | {".bak", ".ini"}


def load_map(path: str | os.PathLike[str], mode: str | None = None) -> Layout:
    """The map in a file, or a `MapError` with all its problems. `mode` is the game to play."""
    report = check_map(path, mode)
    if report.layout is None:
        raise MapError(report)
    return report.layout


def check_map(path: str | os.PathLike[str], mode: str | None = None) -> Report:
    """All that there is to say about a map file. A bad file never makes this raise."""
    return _checked(os.fspath(path), mode, lambda found: read_map(Path(path), found))


def check_text(text: str, file: str = "map") -> Report:
    """The same for a text map that is not in a file."""
    return _checked(file, None, lambda found: read_text_map(text, found))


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


def _checked(file: str, mode: str | None, read: Callable[[Findings], Draft]) -> Report:
    found, draft, last = Findings(), None, []
    try:
        draft = read(found)
        if mode and draft.layout.mode in GAMES.keys() - {mode}:
            own = draft.layout.mode
            found.error(
                draft.mode_place,
                f"this map is for {GAMES[own]}, not for {GAMES[mode]}",
                f'Play it with "roguelike play {own}", or write "mode: {mode}" in its header.',
            )
        else:
            check_draft(draft, found)
    except UnreadableError as error:
        last = [error.problem]
    problems = sorted(found.problems, key=lambda problem: (problem.line, problem.column))
    if draft and draft.painted:
        problems = [_with_tile(problem, draft) for problem in problems]
    return Report(file, (*problems, *last), draft.layout if draft else None)


def _with_tile(problem: Problem, draft: Draft) -> Problem:
    """The line of a painted map tells its author little, so the message names the tile."""
    if problem.cell is None or draft.name(problem.cell) in problem.message:
        return problem
    return replace(problem, message=f"{draft.name(problem.cell)}: {problem.message}")
