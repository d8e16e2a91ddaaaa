"""Gives each object's name, contents and description to the room under it.

A map is playable without its objects, so a faulty object is skipped with a warning.
"""

from dataclasses import dataclass, field, replace
from functools import cached_property
from math import ceil, cos, floor, radians, sin
from posixpath import dirname, join

import msgspec

from roguelike.grid.directions import Cell
from roguelike.grid.layout import Detail
from roguelike.maps.draft import KIND_WORDS, RoomSpec, kind_word
from roguelike.maps.files import SAVE_AGAIN
from roguelike.maps.problems import FilePlace, Problem, ProblemLog
from roguelike.maps.rules import MapRules
from roguelike.maps.spelling import spelling
from roguelike.maps.tiled.documents import (
    Map,
    MapObject,
    Node,
    TiledDocument,
    Vertex,
    listed_properties,
)
from roguelike.maps.tiled.layers import (
    WITHOUT_FLIPS,
    VisibleLayer,
    warn_if_transparent,
)
from roguelike.maps.tiled.tilesets import (
    RENAME,
    LinkedFiles,
    LinkError,
    Tilesets,
    near_misses,
    read_detail,
    room_properties,
)
from roguelike.text.prose import quoted

_MOST_OBJECTS = 10_000
_MOST_CELLS = 16
_ONE_ROOM = "Move it onto one room, or hide it."


class _BadObjectError(Exception):
    """Why an object is skipped. Its arguments are a message and a suggestion."""


@dataclass
class ObjectReader:
    """One pass over a floor's objects. It changes `rooms`, which use the editor's coordinates."""

    tiled: Map
    document: TiledDocument
    links: LinkedFiles
    tilesets: Tilesets
    game: MapRules
    rooms: dict[Cell, RoomSpec]
    log: ProblemLog
    _given: set[tuple[Cell, str]] = field(default_factory=set)

    def apply(self, layers: list[VisibleLayer]) -> None:
        count = 0
        for shown in layers:
            if (count := count + len(shown.layer.objects)) > _MOST_OBJECTS:
                message = f"from this layer on, objects are skipped: the limit is {_MOST_OBJECTS}"
                self.log.warn(self.document.place(shown.layer), message, "Delete some.")
                return
            before = len(self._given)
            for node in shown.layer.objects:
                self._apply_or_skip(node, shown)
            if len(self._given) > before:
                warn_if_transparent(shown, self.document, self.log)
            if any(node.get("gid") for node in shown.layer.objects):
                message = f"the tiles on the object layer {quoted(shown.layer.name)} make no rooms"
                self.log.warn(
                    self.document.place(shown.layer), message, "Paint rooms on a tile layer."
                )

    def _apply_or_skip(self, node: Node, shown: VisibleLayer) -> None:
        label = f"object {node['id']!s:.10}" if "id" in node else "an object"
        label += f", {quoted(node['name'])}," if node.get("name") else ""
        part = FilePlace(node["line"], node["column"]) if self.document.is_xml else shown.layer
        at = self.document.place(part)
        try:
            thing = self._whole(node)
            if thing.visible:
                for message in near_misses(thing.properties, "template" not in node):
                    self.log.warn(at, f"{label.rstrip(',')}: {message}", RENAME)
                for warning in self._apply(thing, node, shown):
                    self.log.warn(at, f"{label.rstrip(',')}: {warning.message}", warning.suggestion)
            elif thing.name or room_properties(thing.properties):
                raise _BadObjectError("it is hidden", "Show it to use it, or else delete it.")
        except _BadObjectError as error:
            cause, advice = error.args
            self.log.warn(at, f"{label} is skipped: {cause}", advice)

    def _whole(self, node: Node) -> MapObject:
        """The object, merged with its template if it has one."""
        if "template" not in node:
            return _checked(node)
        try:
            template = self.links.template(str(node["template"]))
        except LinkError as error:
            raise _BadObjectError(
                f"its template {quoted(node['template'], 80)} {error}",
                "Put it where the map expects it, or detach the object from it in Tiled.",
            ) from None
        thing, inherited = _checked(template.object | node), _checked(template.object).properties
        thing.properties = listed_properties(inherited) + listed_properties(
            _checked(node).properties
        )
        return thing

    def _apply(self, thing: MapObject, node: Node, shown: VisibleLayer) -> list[Problem]:
        """Returns the warnings about what was left out."""
        given = ({"name": thing.name} if thing.name.strip() else {}) | room_properties(
            thing.properties
        )
        claimed = KIND_WORDS.get(kind_word(thing.class_ or thing.type))
        if not (given or claimed):
            return []
        cell = self._room_under(thing, node, shown)
        room, where = self.rooms[cell], f"the room at ({cell[0]}, {cell[1]})"
        if not room.known:
            return []
        if claimed and (claimed.kind != room.kind or (claimed.start and not room.start)):
            wanted = "start" if claimed.start else claimed.kind.word
            raise _BadObjectError(
                f'its class is "{wanted}", but that of {where} is "{room.kind.word}"',
                "The tile decides the kind of room. Paint another, or clear the object's class.",
            )
        if twice := [key for key in given if (cell, key) in self._given]:
            raise _BadObjectError(
                f"another object has given {where} its {twice[0]}", "Delete one of the two."
            )
        own = ProblemLog()
        detail = read_detail(given, room, self.game, "template" not in node, own)
        for problem in own.problems:
            if problem.severity == "error":
                raise _BadObjectError(problem.message, problem.suggestion)
        self._require_no_second(detail, cell)
        self.rooms[cell] = replace(room, detail=detail)
        self._given |= {(cell, key) for key in given}
        return own.problems

    def _room_under(self, thing: MapObject, node: Node, shown: VisibleLayer) -> Cell:
        alignment = self._alignment(thing, node) if thing.gid else ""
        xs, ys = _cells_under(thing, alignment, Vertex(shown.dx, shown.dy), self.tiled)
        if len(xs) * len(ys) > _MOST_CELLS:
            raise _BadObjectError(f"it covers {len(xs)} x {len(ys)} cells", _ONE_ROOM)
        cells = [(x, y) for x in xs for y in ys if (x, y) in self.rooms]
        if not cells:
            raise _BadObjectError(f"there is no room under it, at ({xs[0]}, {ys[0]})", _ONE_ROOM)
        if len(cells) > 1:
            raise _BadObjectError(f"it covers {len(cells)} rooms", _ONE_ROOM)
        return cells[0]

    def _alignment(self, thing: MapObject, node: Node) -> str:
        number = thing.gid & WITHOUT_FLIPS
        # A template has its own tile numbers, so find its tileset among the map's by its path.
        if "gid" not in node and (named := self.links.template(str(node["template"])).tileset):
            number = self.tilesets.first_tile_of(join(dirname(str(node["template"])), named.source))
        return self.tilesets.alignment(number)

    def _require_no_second(self, detail: Detail | None, cell: Cell) -> None:
        for name in (detail and detail.contents) or ():
            thing = self.game.by_spelling[spelling(name)]
            if thing.once_a_map and self._homes.setdefault(name, cell) != cell:
                raise _BadObjectError(
                    f"another room holds {thing.called}, and a map has only one",
                    "Give this room other contents.",
                )

    @cached_property
    def _homes(self) -> dict[str, Cell]:
        """For each name among the rooms' contents, a room that holds it."""
        details = ((cell, room.detail) for cell, room in self.rooms.items() if room.detail)
        return {name: cell for cell, detail in details for name in detail.contents or ()}


