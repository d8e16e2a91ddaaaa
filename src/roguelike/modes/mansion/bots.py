"""The mansion's computer players. They remember nothing, so a resumed game plays on alike."""

from collections.abc import Callable, Container, Iterator, Sequence

from roguelike.bots.bot import Bots
from roguelike.grid.directions import WAYS, Cell
from roguelike.grid.search import Reached, search
from roguelike.view import Action, FoggedMap, Seat, Sight, Table, View

_UNKNOWN_STEP = 2
"""What a room's width is taken to cost on foot, where the doors are not known."""


class CarefulGuest:
    """Explores, and gives the hunter a wide berth. Insane, it picks on the weakest in reach."""

    def choose(self, view: View, actions: Sequence[Action]) -> str:
        if len(actions) == 1 or view.table is None or view.map is None:
            return actions[0].id
        house = _KnownHouse(view.position, view.map, view.table, actions)
        if view.table.seats[view.figure.slot].insane:
            return house.pounce() or house.stalk()
        return house.explore(avoiding=house.hunter) or house.explore() or actions[0].id


class RecklessGuest:
    """Takes every fight that is next door, and otherwise the shortest way, whoever stands in it."""

    def choose(self, view: View, actions: Sequence[Action]) -> str:
        if len(actions) == 1 or view.table is None or view.map is None:
            return actions[0].id
        house = _KnownHouse(view.position, view.map, view.table, actions)
        if view.table.seats[view.figure.slot].insane:
            return house.stalk()
        return (
            house.step_to(house.hunter.__contains__, within=1) or house.explore() or actions[0].id
        )


class _KnownHouse:
    """The known house, from where one player stands."""

    def __init__(self, here: Cell, chart: FoggedMap, table: Table, actions: Sequence[Action]):
        self._chart, self._table = chart, table
        self._doors = {WAYS[go.target].beyond(here): go.id for go in actions if go.verb == "go"}
        self._prey = [seat for seat in table.seats if seat.alive and not seat.insane]
        self.hunter = [seat.position for seat in table.seats if seat.insane]

    def explore(self, avoiding: Container[Cell] = ()) -> str | None:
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
        best, best_door = float("inf"), next(iter(self._doors))
        for room in self._rooms():
            cell, steps, _ = room
            if steps >= best:
                break
            if cell in rooms or self._chart.sight(cell) == Sight.UNVISITED:
                apart = min(abs(x - cell[0]) + abs(y - cell[1]) for x, y in rooms)
                if steps + _UNKNOWN_STEP * apart < best:
                    best, best_door = steps + _UNKNOWN_STEP * apart, room.path[0]
        return self._doors[best_door]

    def step_to(
        self,
        wanted: Callable[[Cell], bool],
        avoiding: Container[Cell] = (),
        within: int | None = None,
    ) -> str | None:
        """The first step to the nearest such room, if there is one."""
        for room in self._rooms(avoiding):
            if within is not None and 1 + room.cost > within:
                break
            if wanted(room.cell):
                return self._doors[room.path[0]]
        return None

    def _rooms(self, avoiding: Container[Cell] = ()) -> Iterator[Reached]:
        """Each known room, by its steps from next door. A fight in this room needs a step in."""
        starts = [cell for cell in self._doors if cell not in avoiding]
        return search(starts, self._chart.ways, lambda cell: cell not in avoiding)


def _stamina(seat: Seat) -> int:
    return seat.figure.health


BOTS: Bots = {"careful": CarefulGuest, "reckless": RecklessGuest}
