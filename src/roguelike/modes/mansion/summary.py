"""The story of a night in the mansion, once it is over."""

import re

from msgspec import structs

from roguelike.components.exploration import RoomNames
from roguelike.components.figures import Position
from roguelike.components.game import Ending, ExploredMap, Tally
from roguelike.components.haunt import Dead, Ghost, Hatch, Haunt, MansionClock
from roguelike.content.rooms import RoomTable, furnish
from roguelike.dice.rolls import Dice
from roguelike.ecs.fog import whole_map
from roguelike.ecs.world import each, entities_with, room_of, the
from roguelike.grid.directions import Cell
from roguelike.systems.haunt.guests import current_guest, hunter, name_of, sane_guests
from roguelike.systems.haunt.insanity import haunt_entry
from roguelike.text.prose import counted, listed, the_room
from roguelike.view import Revealed, Thing


def summary_of(ending: Ending) -> list[str]:
    deaths = [
        f"{name_of(guest)} {dead.cause} in {_place(guest, dead.where)}."
        for guest, dead in each(Dead)
    ]
    return [_headline(ending), *_haunt(ending), *deaths, _totals()]


def revealed_house() -> Revealed:
    """The whole house. Every hatch counts as missed, except the one that was escaped through."""
    explored = the(ExploredMap)
    rooms = {
        cell: furnish(explored.layout, cell, the(RoomTable), the(Dice))
        for cell in (position.cell for _, (position, _hatch) in each(Position, Hatch))
    }
    known = the(RoomNames)
    names = {cell: detail.name for cell, detail in explored.layout.details.items()}
    names |= known.names | {cell: room.name for cell, room in rooms.items()}
    chart = structs.replace(whole_map(explored), names=names, decors=known.decors.copy())
    hatch = Thing("hatch", "hatch", "A way out of the house.")
    places = listed(the_room(room.name) for room in rooms.values())
    were = "hatch was" if len(rooms) == 1 else "hatches were"
    summary = f"The {were} in {places}." if rooms else ""
    found = room_of(current_guest()) if the(Ending).kind == "hatch" else None
    return Revealed(chart, {cell: [hatch] for cell in rooms if cell != found}, summary)


def _headline(ending: Ending) -> str:
    if (insane := hunter()) is None:
        return "The house took everyone before the haunt could begin. Nobody wins."
    names = {"{sane}": listed(map(name_of, sane_guests())), "{insane}": name_of(insane)}
    # The text may come from a stranger's file, so it is never used as a format string.
    return re.sub(
        r"\{(in)?sane\}", lambda found: names[found[0]], haunt_entry().endings[ending.kind]
    )


def _haunt(ending: Ending) -> list[str]:
    if (insane := hunter()) is None:
        return []
    lines = [f"{name_of(insane)} went insane on turn {the(Haunt).turn}."]
    if ending.kind == "hatch":
        finder = current_guest()
        lines.append(f"{name_of(finder)} found the hatch in {_place(finder)}.")
    if ghosts := [
        name_of(ghost) for ghost in entities_with(Ghost) if name_of(ghost) in ending.winners
    ]:
        shares = "shares" if len(ghosts) == 1 else "share"
        lines.append(f"{listed(ghosts)} {shares} the win from beyond the grave.")
    return lines


def _totals() -> str:
    clock, explored = the(MansionClock), the(ExploredMap)
    fights = counted(the(Tally).messages.get("fight", 0), "fight")
    return (
        f"{counted(clock.turns, 'turn')}, {counted(clock.events, 'event')} and {fights}, "
        f"in {len(explored.rooms)} of {explored.layout.room_count} rooms."
    )


def _place(guest: int, cell: Cell | None = None) -> str:
    return the_room(the(RoomNames).names[cell or room_of(guest)])
