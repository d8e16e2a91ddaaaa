"""What a bot does at events, and which rooms it goes back to when there is nothing new to see.

A bot cannot see hidden items, so it never knows which door a lever has opened. Whenever anything
has changed, every room with a shut door or an event is worth another look. What may do harm, such
as a trade, a guess or a fight that was avoided, is put off until those looks have brought nothing.
"""

from roguelike.bots.navigator import Navigator
from roguelike.bots.risks import wounds_of
from roguelike.grid.directions import Cell
from roguelike.view import Approach, Stakes, View

_FIND, _LOSS, _MONSTER, _DEATH = 10, 3, 2, 1000
"""What each is worth, or costs, in health."""


class Errands:
    """What one bot has left to do in the rooms that it has visited."""

    def __init__(self, navigator: Navigator) -> None:
        self.is_desperate = False
        """Whether nothing is left but what was put off."""
        self._navigator = navigator
        self._open_ends: set[Cell] = set()
        """The rooms with an event or a barred door."""
        self._to_look_at: set[Cell] = set()
        """Those of them that have not been seen since anything last changed."""
        self._put_off: set[Cell] = set()
        """The rooms that were left with monsters in them, or with a risky find at an event."""
        self._last: tuple[Cell, object] | None = None
        self._visited: set[Cell] = set()

    def note(self, view: View) -> None:
        """Records what is left to do in the hero's room. Call it on every turn."""
        here, ways = view.position, view.card.ways if view.card else ()
        state = bool(view.foes), [way.action for way in ways], view.inventory
        has_changed = self._last is not None and self._last[0] == here and self._last[1] != state
        if has_changed or here not in self._visited:
            self._to_look_at, self.is_desperate = self._open_ends.copy(), False
        self._last = here, state
        self._visited.add(here)
        for rooms in self._open_ends, self._to_look_at, self._put_off:
            rooms.discard(here)
        if view.card or any(door.lacks_item for door in view.room.doors):
            self._open_ends.add(here)
        if view.foes or any(way.chance_to_find and not way.passed.fatal for way in ways):
            self._put_off.add(here)

    def plan(self) -> bool:
        """Plans a route back to a room in which something may be left to do, if there is one."""
        if self._navigator.plan([self._to_look_at]):
            return True
        self.is_desperate = True
        return self._navigator.plan([self._put_off])

    def way_to_take(self, view: View) -> str:
        """The id of the way to take at the event here, or "" if there is none worth taking now."""
        if view.card is None:
            return ""
        ways = [w for w in view.card.ways if not view.card.stays or self._is_wanted(view, w)]
        return max(ways, key=lambda way: _expected_worth(view, way)).action if ways else ""

    def _is_wanted(self, view: View, way: Approach) -> bool:
        ends = [way.passed, way.failed or way.passed]
        is_harmless = not any(e.takes or e.monsters or e.fatal or e.is_unknown for e in ends)
        if way.chance_to_find:
            return is_harmless or (self.is_desperate and not way.passed.fatal)
        heals = all(end.stats.get("health", 0) > 0 for end in ends)
        return is_harmless and heals and wounds_of(view) > 0


def _expected_worth(view: View, way: Approach) -> float:
    chance = 1.0 if way.chance is None else way.chance
    return chance * _worth(view, way.passed) + (1 - chance) * _worth(view, way.failed or way.passed)


def _worth(view: View, stakes: Stakes) -> float:
    health = min(stakes.stats.get("health", 0), wounds_of(view)) - _DEATH * stakes.fatal
    costs = _LOSS * len(stakes.takes) + _MONSTER * len(stakes.monsters)
    return health + _FIND * stakes.finds_something - costs
