"""How bots choose their way through a floor, all of which they can see.

Going back costs nothing, so a route is only a set of rooms that joins the start to the boss. The
careful bot scores every such set in health: what its rooms hold, less the wounds that resting will
not heal, less what the boss gains from the rooms and rests that the torch does not cover.
"""

from collections.abc import Iterator
from math import ceil
from typing import NamedTuple

from roguelike.grid.directions import Cell
from roguelike.grid.search import search
from roguelike.view import Floor, FoggedMap, Sight, Sign, View

HEALTH_PER_TREASURE, HEALTH_PER_TORCH = 0.12, 3.0
HEALTH_PER_THING = {"relic": 16.0, "side": 9.0, "wares": 7.0, "healing": 7.0, "torch": 6.0}
"""The health that the bot would give for a room with each, by `Glimpse.gives`."""
_HEALTH_PER_EVENT = 5.0
_RESTS = 2
"""How many rests on a floor the bot counts on."""
_HEALTH_PER_BOSS_HEALTH = 0.6
_MOST_DARK = 3
"""Sets with more rooms than this beyond the torch are not tried."""


class _Route(NamedTuple):
    rooms: frozenset[Cell]
    gain: float
    cost: float
    """The health that its fights are expected to take."""


class RoutePlanner:
    """Lists a floor's routes once, and then picks again among those that are still possible."""

    def __init__(self, view: View, floor: Floor, chart: FoggedMap) -> None:
        self._rooms = {
            cell: _Route(frozenset([cell]), gain_of(sign, view), cost_of(sign, view))
            for cell, sign in floor.signs.items()
            if cell != floor.end and chart.sight(cell) == Sight.UNVISITED
        }
        visited = [cell for cell in (view.position, *floor.signs) if cell not in self._rooms]
        visited.remove(floor.end)
        self._beside = {
            cell: [way.beyond(cell) for way in chart.ways(cell)]
            for cell in (*self._rooms, *visited, floor.end)
        }
        edge = {cell for room in visited for cell in self._beside[room] if cell in self._rooms}
        door, most = set(self._beside[floor.end]), (floor.torch or 0) + _MOST_DARK
        routes = self._grown(_Route(frozenset(), 0.0, 0.0), sorted(edge), edge, most)
        self._routes = [route for route in routes if not door.isdisjoint({*route.rooms, *visited})]

    def _grown(
        self, route: _Route, edge: list[Cell], seen: set[Cell], most: int
    ) -> Iterator[_Route]:
        """The route and each larger one. A room of the `edge` that is passed over stays out."""
        yield route
        for place, cell in enumerate(edge) if len(route.rooms) < most else ():
            room = self._rooms[cell]
            new = [each for each in self._beside[cell] if each in self._rooms and each not in seen]
            larger = _Route(
                route.rooms | room.rooms, route.gain + room.gain, route.cost + room.cost
            )
            yield from self._grown(larger, edge[place + 1 :] + new, seen | set(new), most)

    def rooms_to_enter(self, view: View, floor: Floor, chart: FoggedMap) -> set[Cell]:
        """What is left of the best route."""
        entered = {cell for cell in self._rooms if chart.sight(cell) != Sight.UNVISITED}
        self._routes = [route for route in self._routes if route.rooms >= entered]
        drinks = sum(thing.heals * thing.count for thing in view.inventory)
        wounds = view.figure.full_health - view.figure.health - drinks / 2
        wounds -= sum(self._rooms[cell].cost for cell in entered)
        torch = (floor.torch or 0) + len(entered)

        def score(route: _Route) -> float:
            hurt = max(wounds + route.cost, 0)
            rests = min(ceil(hurt / floor.rest_heals - 0.5), _RESTS)
            left = max(hurt - rests * floor.rest_heals, 0)
            dark = max(len(route.rooms) + rests - torch, 0)
            grown = dark * floor.dark_health * _HEALTH_PER_BOSS_HEALTH
            return route.gain - _feared(left + grown) - 0.2 * route.cost

        return set(max(self._routes, key=score).rooms - entered) if self._routes else set()


def _feared(health: float) -> float:
    """Health that is lacking at the boss counts for more, the more of it there is."""
    return health * (0.7 + health / 20)


def cost_of(sign: Sign, view: View) -> float:
    """The health that a room is likely to cost."""
    assert view.outfit
    if not sign.monsters:
        return 0.0
    if sign.monsters[0].is_hazard:
        return sign.threat / 6
    strength = len(view.outfit.relics) + len(view.outfit.marks) / 2
    return sign.health * sign.threat / (45 + 9 * strength)


def gain_of(sign: Sign, view: View) -> float:
    """The health that what lies in a room is worth."""
    assert view.outfit
    worth = sign.treasure * HEALTH_PER_TREASURE
    for thing in (*sign.rewards, *sign.features):
        worth += _HEALTH_PER_EVENT if thing.is_event else worth_of_thing(thing.gives, view)
    return worth


def worth_of_thing(gives: str, view: View) -> float:
    assert view.outfit
    is_full = gives == "relic" and len(view.outfit.relics) == view.outfit.most_relics
    return HEALTH_PER_THING.get(gives, 0.0) * (0.5 if is_full else 1.0)


def shortest_way(view: View, floor: Floor, chart: FoggedMap) -> set[Cell]:
    """The rooms between the hero and the boss."""
    end = next(room for room in search([view.position], chart.ways) if room.cell == floor.end)
    return set(end.path[:-1])


def way_to(view: View, chart: FoggedMap, goal: Cell) -> list[Cell]:
    """The way there through visited rooms, from the last step to the first."""

    def enters(cell: Cell) -> bool:
        return cell == goal or chart.sight(cell) != Sight.UNVISITED

    rooms = search([view.position], chart.ways, enters)
    return next((room.path[:0:-1] for room in rooms if room.cell == goal), [])
