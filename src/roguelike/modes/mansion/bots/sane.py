"""How a bot plays a living, sane guest: events, exploring, and making for a goal in the haunt.

In the haunt, each room in reach is scored by the steps left from it to the goal plus its `_Danger`,
which is also measured in steps. The bot walks toward the lowest score.
"""

from collections.abc import Callable
from math import log

from roguelike.dice.rolls import Dice, chance_of_lead
from roguelike.grid.directions import WAYS, Cell
from roguelike.grid.search import Reached
from roguelike.modes.mansion.bots.known_house import FAR, KnownHouse
from roguelike.view import Approach, Seat, Stakes, Table, View

_DETOUR = 2
"""The extra steps that are worth taking to reach an event, or in the haunt to avoid one."""
_SANITY_KEPT = 2
"""A bot spends sanity on extra steps only above this, or one more in the ritual."""

_DEATH_COST, _WOUND_COST, _FALL_COST = 10.0, 2.0, 5.0
"""The cost in steps of being killed, of being wounded, and of standing on a cracking floor."""
_LOST_TURN = 2.0
"""The extra cost of walking into a fight, which also ends the move."""
_WORTH_A_TOOL = 1.0
"""The danger at which a tool is worth using up."""

_STAT_WEIGHTS = {"speed": 4.0, "stamina": 5.0, "strength": 2.5, "sanity": 2.5}
"""The worth of each stat's logarithm, so a point matters more the lower the stat is."""
_TOOL_WORTH, _DEATH_WORTH = 1.0, -20.0


# Events


def best_option(view: View, table: Table) -> str:
    """The id of the event's option with the best expected outcome."""
    ways = table.card.ways if table.card else ()
    return max(ways, key=lambda way: _expected_worth(way, view.stats)).action


def random_option(view: View, table: Table) -> str:
    """The id of a random option. The choice depends only on the seed and the event's number."""
    ways = table.card.ways if table.card else ()
    return Dice(view.seed, f"bot at event {table.events}").pick(ways).action


def _expected_worth(way: Approach, stats: dict[str, int]) -> float:
    if way.failed is None or way.chance is None:
        return _outcome_worth(way.passed, stats)
    passed, failed = _outcome_worth(way.passed, stats), _outcome_worth(way.failed, stats)
    return way.chance * passed + (1 - way.chance) * failed


def _outcome_worth(stakes: Stakes, stats: dict[str, int]) -> float:
    if stakes.fatal:
        return _DEATH_WORTH
    changes = (_STAT_WEIGHTS[stat] * log(1 + by / stats[stat]) for stat, by in stakes.stats.items())
    tool = _TOOL_WORTH if stakes.item and stakes.item.use else 0.0
    return sum(changes) + tool


# Moving through the house


class _Danger:
    """The risk of being in each room, measured in the steps that a bot would walk to avoid it.

    A bot that does not mind the hunter fears only cracking floors.
    """

    def __init__(self, house: KnownHouse, hunter: Seat, minds_the_hunter: bool) -> None:
        self._house, self._hunter = house, hunter
        self._cracking = set(house.marked("cracking"))
        own, theirs = house.me.figure.stats, hunter.figure.stats
        rolls = theirs["strength"], own["strength"]
        death, wound = chance_of_lead(*rolls, own["stamina"]), chance_of_lead(*rolls, 1)
        self._blow = _DEATH_COST * death + _WOUND_COST * wound if minds_the_hunter else 0.0
        fights = minds_the_hunter and not hunter.stunned
        self.avoided = {hunter.position} if fights else set()
        slot = hunter.figure.slot
        moves = sum(turn.seat == slot and not turn.lost for turn in house.table.coming)
        # Its later moves are shared among all its prey.
        self._reach = (theirs["speed"] + 1) * min(moves, (moves + 2) / 3)

    def at(self, cell: Cell) -> float:
        """The danger of ending the turn in that room."""
        fall = _FALL_COST if cell in self._cracking else 0.0
        return fall + self._from_hunter(cell) + self.of_entering(cell)

    def of_entering(self, cell: Cell) -> float:
        """The danger of walking into that room, which starts a fight if the hunter is there."""
        return self._blow + _LOST_TURN if cell in self.avoided and cell != self._house.here else 0

    def before_step(self, cell: Cell) -> str | None:
        """A tool that clears the hunter out of the way."""
        if cell in self.avoided:
            return self._house.tool("dazzle") or self._house.tool("lure")
        return None

    def defensive_tool(self) -> str | None:
        """A tool to use as the turn ends, if the hunter is near or about to win."""
        house = self._house
        is_last_circle = self.avoided and len(house.marked("circle")) == 1
        if self._from_hunter(house.here) < _WORTH_A_TOOL and not is_last_circle:
            return None
        steps = house.steps_from(self._hunter.position)
        behind = WAYS[house.came_from].beyond(house.here) if house.came_from else house.here
        is_between = steps.get(behind, FAR) < steps.get(house.here, FAR)
        return (
            (house.tool("bar") if is_between else None)
            or house.tool("dazzle")
            or house.tool("lure")
        )

    def _from_hunter(self, cell: Cell) -> float:
        if not self._blow or not self._reach:
            return 0.0
        # In the same room, it has to step out and back in.
        steps = self._house.apart(self._hunter.position, cell) or 2
        return self._blow * max(0.0, 1 - steps / self._reach)


