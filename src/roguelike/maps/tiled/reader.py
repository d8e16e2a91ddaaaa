"""Reads a whole Tiled map: one painted tile is one room."""

from pathlib import Path

import numpy as np

from roguelike.grid.directions import Cell
from roguelike.grid.layout import LONGEST_SIDE, doors_between_neighbours
from roguelike.maps.draft import UNKNOWN, Draft, Meaning, too_large
from roguelike.maps.header import Header
from roguelike.maps.problems import Findings, Place, UnreadableError
from roguelike.maps.rules import Games, MapRules
from roguelike.maps.tiled.documents import Document
from roguelike.maps.tiled.layers import TileGrid, flatten
from roguelike.maps.tiled.schema import Map, listed_properties
from roguelike.maps.tiled.tilesets import WALL, Tilesets, our_tileset
from roguelike.prose import quoted

_MOST_STRANGE_TILES = 10


def read_tiled_map(text: str, folder: Path, games: Games, found: Findings) -> Draft:
    """The map in a TMX or JSON text. Its tilesets are looked for from `folder`."""
    document = Document(text)
    tiled = document.as_map()
    if tiled.orientation != "orthogonal":
        shape = "isometric (staggered)" if tiled.orientation == "staggered" else tiled.orientation
        raise UnreadableError(
            f"the map's orientation is {quoted(shape)}, but rooms lie on a square grid",
            "In Tiled, open Map > Map Properties and set Orientation to Orthogonal.",
            document.place(tiled),
        )
    header = _header(tiled, document, games, found)
    tilesets = Tilesets(tiled.tilesets, folder, document.place, found)
    tiles = flatten(tiled, document, found)
    painted = _rooms(tiles, tilesets, header.game)
    if not painted:
        raise UnreadableError(
            "the map has no rooms on any visible tile layer",
            f"Paint some with our tileset, {our_tileset()}.",
            document.place(tiled),
        )
    xs, ys = zip(*painted, strict=True)
    left, top = min(xs), min(ys)
    width, height = max(xs) - left + 1, max(ys) - top + 1
    if max(width, height) > LONGEST_SIDE:
        raise too_large(f"the map is {width} x {height} rooms", document.place(tiled))
    rooms = {(x - left, y - top): room for (x, y), room in painted.items()}
    kinds = np.zeros((height, width), np.uint8)
    for (x, y), room in rooms.items():
        kinds[y, x] = room.kind
    return Draft(
        layout=header.layout(kinds, doors_between_neighbours(kinds), rooms),
        rooms=rooms,
        place=lambda cell: _place(tiles, (cell[0] + left, cell[1] + top)),
        name=lambda cell: _name(tiles, (cell[0] + left, cell[1] + top)),
        intact=True,
        mode_place=header.mode_place,
        painted=True,
    )


def _header(tiled: Map, document: Document, games: Games, found: Findings) -> Header:
    header = Header(games)
    for each in listed_properties(tiled.properties):
        place = document.place(each)
        header.set(each.name, str(each.value), place, place, found)
    return header


def _rooms(tiles: TileGrid, tilesets: Tilesets, game: MapRules | None) -> dict[Cell, Meaning]:
    meanings: dict[int, Meaning] = {0: WALL}
    rooms, strange = {}, 0
    for y, row in enumerate(tiles.tiles.tolist()):
        for x, number in enumerate(row):
            if number not in meanings:
                # A map made for another game has hundreds of such tiles. The first few tell all.
                meanings[number] = UNKNOWN
                if strange < _MOST_STRANGE_TILES:
                    place, name = _place(tiles, (x, y)), _name(tiles, (x, y))
                    meanings[number] = tilesets.meaning(number, game, place, name)
                    strange += meanings[number] is UNKNOWN
            if meanings[number] is not WALL:
                rooms[x, y] = meanings[number]
    return rooms


def _place(tiles: TileGrid, cell: Cell) -> Place:
    return tiles.places[tiles.blocks.item(cell[1], cell[0])]


def _name(tiles: TileGrid, cell: Cell) -> str:
    """A cell as Tiled's status bar shows it."""
    return f"at ({cell[0] + tiles.left}, {cell[1] + tiles.top})"
