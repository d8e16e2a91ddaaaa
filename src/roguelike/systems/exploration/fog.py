"""What is known of the map."""

from roguelike.changes.fog import reveal
from roguelike.components.exploration import Arrived
from roguelike.components.figures import Position
from roguelike.components.game import ExploredMap, RoomMemory
from roguelike.grid.layout import Kind
from roguelike.world import System, each, the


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
            explored.rooms[cell].last_visit = explored.visits
            explored.unsaved.add(cell)
