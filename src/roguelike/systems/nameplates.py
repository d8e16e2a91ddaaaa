"""What the mansion's rooms are called."""

from itertools import islice

import esper

from roguelike.components.figures import Identity
from roguelike.components.mansion import Nameplates
from roguelike.components.shared import Atlas
from roguelike.components.signals import Arrived
from roguelike.content.mansion import MansionRules
from roguelike.dice.rolls import Dice
from roguelike.maps.furnishing import furnish
from roguelike.messages.turns import RoomEntered
from roguelike.systems.guests import room_of
from roguelike.world import GAME, System, each, get, has, report, the


class NameplateSystem(System):
    """Tells which room a player has come to."""

    wakes_on = (Arrived,)

    def process(self) -> None:
        for guest, arrived in each(Arrived):
            room = nameplates().names[room_of(guest)]
            direction = arrived.way.word if arrived.way else ""
            report(RoomEntered(get(guest, Identity), room, direction, arrived.first))


def nameplates() -> Nameplates:
    """The names and decors of all visited rooms, worked out once for each."""
    if not has(GAME, Nameplates):
        esper.add_component(GAME, Nameplates())
    plates, atlas = the(Nameplates), the(Atlas)
    if unnamed := len(atlas.rooms) - len(plates.names):
        # The newest rooms are the last in the atlas.
        for cell in islice(reversed(atlas.rooms), unnamed):
            room = furnish(atlas.layout, cell, the(MansionRules).rooms, the(Dice))
            plates.names[cell], plates.decors[cell] = room.name, room.decor
        # A restored game meets its rooms in another order, and must show the same view.
        order = sorted(plates.names)
        plates.names = {cell: plates.names[cell] for cell in order}
        plates.decors = {cell: plates.decors[cell] for cell in order}
    return plates
