"""Parses a Tiled map, tileset or template into typed structs.

The structs cover the parts of Tiled's format that we use, with the names of its JSON form. XML is
first converted to the same shape, so that one reader serves both.
"""

import json
import re
from bisect import bisect_right
from collections.abc import Iterator
from functools import cache, cached_property
from itertools import islice
from typing import Annotated, Any, NamedTuple, TypeVar
from xml.parsers import expat

import msgspec
from msgspec import Meta, Struct, ValidationError, convert, field

from roguelike.maps.files import COPY_AGAIN, SAVE_AGAIN, SAVE_FROM_TILED
from roguelike.maps.problems import FilePlace, UnreadableError
from roguelike.maps.toml_document import Locate

Node = dict[str, Any]
"""A part of a file that has been parsed but not yet validated."""
Count = Annotated[int, Meta(ge=0, le=1 << 62)]
Position = Annotated[int, Meta(ge=-(1 << 31), le=1 << 31)]
Pixels = Annotated[float, Meta(ge=-1e9, le=1e9)]
TileNumber = Annotated[int, Meta(ge=0, le=0xFFFFFFFF)]

T = TypeVar("T")

_XML_VALUE = re.compile(r"""<property\b[^>]*?(?:\bvalue\s*+=\s*+["']|>)""")
_JSON_VALUE = re.compile(r'"value"\s*+:\s*+"')
# What each format writes for one character of a value.
_XML_CHARACTER = re.compile(r"(?:&#13;)?(?:&[#\w]++;|.)", re.DOTALL)
_JSON_CHARACTER = re.compile(r"(?:\\r)?(?:(?:\\u[dD][89abAB]..)?\\u....|\\?.)", re.DOTALL)

_MOST_ELEMENTS = 100_000
_DEEPEST = 100
_MOST_POINTS = 1000
_LAYERS = {"layer": "tilelayer", "objectgroup": "objectgroup", "group": "group"}
_LISTS = {
    ("map", "tileset"): "tilesets",
    ("tileset", "tile"): "tiles",
    ("objectgroup", "object"): "objects",
} | {(parent, layer): "layers" for parent in ("map", "group") for layer in _LAYERS}
"""For an XML element and its child, the JSON list that the child goes into."""
_CHILDREN = {*_LISTS.values(), "data", "chunks", "properties"}
"""The keys that child elements fill, which an attribute must not take."""


# The parts of Tiled's format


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
    """The properties as a list, whichever version of Tiled wrote them."""
    if isinstance(properties, list):
        return properties
    return [Property(name=name, value=value) for name, value in properties.items()]


def layer_properties(layer: TiledLayer) -> list[Property]:
    try:
        return listed_properties(convert(layer.properties, Properties, strict=False))
    except (ValidationError, ValueError):
        return []


# Parsing


