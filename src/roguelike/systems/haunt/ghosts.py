"""The dead, who play on for the sane."""

import esper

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
    SightedHatch,
    Slam,
    Steps,
    TurnBegins,
)
from roguelike.ecs.messages import Message
from roguelike.ecs.systems import Offer, System, report, signal
from roguelike.ecs.world import each, has, room_of, the
from roguelike.grid.directions import DIRECTIONS, Cell
from roguelike.systems.exploration.room_names import room_name
from roguelike.systems.haunt.bars import bar_between, bar_door
from roguelike.systems.haunt.guests import hunter
from roguelike.systems.haunt.hatches import may_hold_hatch, sight_hatch
from roguelike.systems.haunt.house import is_standing, things_at, uncover
from roguelike.text.prose import the_room
from roguelike.view import Action, Attempt


class GhostRose(Message, frozen=True):
    kind = "ghost"

    @property
    def text(self) -> str:
        return f"{self.who} stands up out of the body, and plays on as a ghost."


class Scouted(Message, frozen=True):
    kind = "scout"
    room: str
    in_vain: bool
    """Whether a hatch might have been there, and was not."""

    @property
    def text(self) -> str:
        found = ": no hatch" if self.in_vain else ""
        return f"{self.who} looks into {the_room(self.room)}{found}."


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

    def refusal(self, actor: int, attempt: Attempt) -> str:
        # These are all here, because this rule is asked before those for the living's steps.
        if not has(actor, Ghost):
            return f"Only a ghost can {attempt.verb}." if attempt.verb in ("scout", "slam") else ""
        return {
            "roll": f"A ghost does not roll: it drifts up to {DRIFT} rooms a turn.",
            "go": "A ghost drifts only into explored rooms that still stand, while it has steps.",
            "scout": "A ghost scouts a room beside it that is unexplored or may hold a hatch.",
            "slam": "A ghost slams an open door of its room, once somebody is insane.",
        }.get(attempt.verb, "")


class SlamSystem(System):
    """A ghost bars a door."""

    wakes_on = (Slam,)

    def process(self) -> None:
        for ghost, slam in each(Slam):
            bar_door(ghost, slam.way, slammed=True)
            signal(ghost, EndTurn())


def drift_offers(ghost: int) -> list[Offer]:
    """A step into each explored room next to this one, door or no door."""
    here, explored = room_of(ghost), the(ExploredMap)
    offers = []
    for way in DIRECTIONS:
        if way.beyond(here) in explored.rooms and is_standing(way.beyond(here)):
            notes = () if way in explored.layout.ways(here) else ("wall",)
            action = Action("go", way.word, f"Drift {way.word}", notes=notes, way=way.word)
            offers.append(Offer(action, Move(way)))
    return offers


def ghost_offers(ghost: int) -> list[Offer]:
    here, found = room_of(ghost), []
    for way in DIRECTIONS:
        if _is_worth_a_look(cell := way.beyond(here)):
            action = Action("scout", way.word, f"Scout {way.word}", about=_SCOUTING)
            found.append(Offer(action, Scout(cell)))
    for way in the(ExploredMap).layout.ways(here) if hunter() is not None else ():
        if is_standing(cell := way.beyond(here)) and bar_between(here, cell) is None:
            action = Action("slam", way.word, f"Slam the {way.word} door", about=_SLAMMING)
            found.append(Offer(action, Slam(way)))
    return found


def _is_worth_a_look(cell: Cell) -> bool:
    explored = the(ExploredMap)
    if cell in explored.rooms:
        return may_hold_hatch(cell) and not things_at(cell, SightedHatch)
    on_map = explored.layout.is_room(cell) and explored.glimpsed.item(cell[1], cell[0])
    return bool(on_map) and is_standing(cell)
