"""Turns in the mansion: what ends one, whose comes next, and the rounds of a haunt."""

from collections.abc import Callable, Iterator

import esper

from roguelike.components.battle import Fallen
from roguelike.components.events import EventInProgress, EventOver
from roguelike.components.exploration import Arrived, Move
from roguelike.components.figures import Identity, Turn
from roguelike.components.haunt import (
    Clashed,
    Dead,
    EndTurn,
    Ghost,
    Guest,
    Haunt,
    HauntBegan,
    Insane,
    KeepsSeat,
    MansionClock,
    Push,
    RollSpeed,
    RoundEnds,
    Steps,
    Stunned,
    TurnBegins,
)
from roguelike.components.items import Use
from roguelike.ecs.messages import Message
from roguelike.ecs.systems import Offer, System, report, signal, signal_next
from roguelike.ecs.world import GAME, entities_with, exists, get, has, maybe, the
from roguelike.systems.haunt.guests import current_guest, hunter


class TurnBegan(Message, frozen=True):
    kind = "turn"
    insane: bool
    ghost: bool = False
    stunned: bool = False

    @property
    def text(self) -> str:
        if self.stunned:
            return f"{self.who} is stunned, and loses this move."
        if self.ghost:
            return f"{self.who}'s ghost stirs."
        return f"{self.who} hunts." if self.insane else f"It is {self.who}'s turn."

    @property
    def brief(self) -> str:
        return self.text if self.stunned else ""  # The hand-over says whose turn it is.


class HaltSystem(System):
    """An event or a fight takes the rest of the steps away, and ends the turn."""

    wakes_on = (Arrived, EventOver)

    def process(self) -> None:
        guest = current_guest()
        if exists(EventInProgress):
            esper.try_remove_component(guest, Steps)
        elif has(guest, EventOver) or exists(Clashed):
            signal(guest, EndTurn())


class LastStepSystem(System):
    """Ends the turn of a player who has died, or has neither a step nor anything else to do."""

    wakes_on = (RollSpeed, Move, Push, Use, EventOver, Fallen)

    def __init__(self, other_offers: Callable[[int], list[Offer]] = lambda _: []) -> None:
        self._other_offers = other_offers

    def process(self) -> None:
        guest = current_guest()
        steps = maybe(guest, Steps)
        if has(guest, Fallen) or (steps and not steps.left and not self._other_offers(guest)):
            signal(guest, EndTurn())


class HauntRoundSystem(System):
    """Counts the haunt's rounds. Each begins with the seat after the insane player's."""

    wakes_on = (EndTurn,)

    def process(self) -> None:
        guest, insane = current_guest(), hunter()
        if (
            insane is None
            or has(insane, HauntBegan)
            or has(GAME, RoundEnds)
            or exists(EventInProgress)
        ):
            return
        first = (get(insane, Identity).slot + 1) % len(entities_with(Guest))
        if get(next(coming_turns()), Identity).slot == first:
            the(Haunt).rounds += 1
            # The turn ends a pass later, after the systems that wake on `RoundEnds`.
            signal_next(guest, esper.remove_component(guest, EndTurn))
            signal_next(GAME, RoundEnds())


class NextSeatSystem(System):
    """Passes the turn, once no event is in progress."""

    wakes_on = (EndTurn,)

    def process(self) -> None:
        # A turn ends once, for however many reasons.
        guest, clock = current_guest(), the(MansionClock)
        if exists(EventInProgress) or not has(guest, EndTurn):
            return
        esper.try_remove_component(guest, Steps)
        next_up = next(coming_turns())
        who = get(next_up, Identity)
        if has_place(next_up):
            clock.last_sane_seat = who.slot
        esper.add_component(next_up, esper.remove_component(guest, Turn))
        clock.turns += 1
        report(TurnBegan(who, has(next_up, Insane), has(next_up, Ghost), has(next_up, Stunned)))
        signal(next_up, TurnBegins())


def coming_turns() -> Iterator[int]:
    """Who plays after the current player, once round the table.

    An insane player who has no place in that order moves after each of the living.
    """
    last, insane = the(MansionClock).last_sane_seat, hunter()
    seated = [guest for guest in entities_with(Guest) if has_place(guest)]
    seated.sort(key=lambda guest: get(guest, Identity).slot <= last)
    before = current_guest()
    for guest in seated:
        if insane is not None and insane not in (*seated, before) and not has(before, Ghost):
            yield insane
        yield guest
        before = guest


def has_place(guest: int) -> bool:
    """Whether a player takes a turn when the order of the seats comes round to them."""
    if has(guest, Insane):
        return has(guest, KeepsSeat)
    return not has(guest, Dead) or has(guest, Ghost)
