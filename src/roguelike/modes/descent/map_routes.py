"""How bots find their way through a floor of an author's map.

Such a floor may be too large to list its routes, and its doors may need something. Its stairs go
down for good, so a bot first fetches all that opens a way, then spends what torch it can spare,
and only then makes for a stair or the boss.
"""

from collections import Counter
from collections.abc import Callable, Sequence
from functools import partial
from typing import Literal

from roguelike.bots.bot import StuckError
from roguelike.grid.directions import Cell, Direction
from roguelike.grid.layout import Kind
from roguelike.grid.search import search
from roguelike.modes.descent.routes import cost_of, gain_of
from roguelike.view import Approach, Card, Floor, FoggedMap, Sight, View

Appetite = Literal["what the torch lights", "every room", "none"]
_IsGoal = Callable[[Cell], bool]

_RESTS = 1
"""The torch that is kept for resting."""
_MOST_DETOURS = 20
"""On one floor. After so many rooms, more would add little to the hero."""
_TRIES = 10
"""How often a roll is tried at an event that stays."""
_NEW_ROOM, _LOCK = 4, 100
"""How many more steps it is worth to keep out of each."""


class MapExplorer:
    """Plans the way through one floor. `appetite` says which rooms it enters without need."""

    def __init__(self, floor: Floor, chart: FoggedMap, appetite: Appetite) -> None:
        self._appetite, self._lair = appetite, floor.lair
        self._ends = set(chart.stairs.values()) or {floor.end}
        last_rooms = floor.stairs or (floor.end,)
        self._to_the_end = {room.cell: room for room in search(last_rooms, chart.ways)}
        self._way: list[Cell] = []
        """The rooms to its goal, with the next one last."""
        self._tries: Counter[tuple[Cell, str]] = Counter()
        self._events: set[Cell] = set()
        """The rooms with an event that stays."""
        self._detours = 0
        self._progress: object = None
        self._shut: set[Cell] = set()
        self._asked: set[Cell] = set()
        """The doors that were shut and the events that were met, since the last progress."""

    def way_at(self, view: View, card: Card, worth: Callable[[Approach], float]) -> str:
        """The action to take at an event, or "" to walk on from one that stays."""
        if not card.stays:
            return max(card.ways, key=lambda way: (_may_open(way), worth(way))).action
        self._events.add(view.position)
        for way in sorted(card.ways, key=lambda way: bool(way.passed.takes)):
            is_wanted = _may_open(way) or (worth(way) > 0 and not way.passed.takes)
            if is_wanted and self._tries[view.position, way.action] < (_TRIES if way.failed else 1):
                self._tries[view.position, way.action] += 1
                return way.action
        return ""

    def next_room(self, view: View, floor: Floor, chart: FoggedMap) -> Cell:
        """The room to step into now. Raises `StuckError` if there is nowhere left to go."""
        if self._way[-1:] == [view.position]:
            self._way.pop()
        shut = {door.beyond for door in view.room.doors if door.why_shut}
        is_beside = any(door.beyond in self._way[-1:] for door in view.room.doors)
        if not is_beside or self._way[-1] in shut:
            self._way = self._planned(view, floor, chart, shut)
        return self._way[-1]

    def _planned(self, view: View, floor: Floor, chart: FoggedMap, shut: set[Cell]) -> list[Cell]:
        errands = {
            cell
            for cell, sign in floor.signs.items()
            if chart.sight(cell) == Sight.UNVISITED
            and any(thing.gives == "key" for thing in (*sign.features, *sign.rewards))
        }
        progress = errands, self._tries.total(), {thing.name for thing in view.inventory}
        if progress != self._progress:
            self._progress, self._shut, self._asked = progress, set(), set()
        self._shut |= shut
        self._asked.add(view.position)
        due = errands | (self._events - self._asked)
        way = (
            (due and self._way_to(due.__contains__, view, chart))
            or self._detour(view, floor, chart)
            or self._way_to(self._ends.__contains__, view, chart)
        )
        if not way:
            raise StuckError
        return way

    def _detour(self, view: View, floor: Floor, chart: FoggedMap) -> list[Cell]:
        """The way to a room that it has an appetite for. None is worth a key."""
        goals: list[_IsGoal] = []
        if self._appetite == "every room":
            goals = [partial(self._is_free_and_new, chart)]
        elif self._appetite == "what the torch lights" and self._spare_torch(view, floor, chart):
            self._detours += 1
            goals = [cell.__eq__ for cell in self._worth_entering(view, floor, chart)[:3]]
        ways = (self._way_to(is_goal, view, chart, unlocks=False) for is_goal in goals)
        return next(filter(None, ways), [])

    def _is_free_and_new(self, chart: FoggedMap, cell: Cell) -> bool:
        """Whether a room is not visited yet, is not the boss's, and would use up no key."""
        is_new = chart.sight(cell) == Sight.UNVISITED
        return is_new and cell != self._lair and chart.kind(cell) is not Kind.LOCKED

    def _spare_torch(self, view: View, floor: Floor, chart: FoggedMap) -> bool:
        way = self._to_the_end.get(view.position)
        ahead = sum(chart.sight(cell) == Sight.UNVISITED for cell in way.path) if way else 0
        return self._detours < _MOST_DETOURS and (floor.torch or 0) > ahead + _RESTS

    def _worth_entering(self, view: View, floor: Floor, chart: FoggedMap) -> list[Cell]:
        """The new rooms beside those that were visited, the most appealing first."""
        appeal = {
            cell: gain_of(sign, view) - cost_of(sign, view) / 2
            for cell, sign in floor.signs.items()
            if self._is_free_and_new(chart, cell)
            and cell not in self._shut
            and any(chart.sight(way.beyond(cell)) > Sight.UNVISITED for way in chart.ways(cell))
        }
        return sorted((e for e in appeal if appeal[e] >= 0), key=appeal.__getitem__, reverse=True)

    def _way_to(
        self, is_goal: _IsGoal, view: View, chart: FoggedMap, unlocks: bool = True
    ) -> list[Cell]:
        def ways(cell: Cell) -> Sequence[Direction]:
            return () if cell == self._lair else chart.ways(cell)

        def penalty(_: Cell, cell: Cell) -> float:
            if chart.sight(cell) != Sight.UNVISITED:
                return 0
            return _LOCK if chart.kind(cell) is Kind.LOCKED else _NEW_ROOM

        def enters(cell: Cell) -> bool:
            return cell not in self._shut and (unlocks or penalty(cell, cell) != _LOCK)

        rooms = search([view.position], ways, enters, penalty)
        return next((room.path[:0:-1] for room in rooms if room.before and is_goal(room.cell)), [])


def _may_open(way: Approach) -> bool:
    """Whether it may find a key or a hidden item, and cannot kill."""
    ends = [end for end in (way.passed, way.failed) if end]
    return any("key" in end.gives for end in ends) and not any(end.fatal for end in ends)
