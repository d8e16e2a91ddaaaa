"""The dead, who play on for the sane."""

import esper

from roguelike.changes.house import bar_door, sight_hatch, uncover
from roguelike.components.battle import Fallen
from roguelike.components.exploration import Move
from roguelike.components.figures import Identity
from roguelike.components.game import ExploredMap
from roguelike.components.haunt import (
    Dead,
    EndTurn,
    Ghost,
    Hatch,
    Haunt,
    Safe,
    Scout,
    Slam,
    Steps,
    TurnBegins,
)
from roguelike.components.haunt_goals import SightedHatch
from roguelike.grid.directions import DIRECTIONS, Cell
from roguelike.messages.haunt import GhostRose, Scouted
from roguelike.queries.guests import hunter
from roguelike.queries.house import bar_between, is_standing, may_hold_hatch, room_name, things_at
from roguelike.queries.rooms import room_of
from roguelike.view import Action
from roguelike.world import Offer, System, each, has, report, signal, the

DRIFT = 4
"""A ghost's steps in a turn."""
_SCOUTING = "Uncovers that room, and any hatch in it. Your turn ends."
_SLAMMING = "Bars it against the insane player until your next turn. Your turn ends."


class GhostSystem(System):
    """Raises whoever has died and stayed dead."""

    wakes_on = (Fallen,)

    def process(self) -> None:
        for guest, (who, _dead, _fallen) in each(Identity, Dead, Fallen):
            esper.add_component(guest, Ghost())
            esper.try_remove_component(guest, Safe)
            report(GhostRose(who))


class DriftSystem(System):
    """Gives a ghost its steps, for which it does not roll."""

    wakes_on = (TurnBegins,)

    def process(self) -> None:
        for ghost, _ in each(Ghost, TurnBegins):
            esper.add_component(ghost, Steps(DRIFT))

    def refusal(self, actor: int, verb: str, target: str) -> str:
        if not has(actor, Ghost):
            return f"Only a ghost can {verb}." if verb in ("scout", "slam") else ""
        return {
            "roll": f"A ghost does not roll: it drifts up to {DRIFT} rooms a turn.",
            "go": "A ghost drifts only into rooms that are explored, and while it has steps left.",
            "scout": "A ghost scouts a room beside it that is unexplored or may hold a hatch.",
            "slam": "A ghost slams an open door of its room, once somebody is insane.",
        }.get(verb, "")


class ScoutSystem(System):
    """A ghost looks into the next room, through a door or a wall."""

    wakes_on = (Scout,)

    def process(self) -> None:
        for ghost, (who, scout) in each(Identity, Scout):
            uncover([scout.cell])
            hatch = bool(things_at(scout.cell, Hatch))
            in_vain = may_hold_hatch(scout.cell) and not hatch
            report(Scouted(who, room_name(scout.cell), in_vain))
            if hatch:
                sight_hatch(ghost, scout.cell)
            elif in_vain:
                the(Haunt).searched.append(scout.cell)
            signal(ghost, EndTurn())


class SlamSystem(System):
    """A ghost bars a door."""

    wakes_on = (Slam,)

    def process(self) -> None:
        for ghost, slam in each(Slam):
            bar_door(ghost, slam.way, slammed=True)
            signal(ghost, EndTurn())


def drifts(ghost: int) -> list[Offer]:
    """A step into each explored room next to this one, door or no door."""
    here, explored = room_of(ghost), the(ExploredMap)
    return [
        Offer(Action.of("go", way.word, f"Drift {way.word}{' (wall)' * wall}"), Move(way))
        for way in DIRECTIONS
        for wall in [way not in explored.layout.ways(here)]
        if way.beyond(here) in explored.rooms and is_standing(way.beyond(here))
    ]


def offers(ghost: int) -> list[Offer]:
    here, found = room_of(ghost), []
    for way in DIRECTIONS:
        if _is_worth_a_look(cell := way.beyond(here)):
            action = Action.of("scout", way.word, f"Scout {way.word}", about=_SCOUTING)
            found.append(Offer(action, Scout(cell)))
    for way in the(ExploredMap).layout.ways(here) if hunter() is not None else ():
        if is_standing(cell := way.beyond(here)) and bar_between(here, cell) is None:
            action = Action.of("slam", way.word, f"Slam the {way.word} door", about=_SLAMMING)
            found.append(Offer(action, Slam(way)))
    return found


def _is_worth_a_look(cell: Cell) -> bool:
    explored = the(ExploredMap)
    if cell in explored.rooms:
        return may_hold_hatch(cell) and not things_at(cell, SightedHatch)
    on_map = explored.layout.is_room(cell) and explored.glimpsed.item(cell[1], cell[0])
    return bool(on_map) and is_standing(cell)
