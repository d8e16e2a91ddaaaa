"""Finds the room that each tile number stands for, from the tile's class and custom properties."""

from bisect import bisect_right
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from pathlib import Path
from posixpath import normpath
from typing import TypeVar

from roguelike.content.room_looks import DECORS, meant_decor
from roguelike.grid.layout import LONGEST_STORY, Detail, Kind
from roguelike.maps.contents import read_contents
from roguelike.maps.draft import ROOM_WORDS, UNKNOWN, RoomSpec, kind_word
from roguelike.maps.files import MOST_BYTES, read_text
from roguelike.maps.needs import read_need
from roguelike.maps.problems import FilePlace, ProblemLog, UnreadableError
from roguelike.maps.rules import MapRules
from roguelike.maps.spelling import (
    LONGEST_BARRED,
    LONGEST_ROOM_NAME,
    display_text,
    story_text,
)
from roguelike.maps.tiled.documents import (
    Located,
    Properties,
    Template,
    Tile,
    TiledDocument,
    Tileset,
    listed_properties,
)
from roguelike.shipped import shipped
from roguelike.text.prose import listed, misspelled, quoted

WALL = RoomSpec(Kind.ROCK)
_MOST_TILESETS = 100

T = TypeVar("T")

_MOST_TEMPLATES = 1000

ROOM_KEYS = ("name", "decor", "contents", "about", "needs", "barred")
RENAME = "Rename the property in Tiled."
_MOST_COMPARED = 20
_SYNONYMS = {"description": "about", "requires": "needs"} | dict.fromkeys(
    ("monsters", "enemy", "enemies", "items", "loot", "treasures", "traps", "riddles", "events"),
    "contents",
)
"""What authors call a room's properties in place of `ROOM_KEYS`."""


# Opening the files that a map names


class LinkError(Exception):
    """Why a linked file cannot be used, worded to follow its name."""


def our_tileset() -> Path:
    return shipped("assets", "tiled", "rooms.tsx")


class LinkedFiles:
    """Opens the tilesets and templates that one map names, by their paths from its folder.

    A map may name any file at all, so no message may quote the contents of a linked file.
    """

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._characters_read = 0
        self._templates: dict[str, Template | str] = {}

    def tileset(self, source: str) -> Tileset:
        path = self._path(source)
        # A map is often sent or moved without the kit that it was painted with.
        if path.name.lower() == our_tileset().name and not _exists(path):
            path = our_tileset()
        return self._read(path, "tileset", TiledDocument.as_tileset)

    def template(self, source: str) -> Template:
        if source not in self._templates:
            if len(self._templates) == _MOST_TEMPLATES:
                raise LinkError(f"is past the limit of {_MOST_TEMPLATES} templates")
            try:
                template = self._read(self._path(source), "template", TiledDocument.as_template)
                self._templates[source] = template
            except LinkError as error:
                self._templates[source] = str(error)
        if isinstance(known := self._templates[source], str):
            raise LinkError(known)
        return known

    def _path(self, source: str) -> Path:
        source = source.replace("\\", "/")
        # Merely looking at a network path makes Windows sign in to that computer.
        if source.startswith(("//", "/??/")) or "://" in source:
            raise LinkError("is on another computer")
        return self._folder / source

    def _read(self, path: Path, what: str, parse: Callable[[TiledDocument], T]) -> T:
        if not _exists(path):
            raise LinkError("is missing")
        if self._characters_read > MOST_BYTES:
            raise LinkError("takes the tilesets and templates together past the limit of 4 MB")
        try:
            text = read_text(path)
            self._characters_read += len(text)
            return parse(TiledDocument(text))
        except UnreadableError:
            raise LinkError(f"cannot be read as a Tiled {what}") from None


def _exists(path: Path) -> bool:
    try:
        return path.exists()
    except OSError:
        return False


# From tile numbers to rooms


@dataclass
class _LazyTileset:
    """A tileset as the map names it. Its file is not opened until one of its tiles is asked for."""

    named: Tileset
    links: LinkedFiles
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
        """The tiles, by their numbers in the map."""
        tiles = _tiles(self.whole) if self.whole else {}
        return {self.named.firstgid + number: tile for number, tile in tiles.items()}


