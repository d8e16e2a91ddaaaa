"""Computer players for Dungeon Keep."""

from collections.abc import Sequence

from roguelike.bots.bot import Bots, StuckError
from roguelike.bots.notebook import Notebook
from roguelike.bots.risks import chance_to_win, cost_of_escaping, cost_of_fighting, failures
from roguelike.grid.directions import Cell
from roguelike.grid.layout import LOCKS, Kind
from roguelike.view import Action, Thing, View

Offered = dict[str, Action]
"""The legal actions by id, in the order in which they were offered."""

_SMALL_LOCK, _BOSS_LOCK = LOCKS[Kind.LOCKED], LOCKS[Kind.BOSS]
_WORTH_HEALING = 4
"""Smaller wounds would waste part of a rest or a drink."""
_SAFE_REST = 0.55
_SAFE_CROSSING = 0.75
_SAFE_FIGHT = 0.98
_STEPS_PER_HIT = 8
"""How far the careful bot would walk to spare itself one hit."""
_HITS_PER_ITEM = 3
"""How many hits it would take for each item that lies behind the monsters."""
_LONGEST_DETOUR = 8
"""How far it goes for one more room, once it could go to the dragon instead."""


class RecklessRaider:
    """Always fights and never rests. It uses what it finds, and goes for the dragon at once."""

    def __init__(self) -> None:
        self._notebook = Notebook()

    def choose(self, view: View, actions: Sequence[Action]) -> str:
        self._notebook.note(view)
        offered = {action.id: action for action in actions}
        if view.foes:
            return self._fight(view, offered)
        return _free_gain(view, offered) or self._heal(view, offered) or self._walk(view, offered)

    def _fight(self, view: View, offered: Offered) -> str:
        return next(iter(offered))

    def _heal(self, view: View, offered: Offered) -> str | None:
        return _drink(view, offered)

    def _walk(self, view: View, offered: Offered) -> str:
        step = f"go {self._door(view)}"
        if step in offered:
            return step
        is_risky = (offered["traverse"].chance or 0) < _SAFE_CROSSING
        return (is_risky and _bypass(view, offered)) or "traverse"

    def _door(self, view: View) -> str:
        """The way to go next."""
        if not (self._notebook.next_door or self._plan(view)):
            raise StuckError
        return self._notebook.next_door

    def _plan(self, view: View) -> bool:
        return self._notebook.plan([self._lair(view)]) or self._notebook.plan(self._rooms(view))

    def _rooms(self, view: View) -> list[set[Cell]]:
        """The unexplored rooms that the hero can get into, but for the dragon's."""
        unexplored = self._notebook.unexplored
        return [unexplored[""], self._unlockable(view, _SMALL_LOCK)]

    def _lair(self, view: View) -> set[Cell]:
        """The dragon's room, once both its door and its key are found."""
        return self._unlockable(view, _BOSS_LOCK)

    def _unlockable(self, view: View, lock: str) -> set[Cell]:
        rooms = self._notebook.unexplored[lock]
        return rooms if rooms and lock in [thing.opens for thing in view.inventory] else set()


class CarefulRaider(RecklessRaider):
    """Weighs each fight against the way round it, rests at good odds, and saves its drinks."""

    def _fight(self, view: View, offered: Offered) -> str:
        is_doubtful = chance_to_win(view, list(offered.values())) < _SAFE_FIGHT
        if is_doubtful and (drink := _drink(view, offered)):
            return drink
        attack = super()._fight(view, offered)
        if view.room.kind is Kind.BOSS:
            return attack
        cost = cost_of_fighting(view, list(offered.values()))
        if not is_doubtful:
            cost -= _HITS_PER_ITEM * len(view.room.loot)
        if cost <= 0:
            return attack
        self._notebook.penalties[view.position] = cost * _STEPS_PER_HIT
        door = self._door(view)
        escape = offered.get("flee" if door == view.room.came_from else f"avoid {door}")
        if escape is None:
            return attack
        # Monsters left alive will probably have to be passed again, and may strike first then.
        again = cost_of_escaping(view, escape) + sum(foe.threat or 0 for foe in view.foes) / 2
        return escape.id if cost_of_escaping(view, escape) + again < cost else attack

    def _heal(self, view: View, offered: Offered) -> str | None:
        rest = offered.get("rest")
        if rest and _wounds(view) >= _WORTH_HEALING and (rest.chance or 0) >= _SAFE_REST:
            return rest.id
        return super()._heal(view, offered)

    def _walk(self, view: View, offered: Offered) -> str:
        notebook = self._notebook
        if "traverse" in offered and not _bypass(view, offered):
            notebook.penalties[view.position] = (
                failures(offered["traverse"].chance) * _STEPS_PER_HIT
            )
        elif notebook.penalties.pop(view.position, None):
            notebook.drop_route()
        return super()._walk(view, offered)

    def _plan(self, view: View) -> bool:
        is_fit = _wounds(view) < _WORTH_HEALING
        if is_fit and self._notebook.plan(self._rooms(view), _LONGEST_DETOUR):
            return True
        return super()._plan(view)


class RestingRaider(CarefulRaider):
    """The careful bot, but between fights it rests at any odds. That must never pay."""

    def _heal(self, view: View, offered: Offered) -> str | None:
        rest = offered.get("rest")
        return rest.id if rest and rest.chance else super()._heal(view, offered)


def _usable(view: View, offered: Offered) -> list[tuple[str, Thing]]:
    """The things that can be used now, with the ids of the actions that use them."""
    return [(id, thing) for thing in view.inventory if (id := f"use {thing.name}") in offered]


def _free_gain(view: View, offered: Offered) -> str | None:
    """A search, a guess at a riddle, or an item that lasts: none of them can do harm."""
    # The answers are shuffled, so the first is as good a guess as any.
    for id in ("answer 1", "search"):
        if id in offered:
            return id
    for id, thing in _usable(view, offered):
        if not (thing.heals or thing.bypasses):
            return id
    return None


def _drink(view: View, offered: Offered) -> str | None:
    """The healing item that suits the hero's wounds best, if they are worth one."""
    if not (wounds := _wounds(view)):
        return None
    misfit = {
        id: abs(thing.heals - wounds)
        for id, thing in _usable(view, offered)
        if thing.heals and wounds >= min(thing.heals, _WORTH_HEALING)
    }
    return min(misfit, key=misfit.__getitem__) if misfit else None


def _bypass(view: View, offered: Offered) -> str | None:
    return next((id for id, thing in _usable(view, offered) if thing.bypasses), None)


def _wounds(view: View) -> int:
    return view.figure.full_health - view.figure.health


BOTS: Bots = {"careful": CarefulRaider, "reckless": RecklessRaider, "resting": RestingRaider}
