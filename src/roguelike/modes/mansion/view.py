"""What the players of the mansion may know. They share a screen, so all know the same."""

from dataclasses import replace
from functools import cache

from roguelike.components.events import Signs, Unfolding
from roguelike.components.exploration import RoomNames
from roguelike.components.figures import Identity, Player, Position, Stats
from roguelike.components.game import Ending, ExploredMap
from roguelike.components.haunt import (
    Bar,
    Dead,
    Ghost,
    Guest,
    Haunt,
    Insane,
    MansionClock,
    Safe,
    Steps,
    Stunned,
)
from roguelike.components.items import Carried
from roguelike.dice.rolls import Dice
from roguelike.frozen import later, maker_of
from roguelike.grid.directions import WAYS
from roguelike.grid.layout import Kind
from roguelike.modes.mansion.description import DESCRIPTION
from roguelike.modes.mansion.marks import marks, progress
from roguelike.modes.mansion.table import HAUNT_AT, MansionRules
from roguelike.queries.doors import doors_around, way_back
from roguelike.queries.events import card_of
from roguelike.queries.house import bar_between, haunt_card, is_standing, without_hatch
from roguelike.queries.inventory import thing
from roguelike.queries.known_map import named_map
from roguelike.queries.rooms import room_of
from roguelike.queries.seat_order import coming_turns
from roguelike.queries.tool_limits import why_unusable
from roguelike.systems.haunt.collapse import FALLEN
from roguelike.view import ComingTurn, Door, Figure, Room, Seat, Table, Thing, View
from roguelike.world import GAME, each, entities_with, get, has, maybe, the

_ESCAPES = ("hatch", "unlocked", "way out")
"""The endings in which the sane leave by the room that the current player is in."""
_new_view, _new_table, _new_room = maker_of(View), maker_of(Table), maker_of(Room)
_new_seat, _new_figure = maker_of(Seat), maker_of(Figure)
_coming_turn = cache(ComingTurn)


def view_for(guest: int) -> View:
    explored, known, table = the(ExploredMap), the(RoomNames), _table(guest)
    seat, position = table.seats[get(guest, Identity).slot], get(guest, Position)
    back = way_back(position)
    return _new_view(
        mode=DESCRIPTION.name,
        title=explored.layout.title,
        seed=the(Dice).seed,
        goal=_goal(seat, table),
        player=seat.figure.name,
        position=seat.position,
        stats=dict(seat.figure.stats),
        items=[item.name for item in seat.inventory],
        monsters=[],
        forecast=None,
        map=named_map(explored),
        figure=seat.figure,
        room=_new_room(
            known.names[seat.position],
            Kind.EMPTY,
            _doors(guest),
            back.word if back else "",
            about=explored.layout.detail(seat.position).about,
        ),
        inventory=seat.inventory,
        table=table,
        author=explored.layout.author,
        intro=explored.layout.intro,
    )


def _goal(seat: Seat, table: Table) -> str:
    if table.haunt:
        goal = table.haunt.insane_goal if seat.insane else table.haunt.sane_goal
        return f"Help the living, whose win you share: {goal}" if seat.ghost else goal
    if seat.ghost:
        return "Scout the house for the living, whose win you share."
    return f"Explore the house and gather items. Whoever triggers event {HAUNT_AT} goes insane."


def _doors(guest: int) -> list[Door]:
    doors, here = doors_around(guest), room_of(guest)
    if not has(GAME, Signs):
        return doors
    signs = dict(the(Signs).rooms)
    return [
        Door(
            door.direction,
            door.explored,
            why_shut="" if is_standing(beyond) else FALLEN,
            sign=signs.get(beyond, "" if door.explored else "quiet"),
            barred=bar_between(here, beyond) is not None,
        )
        for door in doors
        for beyond in [WAYS[door.direction].beyond(here)]
    ]


def _table(guest: int) -> Table:
    clock, ending, steps = the(MansionClock), maybe(GAME, Ending), maybe(guest, Steps)
    card = next((card_of(event, guest) for event in entities_with(Unfolding)), None)
    slot = get(guest, Identity).slot
    items = [(held.seat, _item(item, guest, held.seat == slot)) for item, held in each(Carried)]
    return _new_table(
        seats=[_seat(other, items) for other in entities_with(Guest)],
        events=clock.events,
        haunt_at=HAUNT_AT,
        turns=clock.turns,
        steps=steps.left if steps and not ending else 0 if card or ending else None,
        card=card,
        hatch=room_of(guest) if ending and ending.kind in _ESCAPES else None,
        searched=later(without_hatch()),
        rules=the(MansionRules).name,
        coming=() if ending else _coming(),
        haunt=haunt_card() if has(GAME, Haunt) else None,
        progress=tuple(progress()),
        marks=marks(),
        bars=tuple(bar.rooms for _, bar in each(Bar)),
    )


def _item(item: int, guest: int, is_own: bool) -> Thing:
    shown = thing(item)
    return replace(shown, note=why_unusable(item, guest)) if is_own and shown.use else shown


def _coming() -> tuple[ComingTurn, ...]:
    guests = list(coming_turns())
    return tuple(
        _coming_turn(get(guest, Identity).slot, has(guest, Stunned) and guests.index(guest) == at)
        for at, guest in enumerate(guests)
    )


def _seat(guest: int, items: list[tuple[int, Thing]]) -> Seat:
    who, stats = get(guest, Identity), get(guest, Stats).values.copy()
    health = stats["stamina"]
    full = max(health, get(guest, Guest).first["stamina"])
    return _new_seat(
        _new_figure(who.name, who.kind, who.picture, who.about, stats, health, full, who.slot),
        room_of(guest),
        [item for seat, item in items if seat == who.slot],
        get(guest, Player).bot,
        alive=not has(guest, Dead),
        insane=has(guest, Insane),
        ghost=has(guest, Ghost),
        stunned=has(guest, Stunned),
        safe=has(guest, Safe),
    )
