"""Reads a whole Tiled map: one painted tile is one room."""

import re
from pathlib import Path

from roguelike.grid.directions import Cell
from roguelike.grid.layout import LONGEST_SIDE, doors_between_neighbours
from roguelike.maps.draft import UNKNOWN, Draft, RoomSpec, kinds_of, too_large
from roguelike.maps.header import KEYS, Header
from roguelike.maps.problems import FILE_START, FilePlace, ProblemLog, UnreadableError
from roguelike.maps.rules import Games, MapRules
from roguelike.maps.tiled.documents import (
    Map,
    Property,
    TiledDocument,
    layer_properties,
    listed_properties,
)
from roguelike.maps.tiled.layers import TileGrid, flatten, visible_layers, warn_of_hidden_layers
from roguelike.maps.tiled.objects import ObjectReader
from roguelike.maps.tiled.tilesets import ROOM_KEYS, WALL, LinkedFiles, Tilesets, our_tileset
from roguelike.text.prose import misspelled, quoted

_MOST_STRANGE_TILES = 10
_TABLES = "tables"


def read_tiled_map(text: str, folder: Path, games: Games, log: ProblemLog) -> Draft:
    """The map in a TMX or JSON text. Its tilesets are looked for from `folder`."""
    document = TiledDocument(text)
    tiled = document.as_map()
    if tiled.orientation != "orthogonal":
        shape = "isometric (staggered)" if tiled.orientation == "staggered" else tiled.orientation
        raise UnreadableError(
            f"the map's orientation is {quoted(shape)}, but rooms lie on a square grid",
            "In Tiled, open Map > Map Properties and set Orientation to Orthogonal.",
            document.place(tiled),
        )
    header = _header(tiled, document, games, log)
    _warn_of_layer_properties(tiled, document, log)
    warn_of_hidden_layers(tiled.layers, document, log)
    links = LinkedFiles(folder)
    tilesets = Tilesets(tiled.tilesets, links, document.place, log)
    tiles = flatten(tiled, document, tilesets, log)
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
    if header.game:
        ObjectReader(tiled, document, links, tilesets, header.game, painted, log).apply()
    rooms = {(x - left, y - top): room for (x, y), room in painted.items()}
    kinds = kinds_of(rooms, height, width)
    return Draft(
        layout=header.layout(kinds, doors_between_neighbours(kinds), rooms),
        rooms=rooms,
        place=lambda cell: _place(tiles, (cell[0] + left, cell[1] + top)),
        name=lambda cell: _name((cell[0] + left, cell[1] + top)),
        intact=True,
        mode_place=header.mode_place,
        painted=True,
        table_place=header.table_place,
    )


def read_tiled_header(text: str, games: Games) -> Header:
    """Reads only the map's properties, and reports no problems."""
    header = Header(games)
    for each in listed_properties(TiledDocument(text).as_map().properties):
        if each.name.strip().lower() in KEYS:
            header.set(each.name, str(each.value), FILE_START, FILE_START, ProblemLog())
    return header


def _header(tiled: Map, document: TiledDocument, games: Games, log: ProblemLog) -> Header:
    header = Header(games)
    tables = []
    for each in listed_properties(tiled.properties):
        place, key = document.place(each), each.name.strip().lower()
        if key == _TABLES:
            tables.append(each)
        elif misspelled(key, [_TABLES]):
            log.warn_of_misreading(
                place, f"the property {quoted(each.name)} is ignored", f'Did you mean "{_TABLES}"?'
            )
        else:
            header.set(each.name, str(each.value), place, place, log)
    _set_tables(header, tables, document, log)
    return header


def _set_tables(
    header: Header, given: list[Property], document: TiledDocument, log: ProblemLog
) -> None:
    for each in given:
        text = str(each.value).replace("\r\n", "\n")
        if each is given[0] and re.search(r"(?m)^[ \t]*+\[\[|\A\s*+\[\w++]\s++\w++ *+=", text):
            header.set_tables(text, document.locator(each, text), log)
        elif text.strip():
            log.warn_of_misreading(
                document.place(each),
                f'this "{_TABLES}" property is ignored',
                "Have one, of type string, that holds the TOML itself, as in [[monsters]].",
            )


def _warn_of_layer_properties(tiled: Map, document: TiledDocument, log: ProblemLog) -> None:
    """Tiled adds a new property to whatever was clicked last, and that is often a layer."""
    strays = (
        (layer, each.name)
        for layer, *_ in visible_layers(tiled.layers)
        for each in layer_properties(layer)
        if each.name.lower() in (*KEYS, _TABLES, *ROOM_KEYS)
    )
    for layer, name in strays:
        owner = (
            "a tile or an object" if name.lower() in ROOM_KEYS else "the map: Map > Map Properties"
        )
        message = f"the property {quoted(name)} of the layer {quoted(layer.name)} is ignored"
        log.warn(document.place(layer), message, f"Give it to {owner}.")


def _rooms(tiles: TileGrid, tilesets: Tilesets, game: MapRules | None) -> dict[Cell, RoomSpec]:
    """The painted rooms, by the coordinates that Tiled's status bar shows."""
    meanings: dict[int, RoomSpec] = {0: WALL}
    rooms, strange = {}, 0
    for y, row in enumerate(tiles.tiles.tolist(), tiles.top):
        for x, number in enumerate(row, tiles.left):
            if number not in meanings:
                # A map made for another game has hundreds of such tiles. Report only a few.
                meanings[number] = UNKNOWN
                if strange < _MOST_STRANGE_TILES:
                    meanings[number] = tilesets.meaning(
                        number, game, _place(tiles, (x, y)), _name((x, y))
                    )
                    strange += meanings[number] is UNKNOWN
            if meanings[number] is not WALL:
                rooms[x, y] = meanings[number]
    return rooms


def _place(tiles: TileGrid, cell: Cell) -> FilePlace:
    return tiles.places[tiles.blocks.item(cell[1] - tiles.top, cell[0] - tiles.left)]


def _name(cell: Cell) -> str:
    return f"at ({cell[0]}, {cell[1]})"
