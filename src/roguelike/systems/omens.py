"""Where the mansion's events lie."""

import esper

from roguelike.components.events import Event
from roguelike.components.figures import Position
from roguelike.components.mansion import Omens
from roguelike.components.shared import Atlas
from roguelike.components.signals import Arrived
from roguelike.content.entries import components_of, identity_of
from roguelike.content.mansion import HAUNT_AT, MansionRules
from roguelike.dice.rolls import Dice
from roguelike.maps.layout import Cell
from roguelike.maps.nearby import nearest_rooms
from roguelike.systems.guests import room_of
from roguelike.systems.nameplates import nameplates
from roguelike.systems.spawning import room_dice
from roguelike.world import System, each, the

NEAR_THE_START = 80
"""These rooms, which are all of an ordinary house, never hold less than their share of events."""
AT_HOME = 12
"""How many times likelier an event is in a room whose decor it lists."""


class OmenSystem(System):
    """Puts an event in a room that is due one, when anybody first enters it."""

    wakes_on = (Arrived,)

    def process(self) -> None:
        omens = the(Omens)
        for guest, arrived in each(Arrived):
            cell = room_of(guest)
            if not arrived.first or cell == the(Atlas).layout.start:
                continue
            dice = room_dice(cell)
            if _comes_up(dice, omens.frequency) or cell in omens.sure:
                self._deal(cell, omens, dice)

    def _deal(self, cell: Cell, omens: Omens, dice: Dice) -> None:
        decor = nameplates().decors[cell]
        deck = [
            entry
            for entry in the(MansionRules).events
            if entry.name not in omens.dealt
            for _ in range(AT_HOME if decor in entry.decors else 1)
        ]
        if deck:
            entry = dice.pick(deck)
            omens.dealt.append(entry.name)
            esper.create_entity(identity_of(entry), Event(), Position(cell), *components_of(entry))


def cast_omens(start: Cell, frequency: int) -> Omens:
    """Makes up for a seed that is short of events, so that the haunt always comes."""
    rooms = nearest_rooms(the(Atlas).layout, start, NEAR_THE_START)
    quiet = [cell for cell in rooms if not _comes_up(room_dice(cell), frequency)]
    short = max(HAUNT_AT, len(rooms) * frequency // 100) - (len(rooms) - len(quiet))
    sure = the(Dice).apart("omens").shuffled(quiet)[:short] if short > 0 else []
    return Omens(frequency, tuple(sure))


def _comes_up(dice: Dice, frequency: int) -> bool:
    return dice.d100() <= frequency
