"""Finds one way to win a map, room by room, which the preview shows to its author."""

from collections.abc import Callable

from roguelike.grid.directions import Cell
from roguelike.grid.layout import CORNERS, Kind, Layout, corner_room
from roguelike.grid.search import search
from roguelike.maps.key_graph import START, Budget, key_graph, winning_order
from roguelike.maps.proof import STEPS


def route_to_exit(layout: Layout) -> list[Cell]:
    """The rooms from the start to the nearest exit. It is empty if there is no way."""
    walk = _Walk(layout, layout.start or corner_room(layout, CORNERS[0]))
    return walk.route if walk.to_kind(Kind.EXIT) else []


def route_to_boss(layout: Layout) -> list[Cell]:
    """The rooms walked through from the start to the boss, fetching keys on the way.

    It is empty if no route is found in the budget.
    """
    if layout.start is None:
        return []
    graph = key_graph(layout, layout.start)
    order = winning_order(graph, graph.goals, Budget(STEPS))
    if order is None:
        return []
    walk = _Walk(layout, layout.start)
    boss_key_in_reach = START in graph.boss_keys
    for lock in order:
        if boss_key_in_reach and not walk.has_boss_key:
            walk.to_kind(Kind.BOSS_KEY)
        if not walk.unlock(graph.cells[lock][0]):
            return []
        boss_key_in_reach |= not graph.boss_keys.isdisjoint(graph.links[lock])
    won = (walk.has_boss_key or walk.to_kind(Kind.BOSS_KEY)) and walk.to_kind(Kind.BOSS)
    return walk.route if won else []


class _Walk:
    """A route that grows by the shortest way to each goal, picking up the keys that it passes."""

    def __init__(self, layout: Layout, start: Cell) -> None:
        self.layout = layout
        self.route = [start]
        self.visited = {start}
        self.keys = 0
        self.has_boss_key = not layout.has_boss_key
        self.budget = Budget(5 * STEPS)

    def to_kind(self, kind: Kind) -> bool:
        return self._to(lambda cell: self.layout.kind(cell) == kind and cell not in self.visited)

    def unlock(self, lock: Cell) -> bool:
        if not ((self.keys or self.to_kind(Kind.SMALL_KEY)) and self._to(lock.__eq__)):
            return False
        self.keys -= 1
        return True

    def _to(self, is_goal: Callable[[Cell], bool]) -> bool:
        """Extends the route to the nearest goal. Returns whether one could be reached."""

        def is_open(cell: Cell) -> bool:
            return cell in self.visited or self.layout.kind(cell) not in (Kind.LOCKED, Kind.BOSS)

        rooms = search(self.route[-1:], self.layout.ways, lambda to: is_open(to) or is_goal(to))
        for room in rooms:
            if not self.budget.spend(1):
                break
            if room.before and is_goal(room.cell):
                self._follow(room.path[1:])
                return True
        return False

    def _follow(self, path: list[Cell]) -> None:
        for cell in path:
            if self.layout.kind(cell) == Kind.SMALL_KEY and cell not in self.visited:
                self.keys += 1
            self.has_boss_key |= self.layout.kind(cell) == Kind.BOSS_KEY
            self.visited.add(cell)
            self.route.append(cell)
