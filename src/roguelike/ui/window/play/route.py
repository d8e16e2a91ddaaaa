"""Finds the way to a clicked room, through rooms that the player knows to be safe."""

from collections.abc import Set

from roguelike.grid.directions import Cell, ways_along
from roguelike.grid.layout import Kind
from roguelike.grid.search import search
from roguelike.view import FoggedMap, Sight


def route(chart: FoggedMap, start: Cell, goal: Cell, shunned: Set[Cell]) -> list[str]:
    """The `go` actions of a shortest way, or none. Only its last room may be new or dangerous."""
    # The exit stops a walk to ask a question, so a way round it is better if there is one.
    return _shortest(chart, start, goal, shunned, Kind.EXIT) or _shortest(
        chart, start, goal, shunned, Kind.ROCK
    )


def _shortest(
    chart: FoggedMap, start: Cell, goal: Cell, shunned: Set[Cell], barred: Kind
) -> list[str]:
    def is_safe(cell: Cell) -> bool:
        return (
            chart.sight(cell) == Sight.VISITED
            and cell not in shunned
            and chart.kind(cell) != barred
        )

    for room in search([start], chart.ways, lambda cell: cell == goal or is_safe(cell)):
        if room.cell == goal:
            return [f"go {way.word}" for way in ways_along(room.path)]
    return []
