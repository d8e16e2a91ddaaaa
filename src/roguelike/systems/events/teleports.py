"""Events that move a player."""

from collections.abc import Sequence

from roguelike.components.events import EventApplies, Teleport
from roguelike.components.exploration import Arrived
from roguelike.components.figures import Identity, Position, Stats
from roguelike.components.game import ExploredMap
from roguelike.components.haunt import Dead, Guest
from roguelike.dice.rolls import Dice
from roguelike.ecs.messages import Message
from roguelike.ecs.systems import System, report, signal
from roguelike.ecs.world import each, entities_with, get, has, room_of, the
from roguelike.grid.directions import Cell
from roguelike.grid.search import nearest_rooms
from roguelike.systems.haunt.house import is_standing


class Moved(Message, frozen=True):
    kind = "moved"

    @property
    def text(self) -> str:
        return f"The house moves {self.who}."

    @property
    def brief(self) -> str:
        return ""  # The next message names the room.


NEARBY = 40
"""How many rooms count as near, so that a vast house does not scatter its guests for good."""


class TeleportSystem(System):
    """Puts the player in another room, where they arrive as if they had walked in."""

    wakes_on = (EventApplies,)

    def process(self) -> None:
        for _, (shift, applies) in each(Teleport, EventApplies):
            guest = applies.player
            # Whoever the same event has just killed lies where they fell.
            if all(get(guest, Stats).values.values()):
                position = get(guest, Position)
                position.cell = the(Dice).pick(_destinations(shift, position.cell))
                position.previous = None
                report(Moved(get(guest, Identity)))
                signal(guest, Arrived(None, first=position.cell not in the(ExploredMap).rooms))


def _destinations(shift: Teleport, here: Cell) -> list[Cell]:
    """Rooms other than this one. Any room nearby will do where there is none of the right sort."""
    explored = the(ExploredMap)
    around = nearest_rooms(explored.layout, here, NEARBY, avoiding=explored.layout.needs)
    nearby = list(filter(is_standing, around))
    rooms: dict[str, Sequence[Cell | None]] = {
        "anywhere": nearby,
        "start": [explored.layout.start],
        "unexplored": [cell for cell in nearby if cell not in explored.rooms][:1],
        "guest": [room_of(other) for other in entities_with(Guest) if not has(other, Dead)],
    }
    fit = [cell for cell in rooms[shift.to] if cell and cell != here and is_standing(cell)]
    return [cell for cell in fit if cell not in explored.layout.needs] or nearby or [here]