class TiledDocument:
    """The text of one Tiled file. It parses it, and finds the place of each part in it."""

    def __init__(self, text: str) -> None:
        self.text = text
        self.is_xml = text.lstrip().startswith("<")
        self._lines: dict[int, str] = {}

    def as_map(self) -> Map:
        root = self._root()
        if _is_tileset(root):
            raise UnreadableError(
                "this is a Tiled tileset, not a map", "Name the map that is painted with it."
            )
        if root.get("type", "map") != "map" or not (self.is_xml or _has_layers(root)):
            what = "XML" if self.is_xml else "JSON"
            raise UnreadableError(f"this is {what}, but not a Tiled map", SAVE_FROM_TILED)
        tiled = _converted(root, Map)
        if not self.is_xml:
            self._locate(tiled)
        return tiled

    def as_tileset(self) -> Tileset:
        root = self._root()
        if not _is_tileset(root):
            raise UnreadableError("this is not a Tiled tileset", SAVE_FROM_TILED)
        return _converted(root, Tileset)

    def as_template(self) -> Template:
        root = self._root()
        if root.get("type") != "template":
            raise UnreadableError("this is not a Tiled template", SAVE_FROM_TILED)
        return _converted(root, Template)

    def place(self, part: Located | FilePlace) -> FilePlace:
        """Where a part of the document begins."""
        line = max(1, min(part.line, len(self._starts) - 1))
        if line not in self._lines:
            self._lines[line] = self.text[self._starts[line - 1] : self._starts[line] - 1]
        source = self._lines[line]
        return FilePlace(line, max(1, min(part.column, len(source) + 1)), source)

    def locator(self, holder: Property, value: str) -> Locate:
        """A function from a line and a column of a property's value to its place in the file."""
        start = self.place(holder)
        offset = self._starts[start.line - 1] + start.column - 1
        opening = (
            _XML_VALUE.match(self.text, offset)
            if self.is_xml
            else _JSON_VALUE.search(self.text, offset)
        )
        line_starts = [0, *(end.end() for end in re.finditer("\n", value))]

        @cache
        def offsets() -> list[int]:
            written = _XML_CHARACTER if self.is_xml else _JSON_CHARACTER
            found = written.finditer(self.text, opening.end()) if opening else iter(())
            return [each.start() for each in islice(found, len(value) + 1)] or [offset]

        def locate(line: int, column: int) -> FilePlace:
            index = line_starts[min(line, len(line_starts)) - 1] + column - 1
            return self.place(self._at(offsets()[min(index, len(offsets()) - 1)]))

        return locate

    def _at(self, offset: int) -> FilePlace:
        line = bisect_right(self._starts, offset)
        return FilePlace(line, offset - self._starts[line - 1] + 1)

    @cached_property
    def _starts(self) -> list[int]:
        return [0, *(end.end() for end in re.finditer("\n", self.text)), len(self.text) + 1]

    def _root(self) -> Node:
        if self.is_xml:
            return _parse_xml(self.text)
        # Two bytes of JSON can stand for a few hundred of memory.
        if self.text.count("{") > _MOST_ELEMENTS:
            raise UnreadableError("the JSON has too many objects for a map", SAVE_FROM_TILED)
        try:
            root = json.loads(self.text)
        except json.JSONDecodeError as error:
            raise UnreadableError(
                f"the JSON is damaged or cut off: {error.msg.lower().removesuffix(' at')}",
                COPY_AGAIN,
                self.place(FilePlace(error.lineno, error.colno)),
            ) from None
        except (ValueError, RecursionError):
            message = "the JSON nests too deeply, or holds an endless number"
            raise UnreadableError(message, SAVE_FROM_TILED) from None
        return root if isinstance(root, dict) else {}

    def _locate(self, tiled: Map) -> None:
        """JSON parsers keep no lines, so each part is found again by a key that only it has."""
        self._locate_each(r'"firstgid"\s*:', iter(tiled.tilesets))
        self._locate_each(r'"data"\s*:', _blocks(tiled.layers))
        self._locate_each(
            r'"objects"\s*:', (each for each in _layers(tiled.layers) if each.type == "objectgroup")
        )
        self._locate_each(r'"orientation"\s*:', iter([tiled]))
        for each in listed_properties(tiled.properties)[:20]:
            self._locate_each(
                rf'"name"\s*:\s*{re.escape(json.dumps(each.name[:80]))}', iter([each])
            )

    def _locate_each(self, pattern: str, parts: Iterator[Located]) -> None:
        for part, match in zip(parts, re.finditer(pattern, self.text), strict=False):
            part.line, part.column, _ = self._at(match.start())


def _layers(layers: list[TiledLayer]) -> Iterator[TiledLayer]:
    for layer in layers:
        yield layer
        yield from _layers(layer.layers)


def _blocks(layers: list[TiledLayer]) -> Iterator[Chunk]:
    for layer in _layers(layers):
        yield from (block for block in layer.chunks or [layer] if block.data is not None)


def _is_tileset(root: Node) -> bool:
    if "type" in root:
        return bool(root["type"] == "tileset")
    return "layers" not in root and "tilewidth" in root


def _has_layers(root: Node) -> bool:
    return "layers" in root and not {"type", "tilesets", "orientation"}.isdisjoint(root)


def _converted(root: Node, shape: type[T]) -> T:
    try:
        # Not strict, because in XML every number is text.
        return msgspec.convert(root, shape, strict=False)
    except (msgspec.ValidationError, ValueError, RecursionError) as error:
        raise UnreadableError(
            f"this is not as Tiled writes it: {str(error)[:150]}",
            SAVE_AGAIN,
        ) from None


