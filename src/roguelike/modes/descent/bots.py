"""Computer players for The Descent. They differ in battle, and find their way alike."""

from collections.abc import Sequence

from roguelike.bots.bot import Bots, StuckError
from roguelike.bots.notebook import Notebook
from roguelike.grid.directions import Cell
from roguelike.grid.layout import LOCKS
from roguelike.modes.descent.tactics import PlannedDie, best_plan, worth_rerolling
from roguelike.view import Action, Approach, Battle, Floor, Loadout, Sign, Stakes, View

Offered = dict[str, Action]
"""The legal actions by id, in the order in which they were offered."""

_SAFE_REST = 0.5
_WORTH_RESTING = 5
_HEALTH_PER_RELIC, _HEALTH_PER_TREASURE, _HEALTH_PER_THING = 14.0, 0.2, 6.0
"""What a hero in full health would pay for each."""


class CarefulDelver:
    """Weighs every die as a strike, a parry and food for the power, and every door by its sign."""

    reads_previews = False

    def __init__(self) -> None:
        self._notebook, self._floor = Notebook(), 1

    def choose(self, view: View, actions: Sequence[Action]) -> str:
        assert view.floor and view.outfit
        offered = {action.id: action for action in actions}
        if view.battle is None:
            return self._between_battles(view, view.floor, offered)
        choice = self._place(view, view.battle, view.outfit, offered)
        if choice == "end round" and view.battle.incoming >= view.figure.health:
            return _drink(view, offered, 1) or choice
        return choice

    def _place(self, view: View, battle: Battle, outfit: Loadout, offered: Offered) -> str:
        plan = best_plan(battle, outfit, view.figure.health, _wounds(view))
        if battle.rerolls and (face := worth_rerolling(battle, outfit, plan)):
            return f"reroll {face}"
        return _id_of(plan.steps[0], battle, offered) if plan.steps else "end round"

    def _relic(self, floor: Floor) -> str:
        return max((ware for ware in floor.wares if not ware.price), key=lambda w: w.worth).action

    def _between_battles(self, view: View, floor: Floor, offered: Offered) -> str:
        if floor.number != self._floor:
            self._notebook, self._floor = Notebook(), floor.number
        self._notebook.note(view)
        if view.card:
            return max(view.card.ways, key=lambda way: _prospect(view, way)).action
        verbs = {action.verb: action for action in reversed(offered.values())}
        if "take" in verbs:
            return self._relic(floor)
        # The answers are shuffled, so the first is as good a guess as any.
        for verb in ("search", "answer", "descend"):
            if verb in verbs:
                return verbs[verb].id
        wares = [ware for ware in floor.wares if ware.action in offered]
        if wares:
            return max(wares, key=lambda ware: ware.worth).action
        rest = verbs.get("rest")
        if rest and _wounds(view) >= _WORTH_RESTING and (rest.chance or 0) >= _SAFE_REST:
            return rest.id
        step = _drink(view, offered, 12) or f"go {self._door(view, floor)}"
        return step if step in offered else "use rope" if "use rope" in offered else "traverse"

    def _door(self, view: View, floor: Floor) -> str:
        """Toward the room that is most worth its price, or else on toward the floor's end."""
        notebook = self._notebook
        if not notebook.next_door:
            keys = {"", *(thing.opens for thing in view.inventory)}
            rooms = [cell for key in sorted(keys) for cell in sorted(notebook.unexplored[key])]
            if not rooms:
                raise StuckError
            gain, cell = max((_gain(view, floor.signs[cell]), cell) for cell in rooms)
            if gain <= 0:
                is_shut = floor.end in notebook.unexplored["boss key"] and "boss key" not in keys
                goal = None if is_shut else floor.end
                cell = min(rooms, key=lambda cell: _detour(view, floor.signs[cell], cell, goal))
            notebook.plan([{cell}])
        return notebook.next_door


