"""Computer players for The Descent.

The careful bot plans its battles with `tactics`, its way with `routes`, and its rewards with
`appraisal`. Each other bot is the careful one with a habit in place of one of those.
"""

from collections.abc import Sequence
from functools import partial

from roguelike.bots.bot import Bots, StuckError, find_action, find_step, require_action
from roguelike.bots.risks import wounds_of
from roguelike.grid.directions import Cell, way_between, way_to
from roguelike.modes.descent import routes
from roguelike.modes.descent.appraisal import best_new_side, worth_of_relic, worth_of_side
from roguelike.modes.descent.map_routes import Appetite, MapExplorer
from roguelike.modes.descent.tactics import PlannedDie, best_plan, die_to_reroll
from roguelike.view import Action, Approach, Battle, Floor, FoggedMap, Loadout, Sight, Stakes, View

_SAFE_REST = 0.75
_MARGIN = 10
"""The health that the bot likes to have beyond twice what a room is expected to cost."""
_WORTH_A_SWAP = 8
"""How much more than its worst relic another must be worth, for the bot to buy it."""
_WORTH_GOING_BACK = 18
"""The treasure that the bot must have found since it left a pedlar, to visit again."""


class CarefulDescentBot:
    reads_previews = False
    on_a_map: Appetite = "what the torch lights"

    def __init__(self) -> None:
        self._floor = 0
        self._planner: routes.RoutePlanner | None = None
        self._explorer: MapExplorer | None = None
        self._way: list[Cell] = []
        """The rooms to its goal, with the next one last."""
        self._pedlar: tuple[Cell, int] | None = None
        """Where it met this floor's pedlar, and with how much treasure it left."""

    def choose(self, view: View, actions: Sequence[Action]) -> str:
        assert view.floor and view.outfit and view.map
        if view.floor.number != self._floor:
            self._floor, self._way = view.floor.number, []
            self._planner = self._explorer = self._pedlar = None
            if view.floor.is_on_a_map:
                self._explorer = MapExplorer(view.floor, view.map, self.on_a_map)
        if view.battle is None and self._explorer:
            return self._explore(self._explorer, view, actions)
        if view.battle is None:
            reward = self._reward(view, view.floor, view.outfit, actions)
            return reward or self._step(view, view.floor, view.map, actions)
        choice = self._place(view, view.battle, view.outfit, actions)
        if choice.verb == "end" and view.battle.incoming >= view.figure.health:
            choice = _drink(view, actions, 1) or choice
        return choice.id

    def _place(
        self, view: View, battle: Battle, loadout: Loadout, actions: Sequence[Action]
    ) -> Action:
        plan = best_plan(battle, loadout, view.figure.health, wounds_of(view))
        if battle.rerolls and (die := die_to_reroll(battle, loadout, plan)) is not None:
            return _action_for(PlannedDie("reroll", die, 0.0), battle, actions)
        if plan.steps:
            return _action_for(plan.steps[0], battle, actions)
        return require_action(actions, "end")

    def _reward(self, view: View, floor: Floor, loadout: Loadout, actions: Sequence[Action]) -> str:
        """The best answer to whatever the room offers, or "" if it offers nothing worth having."""
        verbs = {action.verb for action in actions}
        if "drop" in verbs:
            worst = min(loadout.relics, key=lambda relic: worth_of_relic(relic, loadout, floor))
            return require_action(actions, "drop", worst.name).id
        if "replace" in verbs:
            return min(actions[:-1], key=lambda action: _worth_replaced(action, loadout)).id
        if view.card and not self._explorer:
            return max(view.card.ways, key=lambda way: _expected_worth(view, way)).action
        if "take" in verbs:
            return self._relic(floor, loadout)
        if "forge" in verbs:
            return best_new_side(floor.new_sides).action
        if "leave" in verbs:
            # It does not judge the floors. How much it has met serves as a coin to toss.
            return floor.below[len(floor.met) % len(floor.below)].action
        if any(ware.price for ware in floor.wares):
            self._pedlar = view.position, view.treasure
        return _purchase(view, floor, loadout) if "buy" in verbs else ""

    def _relic(self, floor: Floor, loadout: Loadout) -> str:
        free = {ware.action: ware.relic for ware in floor.wares if ware.relic and not ware.price}
        return max(free, key=lambda action: worth_of_relic(free[action], loadout, floor))

    def _step(self, view: View, floor: Floor, chart: FoggedMap, actions: Sequence[Action]) -> str:
        """Heals if the next room calls for it, and otherwise walks on."""
        if self._way[-1:] == [view.position]:
            self._way.pop()
        if not self._way:
            self._way = routes.way_to(view, chart, self._goal(view, floor, chart))
        if not self._way:
            raise StuckError
        if cure := _cure_before(self._way[0], view, floor, actions):
            self._way = []
            return cure.id
        way = way_between(view.position, self._way[-1])
        return require_action(actions, "go", way.word if way else "").id

    def _explore(self, explorer: MapExplorer, view: View, actions: Sequence[Action]) -> str:
        """The same on an author's map, where the explorer chooses at events and at doors."""
        assert view.floor and view.outfit and view.map
        if reward := self._reward(view, view.floor, view.outfit, actions):
            return reward
        if view.card and (way := explorer.way_at(view, view.card, partial(_expected_worth, view))):
            return way
        room = explorer.next_room(view, view.floor, view.map)
        step = find_step(actions, way_to(view.position, room).word)
        return (_cure_before(room, view, view.floor, actions) or step or actions[0]).id

    def _goal(self, view: View, floor: Floor, chart: FoggedMap) -> Cell:
        """The best room of its route that it can reach now. The pedlar and the boss come last."""
        open_rooms = [
            cell
            for cell in sorted(self._rooms_to_enter(view, floor, chart))
            if chart.sight(cell) == Sight.UNVISITED
            and any(chart.sight(way.beyond(cell)) > Sight.UNVISITED for way in chart.ways(cell))
        ]

        def appeal(cell: Cell) -> float:
            sign = floor.signs[cell]
            if any(feature.gives == "wares" for feature in sign.features):
                return -99.0
            return routes.gain_of(sign, view) - routes.cost_of(sign, view)

        if open_rooms:
            return max(open_rooms, key=appeal)
        if self._pedlar and view.treasure >= self._pedlar[1] + _WORTH_GOING_BACK:
            pedlar, self._pedlar = self._pedlar[0], None
            return pedlar
        return floor.end

    def _rooms_to_enter(self, view: View, floor: Floor, chart: FoggedMap) -> set[Cell]:
        self._planner = self._planner or routes.RoutePlanner(view, floor, chart)
        return self._planner.rooms_to_enter(view, floor, chart) or routes.shortest_way(
            view, floor, chart
        )


