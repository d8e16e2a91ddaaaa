"""The story of a night in the mansion, once it is over."""

from roguelike.components.mansion import Dead, Haunt, Night
from roguelike.components.shared import Atlas, Ending, Tally
from roguelike.prose import counted, listed, the_room
from roguelike.systems.guests import current_guest, hunter, name_of, room_of
from roguelike.systems.nameplates import nameplates
from roguelike.world import each, the


def summary_of(ending: Ending) -> list[str]:
    deaths = [f"{name_of(guest)} {dead.cause} in {_place(guest)}." for guest, dead in each(Dead)]
    return [_headline(ending), *_haunt(ending), *deaths, _totals()]


def _headline(ending: Ending) -> str:
    if ending.kind == "hatch":
        return f"{listed(ending.winners)} escaped the house."
    if ending.kind == "haunt":
        return f"{listed(ending.winners)}, insane, is the last one alive."
    return "The house took everyone before the haunt could begin. Nobody wins."


def _haunt(ending: Ending) -> list[str]:
    if (insane := hunter()) is None:
        return []
    lines = [f"{name_of(insane)} went insane on turn {the(Haunt).turn}."]
    if ending.kind == "hatch":
        finder = current_guest()
        lines.append(f"{name_of(finder)} found the hatch in {_place(finder)}.")
    return lines


def _totals() -> str:
    night, atlas = the(Night), the(Atlas)
    fights = counted(the(Tally).messages.get("fight", 0), "fight")
    return (
        f"{counted(night.turns, 'turn')}, {counted(night.events, 'event')} and {fights}, "
        f"in {len(atlas.rooms)} of {atlas.layout.room_count} rooms."
    )


def _place(guest: int) -> str:
    return the_room(nameplates().names[room_of(guest)])
