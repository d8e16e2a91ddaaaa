"""The house as a bot reads it from the view."""

from collections.abc import Callable, Container, Iterable, Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import islice

from roguelike.bots.bot import find_action
from roguelike.grid.directions import DOORS, WAYS, Cell, Direction
from roguelike.grid.search import Reached, search
from roguelike.view import Action, FoggedMap, Sight, Table, View

FAR = 99.0
"""The distance that stands for "no known way"."""
_MOST_ROOMS = 200
"""Distances are measured over this many rooms at most, so that a huge house stays quick."""


class KnownHouse:
    """The part of the house that is known, and the actions on offer, for the player on turn."""

    def __init__(self, view: View, chart: FoggedMap, table: Table, actions: Sequence[Action]):
        self.chart, self.table, self.actions = chart, table, actions
        self.here, self.me = view.position, table.seats[view.figure.slot]
        self.steps, self.came_from = table.steps or 0, view.room.came_from
        self.doors = {WAYS[go.target].beyond(self.here): go.id for go in actions if go.verb == "go"}
        """The id of the action that leads to each neighbouring room."""
        self.prey = [seat for seat in table.seats if seat.alive and not seat.insane]
        self.hunter = next((seat for seat in table.seats if seat.insane), None)
        self._marks: dict[str, list[Cell]] = {}
        for mark in table.marks:
            self._marks.setdefault(mark.kind, []).append(mark.cell)
        self._fallen = frozenset(self.marked("fallen", "lock"))

    def offered(self, verb: str, target: str | None = None) -> str | None:
        """The id of the first action with that verb and target, if there is one."""
        action = find_action(self.actions, verb, target)
        return action.id if action else None

    def tool(self, use: str) -> str | None:
        """The id of the action that uses a tool of this sort, if one is offered."""
        names = [item.name for item in self.me.inventory if item.use == use]
        return next((a.id for a in self.actions if a.verb == "use" and a.target in names), None)

    def marked(self, *kinds: str) -> list[Cell]:
        """The rooms that carry a mark of any of these kinds, such as "hatch"."""
        return [cell for kind in kinds for cell in self._marks.get(kind, ())]

    def is_unexplored(self, cell: Cell) -> bool:
        return self.chart.sight(cell) == Sight.UNVISITED

    def steps_from(self, cell: Cell) -> Mapping[Cell, float]:
        """The steps from a room to each room around it, by the doors that are known."""
        return _steps_from(cell, self.chart.doors, self.chart.width, self._fallen)

    def apart(self, cell: Cell, other: Cell) -> float:
        return self.steps_from(cell).get(other, FAR)

    def rooms(
        self, avoiding: Container[Cell] = (), penalty: Callable[[Cell, Cell], float] | None = None
    ) -> Iterator[Reached]:
        """Each reachable room, nearest first. The neighbouring rooms have cost 0.

        The player's own room is reached by stepping out and back, as starting a fight in it
        requires.
        """
        starts = [cell for cell in self.doors if cell not in avoiding]
        fallen = self._fallen
        return search(
            starts,
            self.chart.ways,
            lambda cell: cell not in avoiding and cell not in fallen,
            penalty,
        )

    def step_to(self, room: Reached) -> str:
        """The id of the first step toward a room from `rooms`."""
        return self.doors[room.path[0]]

    def nearest(self, cells: Iterable[Cell], to: Cell) -> Cell | None:
        return min(cells, key=lambda cell: self.apart(cell, to), default=None)


@lru_cache(maxsize=256)
def _steps_from(cell: Cell, doors: bytes, width: int, fallen: frozenset[Cell]) -> dict[Cell, float]:
    def ways(room: Cell) -> Iterable[Direction]:
        return DOORS[doors[room[1] * width + room[0]]]

    rooms = search([cell], ways, (lambda room: room not in fallen) if fallen else None)
    return {room.cell: room.cost for room in islice(rooms, _MOST_ROOMS)}
