"""Whose turn comes next in the mansion."""

import esper

from roguelike.components.events import Unfolding
from roguelike.components.figures import Identity, Turn
from roguelike.components.haunt import EndTurn, MansionClock, Steps
from roguelike.messages.haunt import TurnBegan
from roguelike.queries.guests import current_guest, hunter, sane_guests
from roguelike.world import System, each, get, has, report, the


class NextSeatSystem(System):
    """Goes round the living in the order of their seats. The insane player moves after each."""

    wakes_on = (EndTurn,)

    def process(self) -> None:
        # A turn ends once, for however many reasons.
        guest, clock, insane = current_guest(), the(MansionClock), hunter()
        if each(Unfolding) or not has(guest, EndTurn):
            return
        esper.try_remove_component(guest, Steps)
        heir = _next_sane(clock) if insane is None or insane == guest else insane
        esper.add_component(heir, esper.remove_component(guest, Turn))
        clock.turns += 1
        report(TurnBegan(get(heir, Identity), heir == insane))


def _next_sane(clock: MansionClock) -> int:
    seats = [(get(guest, Identity).slot, guest) for guest in sane_guests()]
    later = [seat for seat in seats if seat[0] > clock.last_sane_seat]
    clock.last_sane_seat, guest = (later or seats)[0]
    return guest
