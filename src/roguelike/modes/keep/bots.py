"""Computer players for Dungeon Keep."""

from collections.abc import Sequence

from roguelike.bots.bot import Bots, StuckError, find_action, find_step, require_action
from roguelike.bots.errands import Errands
from roguelike.bots.navigator import Navigator
from roguelike.bots.risks import (
    chance_to_win,
    cost_of_escaping,
    cost_of_fighting,
    failures,
    wounds_of,
)
from roguelike.grid.directions import Cell
from roguelike.grid.layout import LOCKS, Kind
from roguelike.view import Action, Thing, View

_SMALL_LOCK, _BOSS_LOCK = LOCKS[Kind.LOCKED], LOCKS[Kind.BOSS]
_WORTH_HEALING = 4
"""Smaller wounds would waste part of a rest or a drink."""
_SAFE_REST = 0.55
_SAFE_CROSSING = 0.75
_SAFE_FIGHT = 0.98
_STEPS_PER_HIT = 8
"""How many steps the careful bot would walk to avoid one hit."""
_HITS_PER_ITEM = 3
"""How many hits it would take for each item that lies behind the monsters."""
_LONGEST_DETOUR = 8
"""How far it goes for one more room, once it could go to the boss instead."""


class RecklessKeepBot:
    """Always fights and never rests. It uses what it finds, and goes for the boss at once."""

    def __init__(self) -> None:
        self._navigator = Navigator()
        self._errands = Errands(self._navigator)

    def choose(self, view: View, actions: Sequence[Action]) -> str:
        self._navigator.note(view)
        self._errands.note(view)
        if view.foes:
            return self._fight(view, actions).id
        if way := self._errands.way_to_take(view):
            return way
        if choice := _free_gain(view, actions) or self._heal(view, actions):
            return choice.id
        if choice := self._walk(view, actions):
            return choice.id
        # With nowhere to go, it may now take a way that it had put off.
        if way := self._errands.way_to_take(view):
            return way
        raise StuckError

    def _fight(self, view: View, actions: Sequence[Action]) -> Action:
        return actions[0]

    def _heal(self, view: View, actions: Sequence[Action]) -> Action | None:
        return _drink(view, actions)

    def _walk(self, view: View, actions: Sequence[Action]) -> Action | None:
        if not (door := self._door(view)):
            return None
        if step := find_step(actions, door):
            return step
        traverse = require_action(actions, "traverse")
        if (traverse.chance or 0) < _SAFE_CROSSING:
            return _bypass(view, actions) or traverse
        return traverse

    def _door(self, view: View) -> str:
        """The way to go next, or "" if there is none."""
        if not (self._navigator.next_door or self._plan(view)):
            self._errands.plan()
        return self._navigator.next_door

    def _plan(self, view: View) -> bool:
        navigator = self._navigator
        return navigator.plan([self._boss_rooms(view)]) or navigator.plan(self._rooms(view))

    def _rooms(self, view: View) -> list[set[Cell]]:
        """The unexplored rooms that the hero can get into, other than the boss room."""
        unexplored = self._navigator.unexplored
        return [unexplored[""], self._unlockable(view, _SMALL_LOCK)]

    def _boss_rooms(self, view: View) -> set[Cell]:
        """The boss room, once both its door and its key are found."""
        return self._unlockable(view, _BOSS_LOCK)

    def _unlockable(self, view: View, lock: str) -> set[Cell]:
        rooms = self._navigator.unexplored[lock]
        return rooms if rooms and lock in [thing.opens for thing in view.inventory] else set()


class CarefulKeepBot(RecklessKeepBot):
    """Weighs each fight against the way round it, rests at good odds, and saves its drinks."""

    def _fight(self, view: View, actions: Sequence[Action]) -> Action:
        is_doubtful = chance_to_win(view, actions) < _SAFE_FIGHT
        if is_doubtful and (drink := _drink(view, actions)):
            return drink
        attack = super()._fight(view, actions)
        if view.room.kind is Kind.BOSS:
            return attack
        cost = cost_of_fighting(view, actions)
        if not is_doubtful:
            cost -= _HITS_PER_ITEM * len(view.room.loot)
        if cost <= 0:
            return attack
        self._navigator.penalties[view.position] = cost * _STEPS_PER_HIT
        door = self._door(view)
        if self._errands.is_desperate:
            return attack
        if door == view.room.came_from:
            escape = find_action(actions, "flee")
        else:
            escape = find_action(actions, "avoid", door)
        if escape is None:
            return attack
        # Monsters left alive will probably have to be passed again, and may strike first then.
        again = cost_of_escaping(view, escape) + sum(foe.threat or 0 for foe in view.foes) / 2
        return escape if cost_of_escaping(view, escape) + again < cost else attack

    def _heal(self, view: View, actions: Sequence[Action]) -> Action | None:
        rest = find_action(actions, "rest")
        if rest and wounds_of(view) >= _WORTH_HEALING and (rest.chance or 0) >= _SAFE_REST:
            return rest
        return super()._heal(view, actions)

    def _walk(self, view: View, actions: Sequence[Action]) -> Action | None:
        navigator = self._navigator
        traverse = find_action(actions, "traverse")
        if traverse and not _bypass(view, actions):
            navigator.penalties[view.position] = failures(traverse.chance) * _STEPS_PER_HIT
        elif navigator.penalties.pop(view.position, None):
            navigator.drop_route()
        return super()._walk(view, actions)

    def _plan(self, view: View) -> bool:
        is_fit = wounds_of(view) < _WORTH_HEALING
        if is_fit and self._navigator.plan(self._rooms(view), _LONGEST_DETOUR):
            return True
        return super()._plan(view)


class RestingKeepBot(CarefulKeepBot):
    """The careful bot, but it rests at any odds. It exists to show that this does not pay."""

    def _heal(self, view: View, actions: Sequence[Action]) -> Action | None:
        rest = find_action(actions, "rest")
        return rest if rest and rest.chance else super()._heal(view, actions)


def _usable(view: View, actions: Sequence[Action]) -> list[tuple[Action, Thing]]:
    """The things that can be used now, each with the action that uses it."""
    uses = {action.target: action for action in actions if action.verb == "use"}
    return [(uses[thing.name], thing) for thing in view.inventory if thing.name in uses]


def _free_gain(view: View, actions: Sequence[Action]) -> Action | None:
    """An action that cannot do harm: a guess at a riddle, a search, or a lasting item."""
    # The answers are shuffled, so the first is as good a guess as any.
    if action := find_action(actions, "answer") or find_action(actions, "search"):
        return action
    for use, thing in _usable(view, actions):
        if not (thing.heals or thing.bypasses):
            return use
    return None


def _drink(view: View, actions: Sequence[Action]) -> Action | None:
    """The healing item that suits the hero's wounds best, if they are worth one."""
    if not (wounds := wounds_of(view)):
        return None
    misfit = {
        use: abs(thing.heals - wounds)
        for use, thing in _usable(view, actions)
        if thing.heals and wounds >= min(thing.heals, _WORTH_HEALING)
    }
    return min(misfit, key=misfit.__getitem__) if misfit else None


def _bypass(view: View, actions: Sequence[Action]) -> Action | None:
    return next((use for use, thing in _usable(view, actions) if thing.bypasses), None)


BOTS: Bots = {"careful": CarefulKeepBot, "reckless": RecklessKeepBot, "resting": RestingKeepBot}
