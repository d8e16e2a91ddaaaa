"""Finds what is amiss in a restored mansion, so that it is refused at once and not in mid-play."""

from roguelike.components.events import Event, EventPlacement, Trial, Unfolding
from roguelike.components.figures import Identity, Position, Stats, Turn
from roguelike.components.game import Ending, ExploredMap
from roguelike.components.haunt import Dead, Guest, Hatch, Haunt, Insane
from roguelike.modes.mansion.table import SEATS, STATS
from roguelike.queries.guests import sane_guests
from roguelike.queries.rooms import room_of
from roguelike.world import GAME, each, get, has, the


def check_seats() -> None:
    guests = each(Guest)
    _require(len(guests) in SEATS, "it has too few players or too many")
    for seat, (guest, start) in enumerate(guests):
        stats = set(get(guest, Stats).values)
        _require(get(guest, Identity).slot == seat, "a player is in the wrong seat")
        _require(stats == set(start.first) == set(STATS), "a player has the wrong stats")
        _require(
            room_of(guest) in the(ExploredMap).rooms, "a player is in a room that nobody entered"
        )
    holders = [holder for holder, _ in each(Turn) if has(holder, Guest)]
    _require(len(holders) == len(each(Turn)) == 1, "it is nobody's turn")
    if not has(GAME, Ending):
        _require(not has(holders[0], Dead), "it is a dead player's turn")
        _require(bool(sane_guests()), "it goes on with no sane player left")


def check_events() -> None:
    _require(has(GAME, EventPlacement), "it lacks its events")
    for thing, _ in (*each(Event), *each(Hatch)):
        _require(has(thing, Position), "an event or a hatch is in no room")
    for event, _ in each(Event):
        _require(has(event, Identity), "an event has no name")
    waiting = [has(event, Trial) for event, _ in each(Unfolding)]
    _require(waiting in ([], [True]), "an event is stuck half way")
    hunters = [has(guest, Guest) and not has(guest, Dead) for guest, _ in each(Insane)]
    _require(hunters == [True] * has(GAME, Haunt), "its haunt and its insane player do not match")


def _require(holds: bool, fault: str) -> None:
    if not holds:
        raise ValueError(fault)
