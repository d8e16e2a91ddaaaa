"""What a bot remembers of a dungeon, and how it finds its way there."""

from collections import defaultdict
from collections.abc import Collection, Sequence
from heapq import heappop, heappush
from math import inf

from roguelike.errors import GameError
from roguelike.grid.directions import DIRECTIONS, Cell
from roguelike.view import View

_WAYS = {way.word: way for way in DIRECTIONS}


class StuckError(GameError):
    """The bot has been everywhere that it can go, and the game is not won."""

    def __init__(self) -> None:
        super().__init__("No way on is left, so this game cannot be won.")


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
        self._doors: dict[Cell, dict[Cell, str]] = {}
        self._route: list[Cell] = []
        self._here: Cell = (0, 0)
        self._behind: Cell | None = None

    def note(self, view: View) -> None:
        """Adds the room in view, and ticks it off the route."""
        here, room = view.position, view.room
        self._here = here
        self._behind = _WAYS[room.came_from].beyond(here) if room.came_from else None
        if self._route and self._route[-1] == here:
            self._route.pop()
        if here in self._doors:
            return
        for rooms in self.unexplored.values():
            rooms.discard(here)
        self._doors[here] = {}
        for door in room.doors:
            beyond = _WAYS[door.direction].beyond(here)
            self._doors[here][beyond] = door.direction
            if beyond not in self._doors:
                self.unexplored[door.lock].add(beyond)

    @property
    def next_door(self) -> str:
        """The direction of the route's next step, or "" with no route."""
        return self._doors[self._here][self._route[-1]] if self._route else ""

    def drop_route(self) -> None:
        self._route = []

    def plan(self, goals: Sequence[Collection[Cell]], within: float = inf) -> bool:
        """Takes the cheapest route to a room in any of the goals, if one costs no more than that.

        This is Dijkstra's search, over the rooms that have been visited.
        """
        came_from: dict[Cell, Cell] = {}
        queue = [(0.0, self._here, self._here)] if any(goals) else []
        while queue:
            cost, cell, before = heappop(queue)
            if cell in came_from or cost > within:
                continue
            came_from[cell] = before
            if cell != self._here and any(cell in rooms for rooms in goals):
                self._route = []
                while cell != self._here:
                    self._route.append(cell)
                    cell = came_from[cell]
                return True
            for beyond in self._doors.get(cell, ()):
                # A toll is for getting past what is in a room, so turning back is free of it.
                turns_back = cell == self._here and beyond == self._behind
                toll = 0 if turns_back else self.penalties.get(cell, 0)
                heappush(queue, (cost + 1 + toll, beyond, cell))
        return False
