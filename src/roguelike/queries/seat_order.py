"""The order of a haunt's turns: the one source for passing the turn and for showing who is next."""

from collections.abc import Iterator

from roguelike.components.figures import Identity
from roguelike.components.haunt import Dead, Ghost, Guest, Insane, KeepsSeat, MansionClock
from roguelike.queries.guests import current_guest, hunter
from roguelike.world import entities_with, get, has, the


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
