"""Walking from room to room, and lifting the fog from each."""

from roguelike.components.exploration import Arrived, Move
from roguelike.components.figures import Position
from roguelike.components.game import ExploredMap, RoomMemory
from roguelike.ecs.fog import remember, reveal
from roguelike.ecs.systems import Offer, System, signal
from roguelike.ecs.world import each, room_of, the
from roguelike.grid.directions import STAIR_VERBS, Cell, Direction
from roguelike.grid.layout import Kind
from roguelike.systems.exploration.doors import ways_out, why_no_way
from roguelike.view import Action, Attempt


class MovementSystem(System):
    """Takes a walker through a door, or up or down a stair."""

    wakes_on = (Move,)

    def process(self) -> None:
        for walker, (position, move) in each(Position, Move):
            position.previous, position.cell = position.cell, move.way.beyond(position.cell)
            signal(walker, Arrived(move.way, first=position.cell not in the(ExploredMap).rooms))

    def refusal(self, actor: int, attempt: Attempt) -> str:
        return why_no_way(actor, attempt.target) if attempt.verb == "go" else ""


class FogSystem(System):
    """Marks a room as visited, and notes when."""

    wakes_on = (Arrived,)

    def process(self) -> None:
        explored = the(ExploredMap)
        for _, (position, _arrived) in each(Position, Arrived):
            cell = position.cell
            if cell not in explored.rooms:
                kind = explored.layout.kind(cell)
                reveal(explored, cell, Kind.EMPTY if kind is Kind.SECRET else kind, RoomMemory(0))
            explored.visits += 1
            remember(explored, cell, RoomMemory(explored.visits, explored.rooms[cell].entities))


def door_offers(walker: int) -> list[Offer]:
    return [Offer(_step(way, notes), Move(way)) for way, notes in ways_out(walker)]


def _step(way: Direction, notes: tuple[str, ...]) -> Action:
    if verb := STAIR_VERBS.get(way.word):
        return Action(verb, "", f"{verb.title()} the stair", notes=notes, way=way.word)
    return Action("go", way.word, f"Go {way.word}", notes=notes, way=way.word)


def destination(walker: int, step: Offer) -> Cell:
    """The room that one of the `door_offers` leads to."""
    assert isinstance(step.signal, Move)
    return step.signal.way.beyond(room_of(walker))
