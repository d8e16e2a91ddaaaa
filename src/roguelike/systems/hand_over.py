"""Whose turn comes next in the mansion."""

import esper

from roguelike.components.events import Unfolding
from roguelike.components.figures import Identity, Turn
from roguelike.components.mansion import Night, Steps
from roguelike.components.mansion_signals import EndTurn
from roguelike.messages.turns import TurnBegan
from roguelike.systems.guests import hunter, sane_guests
from roguelike.world import System, each, get, report, the


class HandOverSystem(System):
    """Goes round the living in the order of their seats. The insane player moves after each."""

    wakes_on = (EndTurn,)

    def process(self) -> None:
        if each(Unfolding):
            return
        night, insane = the(Night), hunter()
        for guest, _ in each(EndTurn):
            esper.try_remove_component(guest, Steps)
            heir = _next_sane(night) if insane is None or insane == guest else insane
            esper.add_component(heir, esper.remove_component(guest, Turn))
            night.turns += 1
            report(TurnBegan(get(heir, Identity), heir == insane))


def _next_sane(night: Night) -> int:
    seats = [(get(guest, Identity).slot, guest) for guest in sane_guests()]
    later = [seat for seat in seats if seat[0] > night.last_sane_seat]
    night.last_sane_seat, guest = (later or seats)[0]
    return guest
