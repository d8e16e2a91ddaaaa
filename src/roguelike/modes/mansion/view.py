"""What the players of the mansion may know. They share a screen, so all know the same."""

from dataclasses import replace

from roguelike.components.events import Unfolding
from roguelike.components.exploration import RoomNames
from roguelike.components.figures import Identity, Player, Position, Stats
from roguelike.components.game import Ending, ExploredMap
from roguelike.components.haunt import Dead, Guest, Haunt, Insane, MansionClock, Steps
from roguelike.components.items import Carried
from roguelike.dice.rolls import Dice
from roguelike.grid.layout import Kind
from roguelike.modes.mansion.description import DESCRIPTION
from roguelike.modes.mansion.table import HATCHES, HAUNT_AT
from roguelike.queries.doors import doors_around, way_back
from roguelike.queries.events import card_of
from roguelike.queries.guests import hunter, name_of
from roguelike.queries.inventory import thing
from roguelike.queries.known_map import fogged_map
from roguelike.queries.rooms import room_of
from roguelike.view import Figure, Room, Seat, Table, Thing, View
from roguelike.world import GAME, each, get, has, maybe, the


def view_for(guest: int) -> View:
    explored, known, table = the(ExploredMap), the(RoomNames), _table(guest)
    seat, position = table.seats[get(guest, Identity).slot], get(guest, Position)
    back = way_back(position)
    return View(
        mode=DESCRIPTION.name,
        title=explored.layout.title,
        seed=the(Dice).seed,
        goal=_goal(guest),
        player=seat.figure.name,
        position=seat.position,
        stats=dict(seat.figure.stats),
        items=[item.name for item in seat.inventory],
        monsters=[],
        forecast=None,
        map=replace(fogged_map(explored), names=known.names.copy(), decors=known.decors.copy()),
        figure=seat.figure,
        room=Room(
            known.names[seat.position],
            Kind.EMPTY,
            doors_around(guest),
            back.word if back else "",
            about=explored.layout.detail(seat.position).about,
        ),
        inventory=seat.inventory,
        table=table,
        author=explored.layout.author,
        intro=explored.layout.intro,
    )


def _goal(guest: int) -> str:
    insane = hunter()
    if insane is None:
        return f"Explore the house and gather items. Whoever triggers event {HAUNT_AT} goes insane."
    if insane == guest:
        return "Hunt down every sane player before one of them finds a hatch."
    return f"Find one of the {HATCHES} hidden hatches, and keep away from {name_of(insane)}."


def _table(guest: int) -> Table:
    clock, haunt, ending = the(MansionClock), maybe(GAME, Haunt), maybe(GAME, Ending)
    cards = [card_of(event, guest) for event, _ in each(Unfolding)]
    steps = maybe(guest, Steps)
    items = [(held.seat, thing(item)) for item, held in each(Carried)]
    return Table(
        seats=[_seat(other, items) for other, _ in each(Guest)],
        events=clock.events,
        haunt_at=HAUNT_AT,
        turns=clock.turns,
        steps=0 if cards or ending else steps.left if steps else None,
        card=cards[0] if cards else None,
        hatch=room_of(guest) if ending and ending.kind == "hatch" else None,
        searched=frozenset(haunt.searched if haunt else ()),
    )


def _seat(guest: int, items: list[tuple[int, Thing]]) -> Seat:
    who, stats = get(guest, Identity), get(guest, Stats).values.copy()
    health = stats["stamina"]
    full = max(health, get(guest, Guest).first["stamina"])
    return Seat(
        Figure(who.name, who.kind, who.picture, who.about, stats, health, full, who.slot),
        room_of(guest),
        [item for seat, item in items if seat == who.slot],
        get(guest, Player).bot,
        alive=not has(guest, Dead),
        insane=has(guest, Insane),
    )
