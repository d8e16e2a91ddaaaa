"""Walking from room to room."""

from functools import cache

from roguelike.components.exploration import Arrived, Move
from roguelike.components.figures import Position
from roguelike.components.game import ExploredMap
from roguelike.grid.directions import Direction
from roguelike.queries.doors import ways_out, why_no_way
from roguelike.view import Action
from roguelike.world import Offer, System, each, signal, the


class MovementSystem(System):
    """Takes a walker through a door."""

    wakes_on = (Move,)

    def process(self) -> None:
        for walker, (position, move) in each(Position, Move):
            position.previous, position.cell = position.cell, move.way.beyond(position.cell)
            signal(walker, Arrived(move.way, first=position.cell not in the(ExploredMap).rooms))

    def refusal(self, actor: int, verb: str, target: str) -> str:
        return why_no_way(actor, target) if verb == "go" else ""


def offers(walker: int) -> list[Offer]:
    return [_go(way, note) for way, note in ways_out(walker)]


@cache
def _go(way: Direction, note: str) -> Offer:
    return Offer(Action.of("go", way.word, f"Go {way.word}{note}"), Move(way))
