"""Reads Tiled's XML into the shape of its JSON, so that one reader serves both."""

import re
from itertools import islice
from xml.parsers import expat

from roguelike.maps.files import COPY_AGAIN, SAVE_AGAIN
from roguelike.maps.problems import Place, UnreadableError
from roguelike.maps.tiled.schema import Node

MOST_ELEMENTS = 100_000
_DEEPEST = 100
_MOST_POINTS = 1000
_LAYERS = {"layer": "tilelayer", "objectgroup": "objectgroup", "group": "group"}
_LISTS = {
    ("map", "tileset"): "tilesets",
    ("tileset", "tile"): "tiles",
    ("objectgroup", "object"): "objects",
} | {(parent, layer): "layers" for parent in ("map", "group") for layer in _LAYERS}
_CHILDREN = {*_LISTS.values(), "data", "chunks", "properties"}
"""The keys that child elements fill, which an attribute must not take."""


def parse_xml(text: str) -> Node:
    """The root element, with its name as its `type`."""
    # The text is decoded already, and expat refuses a declaration after so much as a blank line.
    declaration = re.match(r"\s*+<\?xml[^>]*+>", text)
    if declaration:
        text = re.sub(r"[^\n]", " ", declaration[0]) + text[declaration.end() :]
    return _Reader().read(text)


class _Reader:
    def __init__(self) -> None:
        self.root: Node = {}
        self.open: list[tuple[str, Node, list[str]]] = []
        """The elements not yet closed: each one's name, node and pieces of text."""
        self.elements = 0
        self.parser = expat.ParserCreate()
        self.parser.buffer_text = True
        self.parser.StartDoctypeDeclHandler = self._doctype
        self.parser.StartElementHandler = self._start
        self.parser.EndElementHandler = self._end
        self.parser.CharacterDataHandler = lambda text: self.open[-1][2].append(text)

    def read(self, text: str) -> Node:
        try:
            self.parser.Parse(text, True)
        except expat.ExpatError as error:
            raise UnreadableError(
                f"the XML is damaged or cut off: {expat.ErrorString(error.code)}",
                COPY_AGAIN,
                Place(error.lineno, error.offset + 1),
            ) from None
        return self.root

    def _place(self) -> Place:
        return Place(self.parser.CurrentLineNumber, self.parser.CurrentColumnNumber + 1)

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
            self.open.append((tag, node, []))
            return
        self.elements += 1
        if self.elements > MOST_ELEMENTS or len(self.open) > _DEEPEST:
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
            self.open[-2][1].setdefault("properties", []).append(node)
        self.open.append((tag, node, []))

    def _end(self, tag: str) -> None:
        _, node, pieces = self.open.pop()
        if tag == "property":
            node.setdefault("value", "".join(pieces))
        elif tag in ("data", "chunk"):
            node.setdefault("data", "".join(pieces))
        if tag == "data" and self.open:
            kept = ("data", "chunks", "encoding", "compression")
            self.open[-1][1].update({key: node[key] for key in kept if key in node})