class RecklessDelver(CarefulDelver):
    """Rerolls low dice, only ever strikes, and takes the first relic on offer."""

    def _place(self, view: View, battle: Battle, outfit: Loadout, offered: Offered) -> str:
        strikes = (id for id, action in offered.items() if action.verb == "strike")
        return _low_reroll(offered) or next(strikes, "end round")

    def _relic(self, floor: Floor) -> str:
        return floor.wares[0].action


class TimidDelver(CarefulDelver):
    """Rerolls low dice and parries all that it can. What is left, it plays as the careful bot."""

    def _place(self, view: View, battle: Battle, outfit: Loadout, offered: Offered) -> str:
        if reroll := _low_reroll(offered):
            return reroll
        parries = [action for action in offered.values() if action.verb == "parry"]
        if not parries:
            return super()._place(view, battle, outfit, offered)
        return max(parries, key=lambda a: (_blow_face(a, battle), -(a.face or 0), a.id)).id


def _id_of(step: PlannedDie, battle: Battle, offered: Offered) -> str:
    """The action that makes this move of a plan, or the first action if none does."""
    for id, action in offered.items():
        is_aimed = action.slot in (None, step.slot) and _blow_face(action, battle) == step.blow
        if (action.verb, action.face) == (step.verb, step.face) and is_aimed:
            return id
    return next(iter(offered))


def _blow_face(action: Action, battle: Battle) -> int:
    """The face of the blow that an action parries, or 0 if it is no parry."""
    foe = battle.opponent(action.slot)
    return foe.blows[action.blow].face if foe and action.blow is not None else 0


def _low_reroll(offered: Offered) -> str | None:
    return next((id for id in ("reroll 1", "reroll 2", "reroll 3") if id in offered), None)


def _cost(sign: Sign, view: View) -> float:
    """The health that a room is likely to cost. Relics make every fight cheaper."""
    assert view.outfit
    fight = sign.health * sign.blows / (12 + 3 * len(view.outfit.relics))
    return fight if sign.monsters else 2.0 * sign.danger


def _gain(view: View, sign: Sign) -> float:
    if sign.danger == 3:
        return 0.0
    names = [each.name for each in (*sign.rewards, *sign.features)]
    worth = sign.treasure * _HEALTH_PER_TREASURE + _HEALTH_PER_RELIC * ("reliquary" in names)
    worth += _HEALTH_PER_THING * sum("key" in name or "drink" in name for name in names)
    worth += 0.5 * (not sign.danger)
    return worth * view.figure.health / view.figure.full_health - _cost(sign, view)


def _prospect(view: View, way: Approach) -> float:
    chance = 1.0 if way.chance is None else way.chance
    return chance * _worth(view, way.passed) + (1 - chance) * _worth(view, way.failed or way.passed)


def _worth(view: View, stakes: Stakes) -> float:
    if stakes.fatal:
        return -1000.0
    stats, fitness = stakes.stats, view.figure.health / view.figure.full_health
    health = min(stats.get("health", 0), _wounds(view)) + stats.get("full health", 0) / 2
    things = sum(_HEALTH_PER_RELIC if "reliquary" in n else _HEALTH_PER_THING for n in stakes.finds)
    gains = things + stats.get("treasure", 0) * _HEALTH_PER_TREASURE
    return health - 4 * len(stakes.monsters) + gains * fitness


def _detour(view: View, sign: Sign, cell: Cell, end: Cell | None) -> float:
    if any(each.name in LOCKS.values() for each in sign.rewards) and end is None:
        return -1.0
    steps = abs(cell[0] - end[0]) + abs(cell[1] - end[1]) if end else 0
    return -1.0 if cell == end else 3 * steps + _cost(sign, view)


def _drink(view: View, offered: Offered, wounds: int) -> str | None:
    drinks = (f"use {thing.name}" for thing in view.inventory if thing.heals)
    return next((id for id in drinks if id in offered), None) if _wounds(view) >= wounds else None


def _wounds(view: View) -> int:
    return view.figure.full_health - view.figure.health


BOTS: Bots = {"careful": CarefulDelver, "reckless": RecklessDelver, "timid": TimidDelver}