def _checked(node: Node) -> MapObject:
    try:
        return msgspec.convert(node, MapObject, strict=False)
    except (msgspec.ValidationError, ValueError):
        cause = "it is not as Tiled writes it"
        raise _BadObjectError(cause, SAVE_AGAIN) from None


# The cells that an object covers


def _cells_under(
    thing: MapObject, alignment: str, shift: Vertex, tiled: Map
) -> tuple[range, range]:
    """The columns and rows whose centres the object covers, or else those of its own centre."""
    turn = radians(thing.rotation)
    outline = _outline(thing, alignment)
    xs = [shift.x + thing.x + each.x * cos(turn) - each.y * sin(turn) for each in outline]
    ys = [shift.y + thing.y + each.x * sin(turn) + each.y * cos(turn) for each in outline]
    return _covered(xs, tiled.tilewidth or 1), _covered(ys, tiled.tileheight or 1)


def _outline(thing: MapObject, alignment: str) -> list[Vertex]:
    if points := thing.polygon or thing.polyline:
        return points
    left = top = 0.0
    # A shape's position is its top left corner. A tile's is its bottom left, by default.
    if thing.gid:
        anchor = "bottomleft" if alignment in ("", "unspecified") else alignment
        left = -thing.width * (0 if "left" in anchor else 1 if "right" in anchor else 0.5)
        top = -thing.height * (0 if "top" in anchor else 1 if "bottom" in anchor else 0.5)
    return [Vertex(x, y) for x in (left, left + thing.width) for y in (top, top + thing.height)]


def _covered(pixels: list[float], size: int) -> range:
    first, last = round(min(pixels) / size, 6), round(max(pixels) / size, 6)
    middle = floor((first + last) / 2)
    return range(floor(first + 0.5), ceil(last - 0.5)) or range(middle, middle + 1)
