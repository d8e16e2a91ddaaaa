"""Finds the cells that an object lies on."""

from math import ceil, cos, floor, radians, sin

from roguelike.maps.tiled.schema import Map, MapObject, Vertex


def cells_under(thing: MapObject, alignment: str, shift: Vertex, tiled: Map) -> tuple[range, range]:
    """The columns and rows whose middles it covers, or else those of its own middle."""
    turn = radians(thing.rotation)
    outline = _outline(thing, alignment)
    xs = [shift.x + thing.x + each.x * cos(turn) - each.y * sin(turn) for each in outline]
    ys = [shift.y + thing.y + each.x * sin(turn) + each.y * cos(turn) for each in outline]
    return _covered(xs, tiled.tilewidth or 1), _covered(ys, tiled.tileheight or 1)


def _outline(thing: MapObject, alignment: str) -> list[Vertex]:
    if points := thing.polygon or thing.polyline:
        return points
    left = top = 0.0
    # A shape hangs from its top left corner. A tile stands on its bottom left, as a rule.
    if thing.gid:
        anchor = "bottomleft" if alignment in ("", "unspecified") else alignment
        left = -thing.width * (0 if "left" in anchor else 1 if "right" in anchor else 0.5)
        top = -thing.height * (0 if "top" in anchor else 1 if "bottom" in anchor else 0.5)
    return [Vertex(x, y) for x in (left, left + thing.width) for y in (top, top + thing.height)]


def _covered(pixels: list[float], size: int) -> range:
    first, last = round(min(pixels) / size, 6), round(max(pixels) / size, 6)
    middle = floor((first + last) / 2)
    return range(floor(first + 0.5), ceil(last - 0.5)) or range(middle, middle + 1)
