"""The parts of Tiled's files that matter here, under the names that its JSON format uses."""

from typing import Annotated, Any

from msgspec import Meta, Struct, ValidationError, convert, field

Node = dict[str, Any]
"""A part of a file that has not been checked."""
Count = Annotated[int, Meta(ge=0, le=1 << 62)]
Position = Annotated[int, Meta(ge=-(1 << 31), le=1 << 31)]
Pixels = Annotated[float, Meta(ge=-1e9, le=1e9)]
TileNumber = Annotated[int, Meta(ge=0, le=0xFFFFFFFF)]


class Located(Struct, kw_only=True):
    line: Count = 1
    column: Count = 1


class Property(Located):
    name: str
    value: object = ""


Properties = list[Property] | dict[str, object]
"""Tiled wrote a dictionary before its version 1.2."""


class Tile(Located):
    id: Count = 0
    type: str = ""
    class_: str = field(default="", name="class")
    properties: Properties = []


class Tileset(Located):
    firstgid: TileNumber = 1
    source: str = ""
    name: str = ""
    objectalignment: object = ""
    tiles: list[Tile] | dict[int, Tile] = []
    tileproperties: dict[int, dict[str, object]] = {}


class Chunk(Located):
    x: Position = 0
    y: Position = 0
    width: Count = 0
    height: Count = 0
    data: str | list[TileNumber] | None = None


class Vertex(Struct):
    x: Pixels
    y: Pixels


class MapObject(Located):
    name: str = ""
    type: str = ""
    class_: str = field(default="", name="class")
    gid: TileNumber = 0
    visible: bool = True
    x: Pixels = 0
    y: Pixels = 0
    width: Pixels = 0
    height: Pixels = 0
    rotation: Pixels = 0
    polygon: list[Vertex] = []
    polyline: list[Vertex] = []
    properties: Properties = []


class Template(Struct):
    object: Node
    tileset: Tileset | None = None


class TiledLayer(Chunk):
    type: str = "tilelayer"
    name: str = ""
    visible: bool = True
    offsetx: Pixels = 0
    offsety: Pixels = 0
    encoding: str = "csv"
    compression: str = ""
    chunks: list[Chunk] | None = None
    layers: list["TiledLayer"] = []
    # A flaw in any of these costs a warning at most, so each is checked where it is used.
    objects: list[Node] = []
    opacity: object = 1
    properties: object = None


class Map(Located):
    orientation: str = "orthogonal"
    infinite: bool = False
    width: Count = 0
    height: Count = 0
    tilewidth: Count = 16
    tileheight: Count = 16
    properties: Properties = []
    tilesets: list[Tileset] = []
    layers: list[TiledLayer] = []


def listed_properties(properties: Properties) -> list[Property]:
    """Properties of either age, as a list."""
    if isinstance(properties, list):
        return properties
    return [Property(name=name, value=value) for name, value in properties.items()]


def layer_properties(layer: TiledLayer) -> list[Property]:
    try:
        return listed_properties(convert(layer.properties, Properties, strict=False))
    except (ValidationError, ValueError):
        return []
