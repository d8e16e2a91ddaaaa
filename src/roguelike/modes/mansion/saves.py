"""Finds what is amiss in a restored mansion, so that it is refused at once and not in mid-play."""

from collections.abc import Sequence

from msgspec import structs

from roguelike.components.events import (
    Event,
    EventInProgress,
    EventOptions,
    EventPlacement,
    Stays,
    Trial,
)
from roguelike.components.figures import Identity, Position, Stats, Turn
from roguelike.components.game import Ending, ExploredMap
from roguelike.components.haunt import (
    Circle,
    Collapse,
    CollapseRules,
    Dead,
    Guest,
    Hatch,
    HatchKey,
    HatchRules,
    Haunt,
    Insane,
    KeyRules,
    LockedHatch,
    RitualRules,
    WayOut,
)
from roguelike.components.items import Carried
from roguelike.content.events import HauntEntry, require_playable
from roguelike.ecs.world import GAME, each, entities_with, get, has, room_of, the
from roguelike.modes.mansion.table import EVENT_EFFECTS, SEATS, STATS, MansionRules, mansion_rules
from roguelike.systems.haunt.guests import sane_guests
from roguelike.systems.haunt.turns import has_place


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
    holders = [holder for holder in entities_with(Turn) if has(holder, Guest)]
    _require(len(holders) == len(entities_with(Turn)) == 1, "it is nobody's turn")
    if not has(GAME, Ending):
        _require(has_place(holders[0]) or has(holders[0], Insane), "it is a dead player's turn")
        _require(bool(sane_guests()), "it goes on with no sane player left")


def check_events() -> None:
    require_playable(the(MansionRules).events, STATS, the(MansionRules).items, EVENT_EFFECTS)
    _require(has(GAME, EventPlacement), "it lacks its events")
    for thing, _ in (*each(Event), *each(Stays), *each(Hatch)):
        _require(has(thing, Position), "an event or a hatch is in no room")
    for event in entities_with(Event):
        _require(has(event, Identity), "an event has no name")
    for item, _ in (*each(Carried), *each(HatchKey)):
        _require(has(item, Identity), "an item has no name")
    waiting = [
        has(event, Trial) or has(event, EventOptions) for event in entities_with(EventInProgress)
    ]
    _require(waiting in ([], [True]), "an event is stuck half way")
    hunters = [has(guest, Guest) and not has(guest, Dead) for guest in entities_with(Insane)]
    _require(hunters == [True] * has(GAME, Haunt), "its haunt and its insane player do not match")


def check_haunt() -> None:
    """Everything that the haunt put in the house is still there, unless it was won at once."""
    if has(GAME, Ending):
        return
    for _, ritual in each(RitualRules):
        _require(len(each(Circle, Position)) == ritual.circles, "its ritual lacks a circle")
    for _ in each(KeyRules):
        keys = len(each(HatchKey, Position)) + len(each(HatchKey, Carried))
        locks = [hatch.locks for _, (hatch, _place) in each(LockedHatch, Position)]
        _require(locks == [keys], "its keys and their hatch do not match")
    for _ in each(CollapseRules):
        _require(
            len(each(WayOut, Position)) == len(entities_with(Collapse)) == 1, "it has no way out"
        )


def haunts_of(table: MansionRules) -> Sequence[HauntEntry]:
    """A game saved by 1.0.0 lists no haunts, so its one haunt is made from its older table."""
    if table.haunts:
        return table.haunts
    _require([fury.seats for fury in table.fury] == list(SEATS), "it has no haunt to come to")
    released = structs.replace(
        mansion_rules().haunts[0],
        strength=tuple(fury.strength for fury in table.fury),
        speed=tuple(fury.speed for fury in table.fury),
        hatches=HatchRules(count=(4,) * len(SEATS), distance=(5,) * len(SEATS)),
    )
    return (released,)


def _require(holds: bool, fault: str) -> None:
    if not holds:
        raise ValueError(fault)
