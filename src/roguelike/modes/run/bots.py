"""Computer players for Dungeon Run."""

from collections.abc import Sequence

from roguelike.bots.bot import Bots, StuckError, find_action, find_step, require_action
from roguelike.bots.errands import Errands
from roguelike.bots.navigator import Navigator
from roguelike.bots.risks import chance_to_win, cost_of_escaping, cost_of_fighting
from roguelike.grid.directions import Cell
from roguelike.grid.layout import Kind
from roguelike.view import Action, View

_SAFE_FIGHT = 0.97
"""The forecast below which the careful bot looks for another way."""
_STEPS_PER_RISK = 1000
"""How many steps it would walk to avoid a fight that is certain death."""
_LONGEST_DETOUR = 12
"""How far it goes for one more room, once it knows the way out."""


class RecklessRunBot:
    """Fights everything, and leaves only when it has seen every room."""

    def __init__(self) -> None:
        self._navigator = Navigator()
        self._errands = Errands(self._navigator)
        self._exits: set[Cell] = set()

    def choose(self, view: View, actions: Sequence[Action]) -> str:
        self._navigator.note(view)
        self._errands.note(view)
        if view.room.kind is Kind.EXIT:
            self._exits.add(view.position)
        if view.foes:
            return self._fight(view, actions)
        self._navigator.penalties.pop(view.position, None)
        if way := self._errands.way_to_take(view):
            return way
        door = self._door(view)
        if leave := find_action(actions, "leave"):
            return require_action(actions, "stay").id if door else leave.id
        if step := find_step(actions, door):
            return step.id
        # With nowhere to go, it may now take a way that it had put off.
        if way := self._errands.way_to_take(view):
            return way
        raise StuckError

    def _fight(self, view: View, actions: Sequence[Action]) -> str:
        return actions[0].id

    def _explores(self, view: View) -> bool:
        """Plans a route to one more room if the bot wants one. Returns whether it did."""
        return self._navigator.plan([self._navigator.unexplored[""]])

    def _door(self, view: View) -> str:
        """The way to go next, or "" to end the adventure here."""
        navigator = self._navigator
        has_goal = navigator.next_door or self._explores(view) or view.position in self._exits
        # The way back to a known exit may have been barred, and then it must explore on.
        goals = (self._exits, navigator.unexplored[""])
        if not (has_goal or any(navigator.plan([rooms]) for rooms in goals)):
            self._errands.plan()
        return navigator.next_door


class CarefulRunBot(RecklessRunBot):
    """Flees from doubtful fights, and heads for the exit while it has half its health."""

    def _fight(self, view: View, actions: Sequence[Action]) -> str:
        navigator, forecast = self._navigator, chance_to_win(view, actions)
        flee = find_action(actions, "flee")
        if flee is None or forecast >= _SAFE_FIGHT:
            return actions[0].id
        # Replan only once for each room, so that a fight with no way round is fought in the end.
        if view.position not in navigator.penalties:
            navigator.penalties[view.position] = (1 - forecast) * _STEPS_PER_RISK
            navigator.drop_route()
        turns_back = self._door(view) == view.room.came_from
        if self._errands.is_desperate:
            return actions[0].id
        if turns_back and cost_of_escaping(view, flee) < cost_of_fighting(view, actions):
            return flee.id
        return actions[0].id

    def _explores(self, view: View) -> bool:
        if not self._exits:
            return super()._explores(view)
        is_fit = view.figure.health * 2 > view.figure.full_health
        return is_fit and self._navigator.plan([self._navigator.unexplored[""]], _LONGEST_DETOUR)


BOTS: Bots = {"careful": CarefulRunBot, "reckless": RecklessRunBot}
