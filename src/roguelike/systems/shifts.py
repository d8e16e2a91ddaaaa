"""Events that move a player."""

from collections.abc import Sequence

from roguelike.components.events import Shift
from roguelike.components.figures import Identity, Position, Stats
from roguelike.components.mansion import Dead, Guest
from roguelike.components.mansion_signals import Befalls
from roguelike.components.shared import Atlas
from roguelike.components.signals import Arrived
from roguelike.dice.rolls import Dice
from roguelike.maps.layout import Cell
from roguelike.maps.nearby import nearest_rooms
from roguelike.messages.events import Moved
from roguelike.systems.guests import room_of
from roguelike.world import System, each, get, has, maybe, report, signal, the

NEARBY = 40
"""How many rooms count as near, so that a vast house does not scatter its guests for good."""


class ShiftSystem(System):
    """Puts the player in another room, where they arrive as if they had walked in."""

    wakes_on = (Befalls,)

    def process(self) -> None:
        for event, befalls in each(Befalls):
            guest, shift = befalls.guest, maybe(event, Shift)
            # Whoever the same event has just killed lies where they fell.
            if shift and all(get(guest, Stats).values.values()):
                position = get(guest, Position)
                position.cell = the(Dice).pick(_destinations(shift, position.cell))
                position.previous = None
                report(Moved(get(guest, Identity)))
                signal(guest, Arrived(None, first=position.cell not in the(Atlas).rooms))


def _destinations(shift: Shift, here: Cell) -> list[Cell]:
    """Rooms other than this one. Any room nearby will do where there is none of the right sort."""
    atlas = the(Atlas)
    nearby = nearest_rooms(atlas.layout, here, NEARBY)
    rooms: dict[str, Sequence[Cell | None]] = {
        "anywhere": nearby,
        "start": [atlas.layout.start],
        "unexplored": [cell for cell in nearby if cell not in atlas.rooms][:1],
        "guest": [room_of(other) for other, _ in each(Guest) if not has(other, Dead)],
    }
    return [cell for cell in rooms[shift.to] if cell and cell != here] or nearby
