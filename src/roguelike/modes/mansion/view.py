"""What the players of the mansion may know. They share a screen, so all know the same."""

from collections.abc import Iterator

from msgspec import structs

from roguelike.components.events import EventInProgress, Signs
from roguelike.components.exploration import RoomNames
from roguelike.components.figures import Identity, Player, Position, Stats
from roguelike.components.game import Ending, ExploredMap
from roguelike.components.haunt import (
    Bar,
    Circle,
    Collapse,
    CollapseRules,
    Dead,
    Ghost,
    Guest,
    HatchKey,
    Haunt,
    Insane,
    KeyRules,
    LockedHatch,
    MansionClock,
    RitualRules,
    Safe,
    SightedHatch,
    Steps,
    Stunned,
    WayOut,
)
from roguelike.components.items import Carried
from roguelike.dice.rolls import Dice
from roguelike.ecs.fog import named_map
from roguelike.ecs.world import GAME, each, entities_with, exists, get, has, maybe, room_of, the
from roguelike.grid.directions import Cell
from roguelike.grid.layout import Kind
from roguelike.modes.mansion.description import DESCRIPTION
from roguelike.modes.mansion.table import HAUNT_AT, MansionRules
from roguelike.systems.events.cards import waiting_card
from roguelike.systems.exploration.doors import doors_around
from roguelike.systems.haunt.bars import bar_between
from roguelike.systems.haunt.collapse import FALLEN
from roguelike.systems.haunt.guests import current_guest, for_this_table
from roguelike.systems.haunt.hatches import rooms_without_hatch
from roguelike.systems.haunt.house import is_standing, known_rooms
from roguelike.systems.haunt.insanity import haunt_card
from roguelike.systems.haunt.tools import use_of, why_tool_unusable
from roguelike.systems.haunt.turns import coming_turns
from roguelike.systems.items.inventory import thing_of
from roguelike.systems.items.needs import why_barred
from roguelike.view import (
    ComingTurn,
    Door,
    Figure,
    HauntProgress,
    Mark,
    Room,
    Seat,
    Table,
    Thing,
    View,
)

_ESCAPES = ("hatch", "unlocked", "way out")
"""The endings in which the sane leave by the room that the current player is in."""


def view_for(guest: int) -> View:
    explored, known, table = the(ExploredMap), the(RoomNames), _table(guest)
    seat, position = table.seats[get(guest, Identity).slot], get(guest, Position)
    back = position.way_back
    return View(
        mode=DESCRIPTION.name,
        title=explored.layout.title,
        seed=the(Dice).seed,
        goal=_goal(seat, table),
        player=seat.figure.name,
        position=seat.position,
        stats=dict(seat.figure.stats),
        monsters=[],
        forecast=None,
        map=named_map(explored),
        figure=seat.figure,
        room=Room(
            known.names[seat.position],
            Kind.EMPTY,
            _doors(guest),
            back.word if back else "",
            about=explored.layout.detail(seat.position).about,
        ),
        inventory=seat.inventory,
        table=table,
        card=waiting_card(guest),
        author=explored.layout.author,
        intro=explored.layout.intro,
        mood=explored.layout.mood,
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
        structs.replace(
            door,
            why_shut=door.why_shut if is_standing(door.beyond) else FALLEN,
            sign=signs.get(door.beyond, "" if door.explored else "quiet"),
            barred=bar_between(here, door.beyond) is not None,
        )
        for door in doors
    ]


def _table(guest: int) -> Table:
    clock, ending, steps = the(MansionClock), maybe(GAME, Ending), maybe(guest, Steps)
    card = waiting_card(guest) if exists(EventInProgress) else None
    slot = get(guest, Identity).slot
    # Nobody rolls for steps at an event or after the end, so there are then none left.
    without_steps = 0 if card or ending else None
    items = [(held.seat, _item(item, guest, held.seat == slot)) for item, held in each(Carried)]
    return Table(
        seats=[_seat(other, items) for other in entities_with(Guest)],
        events=clock.events,
        haunt_at=HAUNT_AT,
        turns=clock.turns,
        steps=steps.left if steps and not ending else without_steps,
        card=card,
        hatch=room_of(guest) if ending and ending.kind in _ESCAPES else None,
        searched=rooms_without_hatch(),
        rules=the(MansionRules).name,
        edition=the(MansionRules).edition,
        coming=() if ending else _coming(),
        haunt=haunt_card() if has(GAME, Haunt) else None,
        progress=tuple(_progress()),
        marks=_marks(),
        bars=tuple(bar.rooms for _, bar in each(Bar)),
    )


