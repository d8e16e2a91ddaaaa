"""Finds out which room each tile number stands for."""

from bisect import bisect_right
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cached_property
from posixpath import normpath

from roguelike.grid.layout import Kind
from roguelike.maps.draft import KIND_WORDS, UNKNOWN, Meaning, kind_word
from roguelike.maps.problems import Findings, Place, UnreadableError
from roguelike.maps.rules import MapRules
from roguelike.maps.tiled.links import LinkError, Links, our_tileset
from roguelike.maps.tiled.properties import RENAME, near_misses, read_detail, room_properties
from roguelike.maps.tiled.schema import Located, Tile, Tileset
from roguelike.text.prose import listed, misspelled, quoted

WALL = Meaning(Kind.ROCK)
_MOST_TILESETS = 100


@dataclass
class _Set:
    """A tileset as the map names it. Its file is not opened until one of its tiles is asked for."""

    named: Tileset
    links: Links
    fault: str = ""
    """Why it could not be read, until that has been reported."""

    @property
    def label(self) -> str:
        return quoted(self.named.source or self.named.name, 80)

    @cached_property
    def whole(self) -> Tileset | None:
        try:
            return self.links.tileset(self.named.source) if self.named.source else self.named
        except LinkError as error:
            self.fault = str(error)
            return None

    @cached_property
    def tiles(self) -> dict[int, Tile]:
        """By their numbers in the map."""
        tiles = _tiles(self.whole) if self.whole else {}
        return {self.named.firstgid + number: tile for number, tile in tiles.items()}


class Tilesets:
    """The tilesets of one map."""

    def __init__(
        self, named: list[Tileset], links: Links, at: Callable[[Located], Place], found: Findings
    ) -> None:
        if len(named) > _MOST_TILESETS:
            message = f"the map has {len(named)} tilesets, and the limit is {_MOST_TILESETS}"
            raise UnreadableError(message, "Remove those that it does not use.", at(named[0]))
        self.found = found
        self._at = at
        self._sets = [_Set(each, links) for each in sorted(named, key=lambda each: each.firstgid)]

    def is_decoration(self, number: int) -> bool:
        """Whether the tile is known to have no class."""
        tileset = self._set_of(number)
        if tileset is None or tileset.whole is None:
            return False
        tile = tileset.tiles.get(number)
        return not (tile and (tile.class_ or tile.type))

    def alignment(self, number: int) -> str:
        """Which of its points places the tile, where it is used as an object."""
        tileset = self._set_of(number)
        return str(tileset.whole.objectalignment) if tileset and tileset.whole else ""

    def first_tile_of(self, source: str) -> int:
        """Its number, or 0 if the map names no such file."""
        same = (
            each.named for each in self._sets if normpath(each.named.source) == normpath(source)
        )
        return next((each.firstgid for each in same), 0)

    def meaning(self, number: int, game: MapRules | None, at: Place, name: str) -> Meaning:
        """What a tile stands for. `at` and `name` say where it is first painted."""
        tileset = self._set_of(number)
        if tileset is None:
            self.found.error(at, f"the tile {name} belongs to no tileset", use_ours())
            return UNKNOWN
        if tileset.whole is None:
            self._report_unreadable(tileset)
            return UNKNOWN
        tile = tileset.tiles.get(number, Tile())
        index = number - tileset.named.firstgid
        which = f"tile {index} of the tileset {tileset.label}, painted {name}"
        word = kind_word(tile.class_ or tile.type)
        if word == "wall":
            return WALL
        if word not in KIND_WORDS:
            meant = misspelled(word, [*KIND_WORDS, "wall"])
            guess = f"; did you mean {meant}?" if meant else ""
            self.found.error(at, f"{which}, has no known class{guess}", use_ours())
            return UNKNOWN
        own, embedded = Findings(), not tileset.named.source
        for message in near_misses(tile.properties, embedded):
            own.warn(at, message, RENAME)
        detail = read_detail(
            room_properties(tile.properties), KIND_WORDS[word], game, embedded, own
        )
        # Only XML tells the line of a tile.
        at = self._at(tile) if embedded and tile.line > 1 else at
        for problem in own.problems:
            report = self.found.error if problem.severity == "error" else self.found.warn
            report(at, f"{which}: {problem.message}", problem.suggestion)
        return replace(KIND_WORDS[word], detail=detail)

    def _set_of(self, number: int) -> _Set | None:
        index = bisect_right(self._sets, number, key=lambda each: each.named.firstgid)
        return self._sets[index - 1] if index else None

    def _report_unreadable(self, tileset: _Set) -> None:
        if tileset.fault:
            self.found.error(
                self._at(tileset.named),
                f"the tileset {tileset.label} {tileset.fault}",
                f"Put it where the map expects it, or embed it in Tiled. Ours is {our_tileset()}.",
            )
            tileset.fault = ""


def _tiles(tileset: Tileset) -> dict[int, Tile]:
    if isinstance(tileset.tiles, list):
        return {tile.id: tile for tile in tileset.tiles}
    for number, tile in tileset.tiles.items():
        tile.properties = tileset.tileproperties.get(number, tile.properties)
    return tileset.tiles


def use_ours() -> str:
    classes = listed([*KIND_WORDS, "wall"], "or")
    return f"Paint with our tileset, {our_tileset()}, or set the tile's class to {classes}."
