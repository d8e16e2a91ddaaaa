"""Computer players for Dungeon Keep."""

from collections.abc import Sequence

from roguelike.bots.notebook import Notebook, StuckError
from roguelike.bots.risks import cost_of_escaping, cost_of_fighting, failures
from roguelike.grid.directions import Cell
from roguelike.grid.layout import Kind
from roguelike.view import Action, View

Offered = dict[str, Action]
"""The legal actions by id, in the order in which they were offered."""

_DRINK, _ROPE = "use health drink", "use rope"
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
        return _free_gain(offered) or self._heal(view, offered) or self._walk(view, offered)

    def _fight(self, view: View, offered: Offered) -> str:
        return next(iter(offered))

    def _heal(self, view: View, offered: Offered) -> str | None:
        return _DRINK if _DRINK in offered and _wounds(view) >= _WORTH_HEALING else None

    def _walk(self, view: View, offered: Offered) -> str:
        step = f"go {self._door(view)}"
        if step in offered:
            return step
        is_risky = (offered["traverse"].chance or 0) < _SAFE_CROSSING
        return _ROPE if is_risky and _ROPE in offered else "traverse"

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
        return [unexplored[""], unexplored["small key"] if "small key" in view.items else set()]

    def _lair(self, view: View) -> set[Cell]:
        """The dragon's room, once both its door and its key are found."""
        return self._notebook.unexplored["boss key"] if "boss key" in view.items else set()


class CarefulRaider(RecklessRaider):
    """Weighs each fight against the way round it, rests at good odds, and saves its drinks."""

    def _fight(self, view: View, offered: Offered) -> str:
        if _DRINK in offered and _wounds(view) >= _WORTH_HEALING and _is_doubtful(view):
            return _DRINK
        attack = super()._fight(view, offered)
        if view.room.kind is Kind.BOSS:
            return attack
        cost = cost_of_fighting(view, list(offered.values()))
        if not _is_doubtful(view):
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
        if "traverse" in offered and _ROPE not in offered:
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


def _free_gain(offered: Offered) -> str | None:
    """A search, a guess at a riddle, or an item that lasts: none of them can do harm."""
    for id in offered:
        # The answers are shuffled, so the first is as good a guess as any.
        if id in ("search", "answer 1") or (id.startswith("use ") and id not in (_DRINK, _ROPE)):
            return id
    return None


def _wounds(view: View) -> int:
    return view.figure.full_health - view.figure.health


def _is_doubtful(view: View) -> bool:
    return (view.forecast or 0) < _SAFE_FIGHT