# Converting XML to the shape of the JSON


def _parse_xml(text: str) -> Node:
    """Converts XML to the shape of Tiled's JSON. The root's tag becomes its `type`."""
    # The text is decoded already, and expat refuses a declaration after so much as a blank line.
    declaration = re.match(r"\s*+<\?xml[^>]*+>", text)
    if declaration:
        text = re.sub(r"[^\n]", " ", declaration[0]) + text[declaration.end() :]
    return _XmlReader().read(text)


class _OpenElement(NamedTuple):
    tag: str
    node: Node
    text: list[str]
    """The pieces of text inside it so far."""


class _XmlReader:
    """Builds nodes from expat's callbacks, with limits on their number and depth."""

    def __init__(self) -> None:
        self.root: Node = {}
        self.open: list[_OpenElement] = []
        """The elements that are not closed yet, the outermost first."""
        self.elements = 0
        self.parser = expat.ParserCreate()
        self.parser.buffer_text = True
        self.parser.StartDoctypeDeclHandler = self._doctype
        self.parser.StartElementHandler = self._start
        self.parser.EndElementHandler = self._end
        self.parser.CharacterDataHandler = lambda text: self.open[-1].text.append(text)

    def read(self, text: str) -> Node:
        try:
            self.parser.Parse(text, True)
        except expat.ExpatError as error:
            raise UnreadableError(
                f"the XML is damaged or cut off: {expat.ErrorString(error.code)}",
                COPY_AGAIN,
                FilePlace(error.lineno, error.offset + 1),
            ) from None
        return self.root

    def _place(self) -> FilePlace:
        return FilePlace(self.parser.CurrentLineNumber, self.parser.CurrentColumnNumber + 1)

    def _doctype(self, name: str, system: str | None, public: str | None, inline: int) -> None:
        # Old maps name a DTD, which expat never fetches. Declarations in the file itself are
        # how a few bytes grow to gigabytes, or pull in other files.
        if inline:
            message = "the XML declares entities or rules of its own, which Tiled never does"
            raise UnreadableError(message, SAVE_AGAIN, self._place())

    def _start(self, tag: str, attributes: dict[str, str]) -> None:
        parent_tag, parent, _ = self.open[-1] if self.open else ("", {}, [])
        node: Node = {key: value for key, value in attributes.items() if key not in _CHILDREN}
        if tag == "tile" and parent_tag in ("data", "chunk"):
            parent.setdefault("data", []).append(node.get("gid", 0))
            self.open.append(_OpenElement(tag, node, []))
            return
        self.elements += 1
        if self.elements > _MOST_ELEMENTS or len(self.open) > _DEEPEST:
            message = "the XML has too many elements, or nests them too deeply"
            raise UnreadableError(message, SAVE_AGAIN, self._place())
        node["line"], node["column"], _ = self._place()
        if not self.open:
            self.root = node
            node["type"] = tag
        elif key := _LISTS.get((parent_tag, tag)):
            parent.setdefault(key, []).append(node)
            if tag in _LAYERS:
                node["type"] = _LAYERS[tag]
        elif parent_tag == "template":
            parent[tag] = node
        elif parent_tag == "object" and tag in ("polygon", "polyline"):
            points = (point.partition(",") for point in attributes.get("points", "").split())
            parent[tag] = [{"x": x, "y": y} for x, _, y in islice(points, _MOST_POINTS)]
        elif (parent_tag, tag) == ("data", "chunk"):
            parent.setdefault("chunks", []).append(node)
        elif (parent_tag, tag) == ("properties", "property") and len(self.open) > 1:
            self.open[-2].node.setdefault("properties", []).append(node)
        self.open.append(_OpenElement(tag, node, []))

    def _end(self, tag: str) -> None:
        _, node, pieces = self.open.pop()
        if tag == "property":
            node.setdefault("value", "".join(pieces))
        elif tag in ("data", "chunk"):
            node.setdefault("data", "".join(pieces))
        if tag == "data" and self.open:
            kept = ("data", "chunks", "encoding", "compression")
            self.open[-1].node.update({key: node[key] for key in kept if key in node})
