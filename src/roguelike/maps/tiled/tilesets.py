"""Finds out which room each tile number stands for.

A map may name any file as its tileset. So no message here repeats a word of such a file.
"""

from bisect import bisect_right
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from roguelike.grid.layout import Detail, Kind
from roguelike.maps.contents import read_contents
from roguelike.maps.draft import KIND_WORDS, UNKNOWN, Meaning
from roguelike.maps.files import MOST_BYTES, read_text
from roguelike.maps.header import LONGEST_ROOM_NAME, shown_text
from roguelike.maps.problems import Findings, Place, UnreadableError
from roguelike.maps.rules import MapRules
from roguelike.maps.spelling import spelling
from roguelike.maps.tiled.documents import Document
from roguelike.maps.tiled.schema import Tile, Tileset, listed_properties
from roguelike.prose import listed, nearest, quoted
from roguelike.shipped import shipped

WALL = Meaning(Kind.ROCK)
_MOST_TILESETS = 100


def our_tileset() -> Path:
    return shipped("assets", "tiled", "rooms.tsx")


@dataclass(frozen=True, slots=True)
class _Set:
    first: int
    label: str
    """As the map itself calls it."""
    tiles: dict[int, Tile] | None
    """`None` if its file could not be read, which has been reported."""


class Tilesets:
    """The tilesets of one map."""

    def __init__(
        self, named: list[Tileset], folder: Path, at: Callable[[Tileset], Place], found: Findings
    ) -> None:
        if len(named) > _MOST_TILESETS:
            message = f"the map has {len(named)} tilesets, and the limit is {_MOST_TILESETS}"
            raise UnreadableError(message, "Remove those that it does not use.", at(named[0]))
        self.found = found
        self._characters_read = 0
        self._sets = [
            _Set(each.firstgid, quoted(each.source or each.name, 80), self._load(each, folder, at))
            for each in sorted(named, key=lambda each: each.firstgid)
        ]

    def meaning(self, number: int, game: MapRules | None, at: Place, name: str) -> Meaning:
        """What a tile stands for. `at` and `name` say where it is first painted."""
        index = bisect_right(self._sets, number, key=lambda each: each.first) - 1
        if index < 0:
            self.found.error(at, f"the tile {name} belongs to no tileset", _use_ours())
            return UNKNOWN
        tileset = self._sets[index]
        if tileset.tiles is None:
            return UNKNOWN
        tile = tileset.tiles.get(number - tileset.first, Tile())
        which = f"tile {number - tileset.first} of the tileset {tileset.label}, painted {name}"
        word = spelling(tile.class_ or tile.type).removesuffix(" room")
        if word == "wall":
            return WALL
        if word not in KIND_WORDS:
            meant = nearest(word, [*KIND_WORDS, "wall"])
            guess = f"; did you mean {meant}?" if meant else ""
            self.found.error(at, f"{which}, has no known class{guess}", _use_ours())
            return UNKNOWN
        own = Findings()
        room = _with_detail(KIND_WORDS[word], tile, game, at, own)
        for problem in own.problems:
            self.found.error(at, f"{which}: {problem.message}", problem.suggestion)
        return room

    def _load(
        self, named: Tileset, folder: Path, at: Callable[[Tileset], Place]
    ) -> dict[int, Tile] | None:
        if not named.source:
            return _tiles(named)
        source = named.source.replace("\\", "/")
        # Merely looking at a network path makes Windows sign in to that computer.
        if source.startswith(("//", "/??/")) or "://" in source:
            cause = "is on another computer"
        elif not _exists(folder / source):
            cause = "is missing"
        elif self._characters_read > MOST_BYTES:
            cause = "takes the tilesets together past the limit of 4 MB"
        else:
            try:
                text = read_text(folder / source)
                self._characters_read += len(text)
                return _tiles(Document(text).as_tileset())
            except UnreadableError:
                cause = "cannot be read as a Tiled tileset"
        self.found.error(
            at(named),
            f"the tileset {quoted(named.source, 80)} {cause}",
            f"Put it where the map expects it, or embed it in Tiled. Ours is {our_tileset()}.",
        )
        return None


def _exists(path: Path) -> bool:
    try:
        return path.exists()
    except OSError:
        return False


def _tiles(tileset: Tileset) -> dict[int, Tile]:
    if isinstance(tileset.tiles, list):
        return {tile.id: tile for tile in tileset.tiles}
    for number, tile in tileset.tiles.items():
        tile.properties = tileset.tileproperties.get(number, tile.properties)
    return tileset.tiles


def _with_detail(
    room: Meaning, tile: Tile, game: MapRules | None, at: Place, found: Findings
) -> Meaning:
    said = {each.name.lower(): str(each.value) for each in listed_properties(tile.properties)}
    name = shown_text(said.get("name", ""), "its name", LONGEST_ROOM_NAME, at, found)
    contents = None
    if game:
        listing = said.get("contents", "")
        contents = read_contents(listing, room, game, lambda _: at, found, may_quote=False)
    detail = Detail(name, contents) if name or contents is not None else None
    return Meaning(room.kind, room.start, detail)


def _use_ours() -> str:
    classes = listed([*KIND_WORDS, "wall"], "or")
    return f"Paint with our tileset, {our_tileset()}, or set the tile's class to {classes}."
