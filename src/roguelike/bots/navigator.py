"""What a bot remembers of a dungeon, and how it finds its way there."""

from collections import defaultdict
from collections.abc import Collection, Sequence
from math import inf

from roguelike.grid.directions import Cell, Direction, way_to
from roguelike.grid.search import search
from roguelike.view import View


class Navigator:
    """A map built from the doors and stairs seen so far, with the route that the bot is following.

    A route is planned once and walked to its end, so a bot cannot dither between two goals. A
    search stops at the nearest goal, so its cost does not grow with the size of the map.
    """

    def __init__(self) -> None:
        self.unexplored: defaultdict[str, set[Cell]] = defaultdict(set)
        """The rooms seen only from outside, by the key that they need: "" for none."""
        self.penalties: dict[Cell, float] = {}
        """How many extra steps it is worth to keep out of a room."""
        self.next_door = ""
        """The direction of the route's next step, or "" with no route."""
        self._ways: dict[Cell, list[Direction]] = {}
        self._barred: set[Cell] = set()
        """The rooms that needed an item which the hero lacked, when a door was last seen."""
        self._route: list[Cell] = []
        self._here: Cell = (0, 0)
        self._came_from = ""

    def note(self, view: View) -> None:
        """Records the room that the hero is in, and advances the route. Call it on every turn."""
        here, self._came_from = view.position, view.room.came_from
        if here != self._here:
            self._here = here
            if self._route and self._route[-1] == here:
                self._route.pop()
            self._follow(self._route)
        if here not in self._ways:
            for rooms in self.unexplored.values():
                rooms.discard(here)
            self._ways[here] = [way_to(here, door.beyond) for door in view.room.doors]
        for door in view.room.doors:
            if door.lacks_item:
                self._bar(door.beyond, door.lock)
            else:
                self._barred.discard(door.beyond)
                if door.beyond not in self._ways:
                    self.unexplored[door.lock].add(door.beyond)

    def _bar(self, cell: Cell, lock: str) -> None:
        self._barred.add(cell)
        self.unexplored[lock].discard(cell)
        if cell in self._route:
            self.drop_route()

    def drop_route(self) -> None:
        self._follow([])

    def plan(self, goals: Sequence[Collection[Cell]], within: float = inf) -> bool:
        """Plans the cheapest route to a room in any of the goals, costing at most `within`.

        Returns whether there is one.
        """
        if not any(goals):
            return False
        for room in search([self._here], self._ways_from, self._is_open, self._penalty):
            if room.cost > within:
                break
            for rooms in goals:
                if room.cell in rooms and room.before:
                    self._follow(room.path[:0:-1])
                    return True
        return False

    def _follow(self, route: list[Cell]) -> None:
        way = way_to(self._here, route[-1]) if route else None
        self._route, self.next_door = route, way.word if way else ""

    def _ways_from(self, cell: Cell) -> Sequence[Direction]:
        return self._ways.get(cell, ())

    def _is_open(self, cell: Cell) -> bool:
        return cell not in self._barred

    def _penalty(self, cell: Cell, beyond: Cell) -> float:
        if cell not in self.penalties:
            return 0
        # A penalty is for getting past what is in a room, so turning back is free of it.
        turns_back = cell == self._here and way_to(cell, beyond).word == self._came_from
        return 0 if turns_back else self.penalties[cell]