class Tilesets:
    """The tilesets of one map."""

    def __init__(
        self,
        named: list[Tileset],
        links: LinkedFiles,
        at: Callable[[Located], FilePlace],
        log: ProblemLog,
    ) -> None:
        if len(named) > _MOST_TILESETS:
            message = f"the map has {len(named)} tilesets, and the limit is {_MOST_TILESETS}"
            raise UnreadableError(message, "Remove those that it does not use.", at(named[0]))
        self.log = log
        self._at = at
        self._sets = [
            _LazyTileset(each, links) for each in sorted(named, key=lambda each: each.firstgid)
        ]

    def is_decoration(self, number: int) -> bool:
        """Whether the tile is known to have no class."""
        tileset = self._set_of(number)
        if tileset is None or tileset.whole is None:
            return False
        tile = tileset.tiles.get(number)
        return not (tile and (tile.class_ or tile.type))

    def is_stair(self, number: int) -> bool:
        tile = self._tile(number)
        return bool(ROOM_WORDS.get(kind_word(tile.class_ or tile.type), WALL).stair)

    def is_lost_under(self, lower: int, upper: int) -> bool:
        """Whether covering a tile with another loses a room or its properties."""
        below, above = self._tile(lower), self._tile(upper)
        word, over = (kind_word(tile.class_ or tile.type) for tile in (below, above))
        return word not in ("", "wall", "empty", over) or bool(room_properties(below.properties))

    def alignment(self, number: int) -> str:
        """The tile's anchor point when it is used as an object, such as "bottomleft"."""
        tileset = self._set_of(number)
        return str(tileset.whole.objectalignment) if tileset and tileset.whole else ""

    def first_tile_of(self, source: str) -> int:
        """The first tile number of that tileset file, or 0 if the map does not use it."""
        same = (
            each.named for each in self._sets if normpath(each.named.source) == normpath(source)
        )
        return next((each.firstgid for each in same), 0)

    def meaning(self, number: int, game: MapRules | None, at: FilePlace, name: str) -> RoomSpec:
        """What a tile stands for. `at` and `name` say where it is first painted."""
        tileset = self._set_of(number)
        if tileset is None:
            self.log.error(at, f"the tile {name} belongs to no tileset", tileset_advice())
            return UNKNOWN
        if tileset.whole is None:
            self._report_unreadable(tileset)
            return UNKNOWN
        tile = self._tile(number)
        index = number - tileset.named.firstgid
        which = f"tile {index} of the tileset {tileset.label}, painted {name}"
        word = kind_word(tile.class_ or tile.type)
        if word == "wall":
            return WALL
        if word not in ROOM_WORDS:
            meant = misspelled(word, [*ROOM_WORDS, "wall"])
            guess = f"; did you mean {meant}?" if meant else ""
            self.log.error(at, f"{which}, has no known class{guess}", tileset_advice())
            return UNKNOWN
        own, embedded = ProblemLog(), not tileset.named.source
        for message in near_misses(tile.properties, embedded):
            own.warn(at, message, RENAME)
        detail = read_detail(
            room_properties(tile.properties), ROOM_WORDS[word], game, embedded, own
        )
        # Only XML tells the line of a tile.
        at = self._at(tile) if embedded and tile.line > 1 else at
        for problem in own.problems:
            report = self.log.error if problem.severity == "error" else self.log.warn
            report(at, f"{which}: {problem.message}", problem.suggestion)
        return replace(ROOM_WORDS[word], detail=detail)

    def _tile(self, number: int) -> Tile:
        tileset = self._set_of(number)
        return tileset.tiles.get(number, Tile()) if tileset else Tile()

    def _set_of(self, number: int) -> _LazyTileset | None:
        index = bisect_right(self._sets, number, key=lambda each: each.named.firstgid)
        return self._sets[index - 1] if index else None

    def _report_unreadable(self, tileset: _LazyTileset) -> None:
        if tileset.fault:
            self.log.error(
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


def tileset_advice() -> str:
    """The suggestion for a tile that is not a room."""
    classes = listed([*ROOM_WORDS, "wall"], "or")
    return f"Paint with our tileset, {our_tileset()}, or set the tile's class to {classes}."


# The custom properties of a tile or an object


def room_properties(properties: Properties) -> dict[str, str]:
    """The properties in `ROOM_KEYS` that are present and not blank."""
    given = {each.name.lower(): str(each.value) for each in listed_properties(properties)}
    return {key: given[key] for key in ROOM_KEYS if given.get(key, "").strip()}


def read_detail(
    given: dict[str, str], room: RoomSpec, game: MapRules | None, may_quote: bool, log: ProblemLog
) -> Detail | None:
    """The room's details, with those in `given` replacing its own."""
    detail, at = room.detail or Detail(), FilePlace()
    if "name" in given:
        name = display_text(given["name"], "its name", LONGEST_ROOM_NAME, at, log.error)
        detail = replace(detail, name=name)
    if (decor := kind_word(given.get("decor", ""))) in DECORS:
        detail = replace(detail, decor=decor)
    elif decor:
        meant = meant_decor(decor)
        advice = f'Did you mean "{meant}"?' if meant else f"The decors are {listed(DECORS)}."
        log.warn(at, f"its decor {quoted(decor) + ' ' if may_quote else ''}is unknown", advice)
    if "contents" in given and game:
        contents = read_contents(given["contents"], room, game, lambda _: at, log, may_quote)
        detail = replace(detail, contents=contents)
    if "needs" in given and game:
        # A tileset's text is not quoted, so its faults get one plain message.
        faults = log if may_quote else ProblemLog()
        detail = replace(detail, needs=read_need(given["needs"], room, game, at, faults))
        if not (detail.needs or may_quote):
            log.error(at, "it cannot need what it names", "Name one item, anywhere but the start.")
    if "barred" in given:
        barred = story_text(given["barred"], "its barred", LONGEST_BARRED, at, log.error)
        detail = replace(detail, barred=barred)
    if "about" in given:
        # A fault only warns, so that maps from before this property was used still load.
        about = story_text(given["about"], "its about", LONGEST_STORY, at, log.leave_out)
        detail = replace(detail, about=about)
    return None if detail == Detail() else detail


def near_misses(properties: Properties, may_quote: bool) -> Iterator[str]:
    """A warning's text for each property whose name is nearly one of `ROOM_KEYS`, or means one."""
    for each in listed_properties(properties)[:_MOST_COMPARED]:
        if each.name.lower() not in ROOM_KEYS and (meant := _meant(each.name[:40].lower())):
            which = f"the property {quoted(each.name)}" if may_quote else "a property"
            yield f'{which} is ignored, and should be "{meant}"'


@lru_cache(maxsize=256)
def _meant(name: str) -> str | None:
    meant = misspelled(name, [*ROOM_KEYS, *_SYNONYMS])
    return meant and _SYNONYMS.get(meant, meant)
