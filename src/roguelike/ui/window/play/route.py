"""Finds the way to a clicked room, through rooms that the player knows to be safe."""

from collections import deque
from collections.abc import Set

from roguelike.grid.directions import Cell
from roguelike.grid.layout import Kind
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
    came: dict[Cell, tuple[Cell, str]] = {start: (start, "")}
    frontier = deque([start])
    while frontier and goal not in came:
        cell = frontier.popleft()
        for way in chart.ways(cell):
            if (beyond := way.beyond(cell)) not in came:
                came[beyond] = cell, f"go {way.word}"
                safe = chart.sight(beyond) == Sight.VISITED and beyond not in shunned
                if safe and chart.kind(beyond) != barred:
                    frontier.append(beyond)
    steps = []
    while goal in came and goal != start:
        goal, step = came[goal]
        steps.append(step)
    return steps[::-1]
