"""Finds the rooms near a place, at a cost that does not grow with the map."""

from collections.abc import Container, Iterable, Iterator
from itertools import islice

from roguelike.grid.directions import Cell
from roguelike.grid.layout import Layout


def outward(
    layout: Layout, sources: Iterable[Cell], only: Container[Cell] | None = None
) -> Iterator[tuple[Cell, int]]:
    """Each room that can be reached, with its steps from the closest source, nearest first."""
    queue = [(cell, 0) for cell in dict.fromkeys(sources)]
    seen = {cell for cell, _ in queue}
    for cell, steps in queue:
        yield cell, steps
        for way in layout.ways(cell):
            if (beyond := way.beyond(cell)) not in seen and (only is None or beyond in only):
                seen.add(beyond)
                queue.append((beyond, steps + 1))


def nearest_rooms(layout: Layout, centre: Cell, count: int) -> list[Cell]:
    """Up to that many rooms, nearest first, without the centre itself."""
    return [cell for cell, _ in islice(outward(layout, [centre]), 1, count + 1)]