class GreedyDescentBot(CarefulDescentBot):
    """Enters every room."""

    on_a_map = "every room"

    def _rooms_to_enter(self, view: View, floor: Floor, chart: FoggedMap) -> set[Cell]:
        return floor.signs.keys() - {floor.end}


class RushingDescentBot(CarefulDescentBot):
    """Enters only the rooms on the shortest way to the boss."""

    on_a_map = "none"

    def _rooms_to_enter(self, view: View, floor: Floor, chart: FoggedMap) -> set[Cell]:
        return routes.shortest_way(view, floor, chart)


class RecklessDescentBot(CarefulDescentBot):
    """Rerolls low dice, only ever strikes, and takes the first relic on offer."""

    def _place(
        self, view: View, battle: Battle, loadout: Loadout, actions: Sequence[Action]
    ) -> Action:
        return (
            _low_reroll(actions) or find_action(actions, "strike") or require_action(actions, "end")
        )

    def _relic(self, floor: Floor, loadout: Loadout) -> str:
        return floor.wares[0].action


class TimidDescentBot(CarefulDescentBot):
    """Rerolls low dice and parries all that it can. What is left, it plays as the careful bot."""

    def _place(
        self, view: View, battle: Battle, loadout: Loadout, actions: Sequence[Action]
    ) -> Action:
        if reroll := _low_reroll(actions):
            return reroll
        parries = [action for action in actions if action.verb == "parry"]
        if not parries:
            return super()._place(view, battle, loadout, actions)
        return max(parries, key=lambda a: (_blow_face(a, battle), -(a.face or 0), a.target))


