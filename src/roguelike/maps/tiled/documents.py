"""Turns the text of a Tiled map or tileset, XML or JSON, into checked data."""

import json
import re
from bisect import bisect_right
from collections.abc import Iterator
from functools import cache, cached_property
from itertools import islice
from typing import TypeVar

import msgspec

from roguelike.maps.files import COPY_AGAIN, SAVE_AGAIN, SAVE_FROM_TILED
from roguelike.maps.problems import Place, UnreadableError
from roguelike.maps.tables.document import Locate
from roguelike.maps.tiled.schema import (
    Chunk,
    Located,
    Map,
    Node,
    Property,
    Template,
    TiledLayer,
    Tileset,
    listed_properties,
)
from roguelike.maps.tiled.tmx import MOST_ELEMENTS, parse_xml

T = TypeVar("T")

_XML_VALUE = re.compile(r"""<property\b[^>]*?(?:\bvalue\s*+=\s*+["']|>)""")
_JSON_VALUE = re.compile(r'"value"\s*+:\s*+"')
# What each format writes for one character of a value.
_XML_CHARACTER = re.compile(r"(?:&#13;)?(?:&[#\w]++;|.)", re.DOTALL)
_JSON_CHARACTER = re.compile(r"(?:\\r)?(?:(?:\\u[dD][89abAB]..)?\\u....|\\?.)", re.DOTALL)


class Document:
    """The text of one file, and the way back from its parts to their lines."""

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

    def place(self, part: Located | Place) -> Place:
        """Where a part of the document begins."""
        line = max(1, min(part.line, len(self._starts) - 1))
        if line not in self._lines:
            self._lines[line] = self.text[self._starts[line - 1] : self._starts[line] - 1]
        source = self._lines[line]
        return Place(line, max(1, min(part.column, len(source) + 1)), source)

    def locator(self, holder: Property, value: str) -> Locate:
        """The way from a line and a column of a property's value to its place in the file."""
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

        def locate(line: int, column: int) -> Place:
            index = line_starts[min(line, len(line_starts)) - 1] + column - 1
            return self.place(self._at(offsets()[min(index, len(offsets()) - 1)]))

        return locate

    def _at(self, offset: int) -> Place:
        line = bisect_right(self._starts, offset)
        return Place(line, offset - self._starts[line - 1] + 1)

    @cached_property
    def _starts(self) -> list[int]:
        return [0, *(end.end() for end in re.finditer("\n", self.text)), len(self.text) + 1]

    def _root(self) -> Node:
        if self.is_xml:
            return parse_xml(self.text)
        # Two bytes of JSON can stand for a few hundred of memory.
        if self.text.count("{") > MOST_ELEMENTS:
            raise UnreadableError("the JSON has too many objects for a map", SAVE_FROM_TILED)
        try:
            root = json.loads(self.text)
        except json.JSONDecodeError as error:
            raise UnreadableError(
                f"the JSON is damaged or cut off: {error.msg.lower().removesuffix(' at')}",
                COPY_AGAIN,
                self.place(Place(error.lineno, error.colno)),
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