def _item(item: int, guest: int, is_own: bool) -> Thing:
    use = use_of(item)
    note = why_tool_unusable(item, guest) if is_own and use else ""
    return structs.replace(thing_of(item, get(item, Carried).count, note), use=use)


def _coming() -> tuple[ComingTurn, ...]:
    guests = list(coming_turns())
    return tuple(
        ComingTurn(get(guest, Identity).slot, has(guest, Stunned) and guests.index(guest) == at)
        for at, guest in enumerate(guests)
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
        ghost=has(guest, Ghost),
        stunned=has(guest, Stunned),
        safe=has(guest, Safe),
    )


MARKS = {
    "hatch": ("H", "good", "A sane player who steps in here wins for them all."),
    "locked hatch": ("H", "good", "It opens once every key has been carried here."),
    "key": ("k", "good", "A sane player who steps in here picks it up."),
    "circle": ("o", "", "The insane player can light it."),
    "lit circle": ("O", "bad", "A sane player can snuff it with a roll on sanity."),
    "way out": ("W", "good", "The sane dig here, with rolls on strength."),
    "fallen": ("x", "gone", "This room has fallen, and nobody can enter it."),
    "cracking": ("%", "bad", "This room falls as the round ends, and hurts the sane in it."),
    "lock": ("L", "", "This room needs an item that you lack. It opens when the haunt begins."),
    "glint": ("*", "", "An event waits here, and it can give an item."),
    "chill": ("~", "", "An event waits here, with no item to give."),
}
"""Each kind's symbol, tone and meaning."""
_GOALS = {SightedHatch: "hatch", LockedHatch: "locked hatch", HatchKey: "key", WayOut: "way out"}


def _marks() -> tuple[Mark, ...]:
    goals = [_mark(cell, kind, goal=True) for cell, kind in _goals()]
    signs = [(cell, sign) for _, signs in each(Signs) for cell, sign in signs.rooms if sign]
    rest = [*_ruins(), *_barred(), *((cell, sign) for cell, sign in signs if is_standing(cell))]
    return (*goals, *(_mark(cell, kind) for cell, kind in rest))


def _progress() -> Iterator[HauntProgress]:
    for _, (haunt, ritual) in each(Haunt, RitualRules):
        lit = sum(circle.lit for _, circle in each(Circle))
        yield HauntProgress("Circles lit", lit, ritual.circles, "lit circle")
        rounds = for_this_table(ritual.rounds)
        yield HauntProgress("Rounds to dawn", rounds - haunt.rounds, rounds, "clock")
    for _, hatch in each(LockedHatch):
        count = the(KeyRules).count
        yield HauntProgress("Keys turned", count - hatch.locks, count, "key")
    for _, way_out in each(WayOut):
        rules = the(CollapseRules)
        yield HauntProgress("Rubble left", way_out.rubble, for_this_table(rules.rubble), "way out")
        rounds = for_this_table(rules.rounds)
        yield HauntProgress("Rounds left", rounds - the(Haunt).rounds, rounds, "cracking")


def _goals() -> Iterator[tuple[Cell, str]]:
    for component, kind in _GOALS.items():
        placed: list[tuple[int, tuple[Position, object]]] = each(Position, component)
        yield from ((place.cell, kind) for _, (place, _thing) in placed)
    for _, (place, circle) in each(Position, Circle):
        yield place.cell, "lit circle" if circle.lit else "circle"


def _ruins() -> Iterator[tuple[Cell, str]]:
    for _, collapse in each(Collapse):
        known, sound = known_rooms(), set(collapse.sound)
        standing = set(known if collapse.standing is None else collapse.standing)
        for cell in known:
            if cell not in sound:
                yield cell, "cracking" if cell in standing else "fallen"


def _barred() -> Iterator[tuple[Cell, str]]:
    explored = the(ExploredMap)
    for x, y in explored.layout.needs:
        if explored.glimpsed[y, x] and why_barred(current_guest(), (x, y)):
            yield (x, y), "lock"


def _mark(cell: Cell, kind: str, goal: bool = False) -> Mark:
    symbol, tone, about = MARKS[kind]
    return Mark(cell, kind, about, kind, symbol, tone, goal)
