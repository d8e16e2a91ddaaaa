"""Whose turn comes next in the mansion."""

import esper

from roguelike.components.events import Unfolding
from roguelike.components.figures import Identity, Turn
from roguelike.components.haunt import (
    EndTurn,
    Ghost,
    Guest,
    Haunt,
    HauntBegan,
    Insane,
    MansionClock,
    RoundEnds,
    Steps,
    Stunned,
    TurnBegins,
)
from roguelike.messages.haunt import TurnBegan
from roguelike.queries.guests import current_guest, hunter
from roguelike.queries.seat_order import coming_turns, has_place
from roguelike.world import (
    GAME,
    System,
    entities_with,
    exists,
    get,
    has,
    report,
    signal,
    signal_next,
    the,
)


class NextSeatSystem(System):
    """Passes the turn, once no event is unfolding."""

    wakes_on = (EndTurn,)

    def process(self) -> None:
        # A turn ends once, for however many reasons.
        guest, clock = current_guest(), the(MansionClock)
        if exists(Unfolding) or not has(guest, EndTurn):
            return
        esper.try_remove_component(guest, Steps)
        heir = next(coming_turns())
        who = get(heir, Identity)
        if has_place(heir):
            clock.last_sane_seat = who.slot
        esper.add_component(heir, esper.remove_component(guest, Turn))
        clock.turns += 1
        report(TurnBegan(who, has(heir, Insane), has(heir, Ghost), has(heir, Stunned)))
        signal(heir, TurnBegins())


class RoundSystem(System):
    """Counts the haunt's rounds. Each begins with the seat after the insane player's."""

    wakes_on = (EndTurn,)

    def process(self) -> None:
        guest, insane = current_guest(), hunter()
        if insane is None or has(insane, HauntBegan) or has(GAME, RoundEnds) or exists(Unfolding):
            return
        first = (get(insane, Identity).slot + 1) % len(entities_with(Guest))
        if get(next(coming_turns()), Identity).slot == first:
            the(Haunt).rounds += 1
            # The turn is held back for one pass, in which the house has its say.
            signal_next(guest, esper.remove_component(guest, EndTurn))
            signal_next(GAME, RoundEnds())
