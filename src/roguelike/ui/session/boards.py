"""Which table of high scores, or board, a game belongs to."""

from functools import cache
from hashlib import blake2b
from pathlib import Path
from typing import TYPE_CHECKING

import msgspec

from roguelike.grid.layout import Layout
from roguelike.modes.base.request import Request
from roguelike.modes.registry import description_of, guide_of
from roguelike.shipped import shipped
from roguelike.storage.records import Board
from roguelike.view import View

if TYPE_CHECKING:
    from roguelike.maps.loading import MapSummary
    from roguelike.maps.problems import Report

RANDOM = Board("a random map", is_ranked=True)
_RETUNED = {
    "052f38f2b073b3ae": "The Broken Mine",
    "1989a528d216d8de": "The Miser's Vaults",
    "358b831d82d64576": "The Riddler's Library",
}
"""Shipped maps as release 1.0.0 had them, by fingerprint. Saved games carry their own copies."""


def board_of(request: Request, view: View) -> Board:
    if request.random_map:
        return RANDOM
    if request.layout:
        return board_of_map(request.layout)
    return Board(guide_of(view.mode).board(view), is_ranked=True)


def board_of_map(layout: Layout) -> Board:
    """A map's board. A copy of a shipped map counts as that map, and any other is unranked."""
    fingerprint = _fingerprint(layout)
    if title := _RETUNED.get(fingerprint) or _shipped_title(layout, fingerprint):
        return Board(title, is_ranked=description_of(layout.mode).maps_count)
    return Board(f"own map {fingerprint}", is_ranked=False)


def _fingerprint(layout: Layout) -> str:
    """A hash of all that affects play, which leaves out titles and room names."""
    details = layout.details.items()
    contents = sorted((cell, each.contents) for cell, each in details if each.contents is not None)
    facts = msgspec.json.encode((layout.mode, layout.width, layout.start, contents))
    facts += msgspec.json.encode(layout.tables) if layout.tables else b""
    facts += msgspec.json.encode(sorted(layout.needs.items())) if layout.needs else b""
    facts += msgspec.json.encode(sorted(layout.stairs.items())) if layout.stairs else b""
    return blake2b(
        facts + layout.kinds.tobytes() + layout.doors.tobytes(), digest_size=8
    ).hexdigest()


def _shipped_title(layout: Layout, fingerprint: str) -> str:
    """The title of the shipped map with this fingerprint, or "".

    Loading a map is slow, so only this game's maps are tried, and one with the same title first.
    """
    headers = _shipped_headers()
    paths = [path for path, header in headers.items() if header.mode == layout.mode]
    paths.sort(key=lambda path: headers[path].title != layout.title)
    return next((headers[path].title for path in paths if _fingerprint_at(path) == fingerprint), "")


@cache
def _shipped_headers() -> dict[Path, "MapSummary"]:
    # Imported here to keep the map parsers out of the game's start.
    from roguelike.maps.loading import map_files, read_summary
    from roguelike.modes.maps import map_games

    return {path: read_summary(path, map_games()) for path in map_files(shipped("data", "maps"))}


def _fingerprint_at(path: Path) -> str:
    layout = shipped_report(path).layout
    return _fingerprint(layout) if layout else ""


@cache
def shipped_report(path: Path) -> "Report":
    """The checker's report on a map that comes with the game, and so need be checked only once."""
    from roguelike.modes.maps import check_map

    return check_map(path)
