"""Finds the way to a room, through rooms that the player knows to be safe."""

from collections.abc import Callable, Set

from roguelike.grid.directions import Cell, ways_along
from roguelike.grid.layout import Kind
from roguelike.grid.search import search
from roguelike.view import FoggedMap, Sight, View


def route(chart: FoggedMap, start: Cell, goal: Cell, shunned: Set[Cell]) -> list[str]:
    """The `go` actions of a shortest way, or none. Only its last room may be new or dangerous."""
    path = path_to_nearest(chart, start, lambda cell: cell == goal, shunned)
    return [f"go {way.word}" for way in ways_along(path)]


def path_to_nearest(
    chart: FoggedMap, start: Cell, is_goal: Callable[[Cell], bool], shunned: Set[Cell]
) -> list[Cell]:
    """The rooms from the start to the nearest goal, both included, or none."""

    def is_safe(cell: Cell) -> bool:
        return chart.sight(cell) == Sight.VISITED and cell not in shunned

    def shortest(may_cross: Callable[[Cell], bool]) -> list[Cell]:
        rooms = search([start], chart.ways, lambda cell: is_goal(cell) or may_cross(cell))
        return next((room.path for room in rooms if is_goal(room.cell)), [])

    # The exit stops a walk to ask a question, so a way round it is better if there is one.
    round_the_exit = shortest(lambda cell: is_safe(cell) and chart.kind(cell) != Kind.EXIT)
    return round_the_exit or shortest(is_safe)


def opponents_rooms(view: View) -> set[Cell]:
    """The rooms that cannot be entered without a fight with another player."""
    seats = view.table.seats if view.table else []
    return {s.position for s in seats if s.alive and s.insane != seats[view.figure.slot].insane}
