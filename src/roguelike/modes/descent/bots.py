"""Computer players for The Descent.

They differ in battle, where the careful bot follows `tactics`. Between battles they all value each
choice in health: what a room's sign promises, less the health that it is likely to cost.
"""

from collections.abc import Sequence

from roguelike.bots.bot import Bots, StuckError, find_action, require_action
from roguelike.bots.navigator import Navigator
from roguelike.bots.risks import wounds_of
from roguelike.grid.directions import Cell
from roguelike.grid.layout import LOCKS
from roguelike.modes.descent.tactics import PlannedDie, best_plan, face_to_reroll
from roguelike.view import Action, Approach, Battle, Floor, Loadout, Sign, Stakes, View

_SAFE_REST = 0.5
_WORTH_RESTING, _WORTH_DRINKING = 5, 12
"""The wounds at which the bot rests, and at which it drinks between battles."""
_BOSS_DANGER = 3
_HEALTH_PER_RELIC, _HEALTH_PER_TREASURE, _HEALTH_PER_THING = 14.0, 0.2, 6.0
"""The health that an unhurt hero would give for each."""


class CarefulDescentBot:
    """Plans each round's dice with `tactics`, and takes the most valuable relic."""

    reads_previews = False

    def __init__(self) -> None:
        self._navigator, self._floor = Navigator(), 1

    def choose(self, view: View, actions: Sequence[Action]) -> str:
        assert view.floor and view.outfit
        if view.battle is None:
            return self._between_battles(view, view.floor, actions)
        choice = self._place(view, view.battle, view.outfit, actions)
        if choice.verb == "end" and view.battle.incoming >= view.figure.health:
            choice = _drink(view, actions, 1) or choice
        return choice.id

    def _place(
        self, view: View, battle: Battle, loadout: Loadout, actions: Sequence[Action]
    ) -> Action:
        plan = best_plan(battle, loadout, view.figure.health, wounds_of(view))
        if battle.rerolls and (face := face_to_reroll(battle, loadout, plan)):
            return next(each for each in actions if each.verb == "reroll" and each.face == face)
        if plan.steps:
            return _action_for(plan.steps[0], battle, actions)
        return require_action(actions, "end")

    def _relic(self, floor: Floor) -> str:
        return max((ware for ware in floor.wares if not ware.price), key=lambda w: w.worth).action

    def _between_battles(self, view: View, floor: Floor, actions: Sequence[Action]) -> str:
        if floor.number != self._floor:
            self._navigator, self._floor = Navigator(), floor.number
        self._navigator.note(view)
        if view.card:
            return max(view.card.ways, key=lambda way: _expected_worth(view, way)).action
        if find_action(actions, "take"):
            return self._relic(floor)
        # The answers are shuffled, so the first is as good a guess as any.
        for verb in ("search", "answer", "descend"):
            if action := find_action(actions, verb):
                return action.id
        legal = {action.id for action in actions}
        wares = [ware for ware in floor.wares if ware.action in legal]
        if wares:
            return max(wares, key=lambda ware: ware.worth).action
        rest = find_action(actions, "rest")
        if rest and wounds_of(view) >= _WORTH_RESTING and (rest.chance or 0) >= _SAFE_REST:
            return rest.id
        step = (
            _drink(view, actions, _WORTH_DRINKING)
            or find_action(actions, "go", self._door(view, floor))
            or find_action(actions, "use", "rope")
            or require_action(actions, "traverse")
        )
        return step.id

    def _door(self, view: View, floor: Floor) -> str:
        """The direction of the most rewarding room, or of the floor's end if none pays."""
        navigator = self._navigator
        if not navigator.next_door:
            keys = {"", *(thing.opens for thing in view.inventory)}
            rooms = [cell for key in sorted(keys) for cell in sorted(navigator.unexplored[key])]
            if not rooms:
                raise StuckError
            gain, cell = max((_gain(view, floor.signs[cell]), cell) for cell in rooms)
            if gain <= 0:
                is_shut = floor.end in navigator.unexplored["boss key"] and "boss key" not in keys
                goal = None if is_shut else floor.end
                cell = min(rooms, key=lambda cell: _detour(view, floor.signs[cell], cell, goal))
            navigator.plan([{cell}])
        return navigator.next_door


