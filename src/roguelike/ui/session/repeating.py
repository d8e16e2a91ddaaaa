"""Orders that take several actions: walking to a known room, and attacking until there is news."""

from collections.abc import Callable, Sequence

from roguelike.grid.directions import DIRECTIONS, STAIR_VERBS, Cell, Direction, ways_along
from roguelike.grid.layout import Kind
from roguelike.grid.search import search
from roguelike.view import Action, FoggedMap, Sight, View


def route(view: View, chart: FoggedMap, goal: Cell) -> list[str]:
    """The actions of a shortest way, if any. Only its last room may be new or dangerous."""
    path = path_to_nearest(view, chart, lambda cell: cell == goal)
    return [STAIR_VERBS.get(way.word, f"go {way.word}") for way in ways_along(path)]


def path_to_nearest(view: View, chart: FoggedMap, is_goal: Callable[[Cell], bool]) -> list[Cell]:
    """The rooms from the player's to the nearest goal, both included, or none."""
    shunned = shunned_rooms(view)
    drifts = view.seat and view.seat.ghost

    def ways(cell: Cell) -> tuple[Direction, ...]:
        return tuple(DIRECTIONS) if drifts else chart.ways(cell)

    def is_safe(cell: Cell) -> bool:
        return chart.sight(cell) == Sight.VISITED and cell not in shunned

    def shortest(may_cross: Callable[[Cell], bool]) -> list[Cell]:
        rooms = search([view.position], ways, lambda cell: is_goal(cell) or may_cross(cell))
        return next((room.path for room in rooms if is_goal(room.cell)), [])

    # The exit stops a walk to ask a question, so a way round it is better if there is one.
    round_the_exit = shortest(lambda cell: is_safe(cell) and chart.kind(cell) != Kind.EXIT)
    return round_the_exit or shortest(is_safe)


def opponents_rooms(view: View) -> set[Cell]:
    """The rooms that cannot be entered without a fight with another player."""
    seats = view.table.seats if view.table else []
    if not (seats and (own := seats[view.figure.slot]).alive):
        return set()
    # The insane player may pass those who are safe from another attack.
    return {s.position for s in seats if s.alive and s.insane != own.insane and not s.safe}


def shunned_rooms(view: View) -> set[Cell]:
    """The rooms that a walk must not cross."""
    marks = view.table.marks if view.table else ()
    return opponents_rooms(view) | {mark.cell for mark in marks if mark.tone == "gone"}


class FightOn:
    """Repeats the best attack until the hero is hurt or the fight changes."""

    def __init__(self, view: View, actions: Sequence[Action]) -> None:
        self._situation = _situation(view, actions)

    def next_attack(self, view: View, actions: Sequence[Action]) -> str | None:
        """The id of the attack to take now, or `None` to hand the choice back to the player."""
        attack = best_attack(actions)
        # An attack that cannot hit might go on for ever.
        if attack and attack.chance and _situation(view, actions) == self._situation:
            return attack.id
        return None


def best_attack(actions: Sequence[Action]) -> Action | None:
    """The attack on the best target, which the rules list first."""
    return next((action for action in actions if action.verb == "attack"), None)


def _situation(view: View, actions: Sequence[Action]) -> object:
    """The hero's health, who is alive, and which of them is the best target."""
    attack = best_attack(actions)
    return view.position, view.figure.health, view.monsters, attack and attack.target
