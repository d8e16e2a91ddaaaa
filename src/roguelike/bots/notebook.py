"""What a bot remembers of a dungeon, and how it finds its way there."""

from collections import defaultdict
from collections.abc import Collection, Sequence
from math import inf

from roguelike.grid.directions import WAYS, Cell, Direction, way_between
from roguelike.grid.search import search
from roguelike.view import View


class Notebook:
    """A map drawn from the doors seen so far, with the route that the bot is following.

    A route is planned once and walked to its end, and a search stops at the nearest goal. So the
    work goes with the steps taken and not with the size of the map, and a bot cannot dither
    between two goals.
    """

    def __init__(self) -> None:
        self.unexplored: defaultdict[str, set[Cell]] = defaultdict(set)
        """The rooms seen only from outside, by the key that they need: "" for none."""
        self.penalties: dict[Cell, float] = {}
        """How many extra steps it is worth to keep out of a room."""
        self._ways: dict[Cell, list[Direction]] = {}
        self._route: list[Cell] = []
        self._here: Cell = (0, 0)
        self._behind: Cell | None = None

    def note(self, view: View) -> None:
        """Adds the room in view, and ticks it off the route."""
        here, room = view.position, view.room
        self._here = here
        self._behind = WAYS[room.came_from].beyond(here) if room.came_from else None
        if self._route and self._route[-1] == here:
            self._route.pop()
        if here in self._ways:
            return
        for rooms in self.unexplored.values():
            rooms.discard(here)
        self._ways[here] = [WAYS[door.direction] for door in room.doors]
        for door in room.doors:
            beyond = WAYS[door.direction].beyond(here)
            if beyond not in self._ways:
                self.unexplored[door.lock].add(beyond)

    @property
    def next_door(self) -> str:
        """The direction of the route's next step, or "" with no route."""
        way = way_between(self._here, self._route[-1]) if self._route else None
        return way.word if way else ""

    def drop_route(self) -> None:
        self._route = []

    def plan(self, goals: Sequence[Collection[Cell]], within: float = inf) -> bool:
        """Takes the cheapest route to a room in any of the goals, if one costs that or less."""
        starts = [self._here] if any(goals) else []
        for room in search(starts, lambda cell: self._ways.get(cell, ()), penalty=self._penalty):
            if room.cost > within:
                break
            if room.before and any(room.cell in rooms for rooms in goals):
                self._route = room.path[:0:-1]
                return True
        return False

    def _penalty(self, cell: Cell, beyond: Cell) -> float:
        # A penalty is for getting past what is in a room, so turning back is free of it.
        turns_back = cell == self._here and beyond == self._behind
        return 0 if turns_back else self.penalties.get(cell, 0)