class RecklessDescentBot(CarefulDescentBot):
    """Rerolls low dice, only ever strikes, and takes the first relic on offer."""

    def _place(
        self, view: View, battle: Battle, loadout: Loadout, actions: Sequence[Action]
    ) -> Action:
        return (
            _low_reroll(actions) or find_action(actions, "strike") or require_action(actions, "end")
        )

    def _relic(self, floor: Floor) -> str:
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


def _action_for(step: PlannedDie, battle: Battle, actions: Sequence[Action]) -> Action:
    """The action that makes this step of a plan, or the first action if none does."""
    for action in actions:
        is_aimed = action.slot in (None, step.slot) and _blow_face(action, battle) == step.blow
        if (action.verb, action.face) == (step.verb, step.face) and is_aimed:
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


def _cost(sign: Sign, view: View) -> float:
    """The health that a room is likely to cost. Relics make every fight cheaper."""
    assert view.outfit
    fight = sign.health * sign.blows / (12 + 3 * len(view.outfit.relics))
    return fight if sign.monsters else 2.0 * sign.danger


def _gain(view: View, sign: Sign) -> float:
    """What entering a room is worth in health, after its cost. A hurt hero values loot less."""
    if sign.danger == _BOSS_DANGER:
        return 0.0
    names = [each.name for each in (*sign.rewards, *sign.features)]
    worth = sign.treasure * _HEALTH_PER_TREASURE
    if "reliquary" in names:
        worth += _HEALTH_PER_RELIC
    worth += _HEALTH_PER_THING * sum("key" in name or "drink" in name for name in names)
    if not sign.danger:
        worth += 0.5
    return worth * view.figure.health / view.figure.full_health - _cost(sign, view)


def _expected_worth(view: View, way: Approach) -> float:
    """The expected worth, in health, of one way through an event."""
    chance = 1.0 if way.chance is None else way.chance
    return chance * _worth(view, way.passed) + (1 - chance) * _worth(view, way.failed or way.passed)


def _worth(view: View, stakes: Stakes) -> float:
    """What one outcome of an event is worth in health."""
    if stakes.fatal:
        return -1000.0
    stats, fitness = stakes.stats, view.figure.health / view.figure.full_health
    health = min(stats.get("health", 0), wounds_of(view)) + stats.get("full health", 0) / 2
    things = sum(_HEALTH_PER_RELIC if "reliquary" in n else _HEALTH_PER_THING for n in stakes.finds)
    gains = things + stats.get("treasure", 0) * _HEALTH_PER_TREASURE
    return health - 4 * len(stakes.monsters) + gains * fitness


def _detour(view: View, sign: Sign, cell: Cell, end: Cell | None) -> float:
    """Ranks the rooms on the way to `end`, lowest first. With no `end`, a key is sought first."""
    if any(each.name in LOCKS.values() for each in sign.rewards) and end is None:
        return -1.0
    steps = abs(cell[0] - end[0]) + abs(cell[1] - end[1]) if end else 0
    return -1.0 if cell == end else 3 * steps + _cost(sign, view)


def _drink(view: View, actions: Sequence[Action], wounds: int) -> Action | None:
    """The use of a healing item, if the hero has one and has lost at least that much health."""
    if wounds_of(view) < wounds:
        return None
    drinks = (find_action(actions, "use", thing.name) for thing in view.inventory if thing.heals)
    return next(filter(None, drinks), None)


BOTS: Bots = {
    "careful": CarefulDescentBot,
    "reckless": RecklessDescentBot,
    "timid": TimidDescentBot,
}