def _cure_before(room: Cell, view: View, floor: Floor, actions: Sequence[Action]) -> Action | None:
    """A rest or a drink, if that room calls for one."""
    sign = floor.signs.get(room)
    wanted = 2 * routes.cost_of(sign, view) + _MARGIN if sign else 0
    if room != floor.lair and view.figure.health >= wanted:
        return None
    rest = find_action(actions, "rest")
    is_safe = rest and (rest.chance or 0) >= _SAFE_REST
    least = floor.rest_heals * (0.5 if floor.torch else 1.0)
    return rest if is_safe and wounds_of(view) >= least else _drink(view, actions, 8)


def _action_for(step: PlannedDie, battle: Battle, actions: Sequence[Action]) -> Action:
    """The action that makes this step of a plan, or the first action if none does."""
    die = battle.dice[step.die]
    for action in actions:
        if action.verb == step.verb and action.die is not None:
            used = battle.dice[action.die]
            is_aimed = action.slot in (None, step.slot) and _blow_face(action, battle) == step.blow
            if (used.face, used.colour) == (die.face, die.colour) and is_aimed:
                return action
    return actions[0]


def _blow_face(action: Action, battle: Battle) -> int:
    """The face of the blow that an action parries, or 0 if it is no parry."""
    foe = battle.opponent(action.slot)
    return foe.blows[action.blow].face if foe and action.blow is not None else 0


def _low_reroll(actions: Sequence[Action]) -> Action | None:
    """The reroll of the lowest die, if that is a 1, a 2 or a 3."""
    low = [action for action in actions if action.verb == "reroll" and action.face in (1, 2, 3)]
    return min(low, key=lambda action: action.face or 0, default=None)


def _worth_replaced(action: Action, loadout: Loadout) -> float:
    die = loadout.dice[action.die or 0]
    return worth_of_side(die.sides[action.side or 0], die, loadout)


def _purchase(view: View, floor: Floor, loadout: Loadout) -> str:
    """A relic if one is worth its place in the pack, or else anything that the bot can afford."""
    affordable = [ware for ware in floor.wares if 0 < ware.price <= view.treasure]
    if not affordable:
        return ""
    least = 0.0
    if len(loadout.relics) == loadout.most_relics:
        least = min(worth_of_relic(each, loadout, floor) for each in loadout.relics) + _WORTH_A_SWAP
    worths = {
        ware.action: worth_of_relic(ware.relic, loadout, floor) if ware.relic else least
        for ware in affordable
    }
    best = max(worths, key=worths.__getitem__)
    return best if worths[best] >= least else ""


def _expected_worth(view: View, way: Approach) -> float:
    """The expected worth, in health, of one way through an event."""
    chance = 1.0 if way.chance is None else way.chance
    return chance * _worth(view, way.passed) + (1 - chance) * _worth(view, way.failed or way.passed)


def _worth(view: View, stakes: Stakes) -> float:
    """What one outcome of an event is worth in health."""
    if stakes.fatal:
        return -1000.0
    stats = stakes.stats
    health = min(stats.get("health", 0), wounds_of(view)) + stats.get("full health", 0)
    gains = sum(routes.worth_of_thing(gives, view) for gives in stakes.gives)
    gains += stats.get("treasure", 0) * routes.HEALTH_PER_TREASURE
    gains += stats.get("torch", 0) * routes.HEALTH_PER_TORCH
    fitness = 0.5 + 0.5 * view.figure.health / view.figure.full_health
    return health - 5 * len(stakes.monsters) + gains * fitness


def _drink(view: View, actions: Sequence[Action], wounds: int) -> Action | None:
    """The use of a healing item, if the hero has one and has lost at least that much health."""
    if wounds_of(view) < wounds:
        return None
    drinks = (find_action(actions, "use", thing.name) for thing in view.inventory if thing.heals)
    return next(filter(None, drinks), None)


BOTS: Bots = {
    "careful": CarefulDescentBot,
    "greedy": GreedyDescentBot,
    "rushing": RushingDescentBot,
    "reckless": RecklessDescentBot,
    "timid": TimidDescentBot,
}
