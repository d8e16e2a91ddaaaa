"""Gives each object's name, contents and description to the room under it.

Objects only add to a map that is whole without them, so one that makes no sense costs a warning.
"""

from dataclasses import dataclass, field, replace
from functools import cached_property
from posixpath import dirname, join

import msgspec

from roguelike.grid.directions import Cell
from roguelike.grid.layout import Detail
from roguelike.maps.draft import KIND_WORDS, Meaning, kind_word
from roguelike.maps.files import SAVE_AGAIN
from roguelike.maps.problems import Findings, Place
from roguelike.maps.rules import MapRules
from roguelike.maps.spelling import spelling
from roguelike.maps.tiled.documents import Document
from roguelike.maps.tiled.layers import WITHOUT_FLIPS, Shown, shown_layers, warn_if_clear
from roguelike.maps.tiled.links import LinkError, Links
from roguelike.maps.tiled.properties import RENAME, near_misses, read_detail, room_properties
from roguelike.maps.tiled.schema import Map, MapObject, Node, Vertex, listed_properties
from roguelike.maps.tiled.shapes import cells_under
from roguelike.maps.tiled.tilesets import Tilesets
from roguelike.text.prose import quoted

_MOST_OBJECTS = 10_000
_MOST_CELLS = 16
_ONE_ROOM = "Move it onto one room, or hide it."


class _SenselessError(Exception):
    """The cause and the cure."""


@dataclass
class Objects:
    """One pass over a map's objects. It changes `rooms`, which go by the editor's coordinates."""

    tiled: Map
    document: Document
    links: Links
    tilesets: Tilesets
    game: MapRules
    rooms: dict[Cell, Meaning]
    found: Findings
    _given: set[tuple[Cell, str]] = field(default_factory=set)

    def apply(self) -> None:
        count = 0
        for shown in shown_layers(self.tiled.layers):
            if (count := count + len(shown.layer.objects)) > _MOST_OBJECTS:
                message = f"from this layer on, objects are skipped: the limit is {_MOST_OBJECTS}"
                self.found.warn(self.document.place(shown.layer), message, "Delete or hide some.")
                return
            before = len(self._given)
            for node in shown.layer.objects:
                self._apply_or_skip(node, shown)
            if len(self._given) > before:
                warn_if_clear(shown, self.document, self.found)
            if any(node.get("gid") for node in shown.layer.objects):
                message = f"the tiles on the object layer {quoted(shown.layer.name)} make no rooms"
                self.found.warn(
                    self.document.place(shown.layer), message, "Paint rooms on a tile layer."
                )

    def _apply_or_skip(self, node: Node, shown: Shown) -> None:
        label = f"object {node['id']!s:.10}" if "id" in node else "an object"
        label += f", {quoted(node['name'])}," if node.get("name") else ""
        part = Place(node["line"], node["column"]) if self.document.is_xml else shown.layer
        at = self.document.place(part)
        try:
            thing = self._whole(node)
            if thing.visible:
                for message in near_misses(thing.properties, "template" not in node):
                    self.found.warn(at, f"{label.rstrip(',')}: {message}", RENAME)
                self._apply(thing, node, shown)
        except _SenselessError as error:
            cause, cure = error.args
            self.found.warn(at, f"{label} is skipped: {cause}", cure)

    def _whole(self, node: Node) -> MapObject:
        """The object, with whatever it leaves to its template."""
        if "template" not in node:
            return _checked(node)
        try:
            template = self.links.template(str(node["template"]))
        except LinkError as error:
            raise _SenselessError(
                f"its template {quoted(node['template'], 80)} {error}",
                "Put it where the map expects it, or detach the object from it in Tiled.",
            ) from None
        thing, inherited = _checked(template.object | node), _checked(template.object).properties
        thing.properties = listed_properties(inherited) + listed_properties(
            _checked(node).properties
        )
        return thing

    def _apply(self, thing: MapObject, node: Node, shown: Shown) -> None:
        said = ({"name": thing.name} if thing.name.strip() else {}) | room_properties(
            thing.properties
        )
        claimed = KIND_WORDS.get(kind_word(thing.class_ or thing.type))
        if not (said or claimed):
            return
        cell = self._room_under(thing, node, shown)
        room, where = self.rooms[cell], f"the room at ({cell[0]}, {cell[1]})"
        if not room.known:
            return
        if claimed and (claimed.kind != room.kind or claimed.start > room.start):
            wanted = "start" if claimed.start else claimed.kind.word
            raise _SenselessError(
                f'its class is "{wanted}", but that of {where} is "{room.kind.word}"',
                "The tile decides the kind of room. Paint another, or clear the object's class.",
            )
        if twice := [key for key in said if (cell, key) in self._given]:
            raise _SenselessError(
                f"another object has given {where} its {twice[0]}", "Delete one of the two."
            )
        own = Findings()
        detail = read_detail(said, room, self.game, "template" not in node, own)
        if own.problems:
            raise _SenselessError(own.problems[0].message, own.problems[0].suggestion)
        self._require_no_second(detail, cell)
        self.rooms[cell] = replace(room, detail=detail)
        self._given |= {(cell, key) for key in said}

    def _room_under(self, thing: MapObject, node: Node, shown: Shown) -> Cell:
        alignment = self._alignment(thing, node) if thing.gid else ""
        xs, ys = cells_under(thing, alignment, Vertex(shown.dx, shown.dy), self.tiled)
        if len(xs) * len(ys) > _MOST_CELLS:
            raise _SenselessError(f"it covers {len(xs)} x {len(ys)} cells", _ONE_ROOM)
        cells = [(x, y) for x in xs for y in ys if (x, y) in self.rooms]
        if not cells:
            raise _SenselessError(f"there is no room under it, at ({xs[0]}, {ys[0]})", _ONE_ROOM)
        if len(cells) > 1:
            raise _SenselessError(f"it covers {len(cells)} rooms", _ONE_ROOM)
        return cells[0]

    def _alignment(self, thing: MapObject, node: Node) -> str:
        number = thing.gid & WITHOUT_FLIPS
        # A template numbers its tile for itself, in a tileset that the map names too.
        if "gid" not in node and (named := self.links.template(str(node["template"])).tileset):
            number = self.tilesets.first_tile_of(join(dirname(str(node["template"])), named.source))
        return self.tilesets.alignment(number)

    def _require_no_second(self, detail: Detail | None, cell: Cell) -> None:
        for name in (detail and detail.contents) or ():
            thing = self.game.by_spelling[spelling(name)]
            if thing.once_a_map and self._homes.setdefault(name, cell) != cell:
                raise _SenselessError(
                    f"another room holds {thing.called}, and a map has only one",
                    "Give this room other contents.",
                )

    @cached_property
    def _homes(self) -> dict[str, Cell]:
        """A room that holds each thing."""
        details = ((cell, room.detail) for cell, room in self.rooms.items() if room.detail)
        return {name: cell for cell, detail in details for name in detail.contents or ()}


def _checked(node: Node) -> MapObject:
    try:
        return msgspec.convert(node, MapObject, strict=False)
    except (msgspec.ValidationError, ValueError):
        cause = "it is not as Tiled writes it"
        raise _SenselessError(cause, SAVE_AGAIN) from None