def sane_move(house: KnownHouse, minds_the_hunter: bool) -> str | None:
    """The id of the guest's next action, or `None` to end the turn."""
    if house.hunter is None:
        return house.offered("roll") or _explore(house)
    danger = _Danger(house, house.hunter, minds_the_hunter)
    if choice := house.offered("roll") or house.tool("heal") or house.tool("feel"):
        return choice
    if task := house.offered("snuff") or house.offered("dig"):
        return danger.defensive_tool() or task
    goals = _goals(house)
    if house.steps and (step := _walk(house, goals, danger)):
        return step
    if not house.steps and (house.here not in goals or danger.at(house.here) > 1):
        kept = _SANITY_KEPT + 1 if house.marked("circle") else _SANITY_KEPT
        can_push = house.me.figure.stats["sanity"] > kept
        if more := house.tool("haste") or (can_push and house.offered("push")):
            return more
    return danger.defensive_tool()


def _explore(house: KnownHouse) -> str | None:
    """A step toward the nearest sign of an event, or else the nearest unexplored room."""
    signs = house.marked("glint", "chill")
    detour = _DETOUR if signs else 0
    found = None
    for room in house.rooms():
        if found and room.cost > found.cost + detour:
            break
        if room.cell in signs:
            return house.step_to(room)
        if not found and house.is_unexplored(room.cell):
            found = room
    return house.step_to(found) if found else None


def _goals(house: KnownHouse) -> list[Cell]:
    """The rooms that this guest should make for. With none, it searches for a hatch."""
    if keys := house.marked("key") or house.marked("locked hatch"):
        return _key_goals(house, keys)
    if circles := house.marked("lit circle"):
        return _own_share(house, circles) or circles
    return house.marked("hatch", "way out", "circle")


def _key_goals(house: KnownHouse, keys: list[Cell]) -> list[Cell]:
    own, hatch = _own_share(house, house.marked("key")), house.marked("locked hatch")
    carries = any(item.name == "key" for item in house.me.inventory)
    return own or (hatch if carries else keys)


def _own_share(house: KnownHouse, places: list[Cell]) -> list[Cell]:
    """The places to which no other sane guest is nearer."""
    return [
        place
        for place in places
        if house.apart(place, house.here) <= min(house.apart(place, s.position) for s in house.prey)
    ]


def _walk(house: KnownHouse, goals: list[Cell], danger: _Danger) -> str | None:
    """The first step to the room that is best to end the turn in, unless that is this one."""
    target = _target(house, goals, danger)
    if target is None:
        return None
    if house.here not in goals and len(target.path) <= house.steps:
        return danger.before_step(target.path[0]) or house.step_to(target)
    to_go = _steps_left(house, target, goals)
    best, choice = to_go(house.here) + danger.at(house.here), None
    for room in house.rooms(danger.avoided - set(target.path)):
        if room.cost >= house.steps:
            break
        if (score := to_go(room.cell) + danger.at(room.cell)) < best:
            best, choice = score, room
    return choice and (danger.before_step(choice.path[0]) or house.step_to(choice))


def _steps_left(house: KnownHouse, target: Reached, goals: list[Cell]) -> Callable[[Cell], float]:
    """How far each room is from the target: along the way that was chosen, or by way of here."""
    if house.here in goals:
        return lambda cell: house.apart(house.here, cell)
    path = [house.here, *target.path]
    along = {cell: len(path) - 1.0 - at for at, cell in enumerate(path)}
    return lambda cell: along.get(cell, len(path) - 1 + min(FAR, house.apart(house.here, cell)))


def _target(house: KnownHouse, goals: list[Cell], danger: _Danger) -> Reached | None:
    """The nearest goal, or else the nearest room that may hold a hatch, with the way to it."""
    signs, searched = house.marked("glint", "chill"), house.table.searched

    def penalty(_: Cell, cell: Cell) -> float:
        return (_DETOUR if cell in signs else 0) + danger.of_entering(cell)

    best, found = FAR, None
    for room in house.rooms(penalty=penalty):
        cost = room.cost + penalty(house.here, room.path[0])
        if room.cost >= best:
            break
        if not (room.cell in goals if goals else room.cell not in searched):
            # Whatever is sought may lie behind a room that nobody has entered.
            cost += (FAR / 2 if goals else _DETOUR) if house.is_unexplored(room.cell) else FAR
        if cost < best:
            best, found = cost, room
    return found
