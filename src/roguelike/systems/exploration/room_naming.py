"""What the mansion's rooms are called."""

from itertools import islice

import esper

from roguelike.components.exploration import Arrived, RoomNames
from roguelike.components.figures import Identity
from roguelike.components.game import ExploredMap
from roguelike.dice.rolls import Dice
from roguelike.messages.exploration import RoomEntered
from roguelike.modes.mansion.table import MansionRules
from roguelike.queries.furnishing import furnish
from roguelike.queries.rooms import room_of
from roguelike.world import GAME, System, each, get, has, report, the


class RoomNameSystem(System):
    """Tells which room a player has come to."""

    wakes_on = (Arrived,)

    def process(self) -> None:
        for guest, arrived in each(Arrived):
            room = room_names().names[room_of(guest)]
            direction = arrived.way.word if arrived.way else ""
            report(RoomEntered(get(guest, Identity), room, direction, arrived.first))


def room_names() -> RoomNames:
    """The names and decors of all visited rooms, worked out once for each."""
    if not has(GAME, RoomNames):
        esper.add_component(GAME, RoomNames())
    plates, explored = the(RoomNames), the(ExploredMap)
    if unnamed := len(explored.rooms) - len(plates.names):
        # The newest rooms are the last in the explored.
        for cell in islice(reversed(explored.rooms), unnamed):
            room = furnish(explored.layout, cell, the(MansionRules).rooms, the(Dice))
            plates.names[cell], plates.decors[cell] = room.name, room.decor
        # A restored game meets its rooms in another order, and must show the same view.
        order = sorted(plates.names)
        plates.names = {cell: plates.names[cell] for cell in order}
        plates.decors = {cell: plates.decors[cell] for cell in order}
    return plates
