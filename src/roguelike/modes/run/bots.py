"""Computer players for Dungeon Run."""

from collections.abc import Sequence

from roguelike.bots.bot import Bots, StuckError
from roguelike.bots.notebook import Notebook
from roguelike.bots.risks import chance_to_win, cost_of_escaping, cost_of_fighting
from roguelike.grid.directions import Cell
from roguelike.grid.layout import Kind
from roguelike.view import Action, View

_SAFE_FIGHT = 0.97
"""The forecast below which the careful bot looks for another way."""
_STEPS_PER_RISK = 1000
"""How far it would walk round a fight that is certain death."""
_LONGEST_DETOUR = 12
"""How far it goes for one more room, once it knows the way out."""


class RecklessRunner:
    """Fights everything, and leaves only when it has seen every room."""

    def __init__(self) -> None:
        self._notebook = Notebook()
        self._exits: set[Cell] = set()

    def choose(self, view: View, actions: Sequence[Action]) -> str:
        self._notebook.note(view)
        if view.room.kind is Kind.EXIT:
            self._exits.add(view.position)
        if view.foes:
            return self._fight(view, actions)
        self._notebook.penalties.pop(view.position, None)
        door = self._door(view)
        if any(action.id == "leave" for action in actions):
            return "stay" if door else "leave"
        if not door:
            raise StuckError
        return f"go {door}"

    def _fight(self, view: View, actions: Sequence[Action]) -> str:
        return actions[0].id

    def _explores(self, view: View) -> bool:
        """Plans a route to one more room, if the bot wants one."""
        return self._notebook.plan([self._notebook.unexplored[""]])

    def _door(self, view: View) -> str:
        """The way to go next, or "" to end the adventure here."""
        notebook = self._notebook
        if not (notebook.next_door or self._explores(view) or view.position in self._exits):
            notebook.plan([self._exits])
        return notebook.next_door


class CarefulRunner(RecklessRunner):
    """Flees from doubtful fights, and heads for the exit while it has half its health."""

    def _fight(self, view: View, actions: Sequence[Action]) -> str:
        notebook, forecast = self._notebook, chance_to_win(view, actions)
        flee = next((action for action in actions if action.id == "flee"), None)
        if flee is None or forecast >= _SAFE_FIGHT:
            return actions[0].id
        # It thinks again only once for each room, so that a fight it cannot go round gets fought.
        if view.position not in notebook.penalties:
            notebook.penalties[view.position] = (1 - forecast) * _STEPS_PER_RISK
            notebook.drop_route()
        turns_back = self._door(view) == view.room.came_from
        if turns_back and cost_of_escaping(view, flee) < cost_of_fighting(view, actions):
            return flee.id
        return actions[0].id

    def _explores(self, view: View) -> bool:
        if not self._exits:
            return super()._explores(view)
        is_fit = view.figure.health * 2 > view.figure.full_health
        return is_fit and self._notebook.plan([self._notebook.unexplored[""]], _LONGEST_DETOUR)


BOTS: Bots = {"careful": CarefulRunner, "reckless": RecklessRunner}
