"""The mansion's computer players. They remember nothing, so a resumed game plays on alike."""

from collections.abc import Callable, Container, Iterator, Sequence

from roguelike.grid.directions import DIRECTIONS, Cell
from roguelike.view import Action, FoggedMap, Seat, Sight, Table, View

Route = tuple[Cell, int, str]
"""A room, the steps to it, and the action that takes the first of them."""

_WAYS = {f"go {way.word}": way for way in DIRECTIONS}
_UNKNOWN_STEP = 2
"""What a room's width is taken to cost on foot, where the doors are not known."""


class CarefulGuest:
    """Explores, and gives the hunter a wide berth. Insane, it picks on the weakest in reach."""

    def choose(self, view: View, actions: Sequence[Action]) -> str:
        if len(actions) == 1 or view.table is None or view.map is None:
            return actions[0].id
        sight = _KnownHouse(view.position, view.map, view.table, actions)
        if view.table.seats[view.figure.slot].insane:
            return sight.pounce() or sight.stalk()
        return sight.search(avoiding=sight.hunter) or sight.search() or actions[0].id


class RecklessGuest:
    """Takes every fight that is next door, and otherwise the shortest way, whoever stands in it."""

    def choose(self, view: View, actions: Sequence[Action]) -> str:
        if len(actions) == 1 or view.table is None or view.map is None:
            return actions[0].id
        sight = _KnownHouse(view.position, view.map, view.table, actions)
        if view.table.seats[view.figure.slot].insane:
            return sight.stalk()
        return sight.step_to(sight.hunter.__contains__, within=1) or sight.search() or actions[0].id


class _KnownHouse:
    """The known house, from where one player stands."""

    def __init__(self, here: Cell, chart: FoggedMap, table: Table, actions: Sequence[Action]):
        self._here, self._chart, self._table = here, chart, table
        self._doors = [action.id for action in actions if action.id in _WAYS]
        self._prey = [seat for seat in table.seats if seat.alive and not seat.insane]
        self.hunter = [seat.position for seat in table.seats if seat.insane]

    def search(self, avoiding: Container[Cell] = ()) -> str | None:
        """A step toward the nearest room that may hold an event, or in the haunt a hatch."""
        if self.hunter:
            return self.step_to(lambda cell: cell not in self._table.searched, avoiding)
        return self.step_to(lambda cell: self._chart.sight(cell) == Sight.UNVISITED)

    def pounce(self) -> str | None:
        """A step toward the player with the least stamina that this turn's steps can reach."""
        for prey in sorted(self._prey, key=_stamina):
            if step := self.step_to(prey.position.__eq__, within=self._table.steps):
                return step
        return None

    def stalk(self) -> str:
        """A step toward the nearest sane player, through unexplored rooms if those look shorter."""
        rooms = [seat.position for seat in self._prey]
        best, best_step = float("inf"), self._doors[0]
        for cell, steps, step in self._routes():
            if steps >= best:
                break
            if cell in rooms or self._chart.sight(cell) == Sight.UNVISITED:
                apart = min(abs(x - cell[0]) + abs(y - cell[1]) for x, y in rooms)
                if steps + _UNKNOWN_STEP * apart < best:
                    best, best_step = steps + _UNKNOWN_STEP * apart, step
        return best_step

    def step_to(
        self,
        wanted: Callable[[Cell], bool],
        avoiding: Container[Cell] = (),
        within: int | None = None,
    ) -> str | None:
        """The first step to the nearest such room, if there is one."""
        for cell, steps, step in self._routes(avoiding):
            if within is not None and steps > within:
                break
            if wanted(cell):
                return step
        return None

    def _routes(self, avoiding: Container[Cell] = ()) -> Iterator[Route]:
        """Each known room, nearest first. This room is two steps off: a fight needs a step in."""
        queue = [(_WAYS[door].beyond(self._here), 1, door) for door in self._doors]
        seen = {cell for cell, _, _ in queue}
        for cell, steps, step in queue:
            if cell in avoiding:
                continue
            yield cell, steps, step
            for way in self._chart.ways(cell):
                if (beyond := way.beyond(cell)) not in seen:
                    seen.add(beyond)
                    queue.append((beyond, steps + 1, step))


def _stamina(seat: Seat) -> int:
    return seat.figure.health
