"""Reads a whole Tiled map: one painted tile is one room."""

import re
from itertools import pairwise
from pathlib import Path

from roguelike.grid.directions import Cell
from roguelike.grid.layout import LONGEST_SIDE, column_and_row, doors_between_neighbours, floor_of
from roguelike.maps.draft import UNKNOWN, Draft, RoomSpec, kinds_of, too_large
from roguelike.maps.floors import (
    Heading,
    Plan,
    check_headings,
    paired_stairs,
    stacked,
    warn_of_no_stairs,
)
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
from roguelike.maps.tiled.layers import (
    Painting,
    TileGrid,
    VisibleLayer,
    unpack,
    visible_layers,
    warn_of_hidden_layers,
)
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
    painting = unpack(tiled, document, tilesets, log)
    headings, floors = _floors(tiled, document, painting, tilesets, header.game, log)
    plans, corners = [], []
    for layers in floors:
        tiles = painting.flatten(layers, tilesets, log)
        painted = _rooms(tiles, tilesets, header.game)
        if painted and header.game:
            ObjectReader(tiled, document, links, tilesets, header.game, painted, log).apply(layers)
        plan, corner = _cropped(painted, tiles, document.place(tiled))
        plans.append(plan)
        corners.append(corner)
    if not any(plan.rooms for plan in plans):
        raise UnreadableError(
            "the map has no rooms on any visible tile layer",
            f"Paint some with our tileset, {our_tileset()}.",
            document.place(tiled),
        )
    plan, spans = stacked(headings, plans, log)
    is_read = all(room.known for room in plan.rooms.values())
    before = log.error_count
    stairs = paired_stairs(plan, spans, header.game, log if is_read else ProblemLog())

    def name(cell: Cell) -> str:
        index, (column, row) = floor_of(spans, cell), column_and_row(spans, cell)
        left, top = corners[index]
        floor = f" of the floor {quoted(spans[index].name)}" if len(spans) > 1 else ""
        return _name((left + column - 1, top + row - 1)) + floor

    return Draft(
        layout=header.layout(plan, spans, stairs),
        rooms=plan.rooms,
        place=plan.place,
        name=name,
        intact=log.error_count == before,
        mode_place=header.mode_place,
        painted=True,
        table_place=header.table_place,
    )


def _floors(
    tiled: Map,
    document: TiledDocument,
    painting: Painting,
    tilesets: Tilesets,
    game: MapRules | None,
    log: ProblemLog,
) -> tuple[list[Heading], list[list[VisibleLayer]]]:
    """The headings, and each floor's layers: from one with a `floor` property up to the next."""
    layers = list(visible_layers(tiled.layers))
    starts = {
        index: Heading(str(each.value), document.place(shown.layer))
        for index, shown in enumerate(layers)
        for each in layer_properties(shown.layer)
        if each.name.strip().lower() == "floor"
    }
    if not starts:
        return [], [layers]
    lowest = next((id(stroke.layer) for stroke in painting.strokes), None)
    below = [shown.layer for shown in layers[: min(starts)] if id(shown.layer) == lowest]
    # Layers below the first such property are a floor of their own only if they have tiles.
    first = Heading("", document.place(below[0])) if below else starts.pop(min(starts))
    headings = [first, *starts.values()]
    if not any(map(tilesets.is_stair, painting.tile_numbers)):
        warn_of_no_stairs(headings, game, log)
        return headings[:1], [layers]
    check_headings(headings, game)
    return headings, [layers[start:end] for start, end in pairwise([0, *starts, len(layers)])]


def _cropped(painted: dict[Cell, RoomSpec], tiles: TileGrid, at: FilePlace) -> tuple[Plan, Cell]:
    """A floor without the blank around its rooms, and the editor's coordinates of its corner."""
    xs, ys = zip(*painted or [(0, 0)], strict=True)
    left, top = min(xs), min(ys)
    width, height = max(xs) - left + 1, max(ys) - top + 1
    if max(width, height) > LONGEST_SIDE:
        raise too_large(f"the map is {width} x {height} rooms", at)
    rooms = {(x - left, y - top): room for (x, y), room in painted.items()}
    doors = doors_between_neighbours(kinds_of(rooms, height, width))
    plan = Plan(rooms, doors, lambda cell: _place(tiles, (cell[0] + left, cell[1] + top)))
    return plan, (left, top)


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
