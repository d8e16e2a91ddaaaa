"""What the rooms of a house are called."""

from roguelike.changes.room_names import name_rooms
from roguelike.components.exploration import Arrived, RoomNames
from roguelike.components.figures import Identity, Position
from roguelike.messages.exploration import RoomEntered
from roguelike.world import System, each, report, the


class RoomNameSystem(System):
    """Names a room when it is first entered, and tells which room a player has come to."""

    wakes_on = (Arrived,)

    def process(self) -> None:
        for _, (who, position, arrived) in each(Identity, Position, Arrived):
            if arrived.first:
                name_rooms([position.cell])
            direction = arrived.way.word if arrived.way else ""
            report(RoomEntered(who, the(RoomNames).names[position.cell], direction, arrived.first))
