"""When a tool can be used in a haunted house."""

from itertools import takewhile

from roguelike.components.figures import Position
from roguelike.components.game import ExploredMap
from roguelike.components.haunt import Dead, Guest, Insane, Steps, Stunned, StunProof
from roguelike.components.tools import BarsDoor, Dazzles, Hastens, Lures, Revives
from roguelike.grid.directions import Cell
from roguelike.grid.search import search
from roguelike.queries.guests import hunter, sane_guests, stat_of
from roguelike.queries.house import bar_between, is_standing
from roguelike.queries.rooms import room_of
from roguelike.world import get, has, the


def why_unusable(item: int, guest: int) -> str:
    """What keeps a player from using a tool now, if anything."""
    return why_useless(item, guest) or ("" if has(guest, Steps) else "roll for your steps first")


def why_useless(item: int, guest: int) -> str:
    """Why a tool would do nothing for this player, if it would not."""
    if has(guest, Dead):
        return "only for the living"
    if has(item, Hastens):
        return ""
    if has(guest, Insane):
        return "only for the sane"
    if has(item, Revives):
        return "unhurt" if stat_of(guest, "stamina") >= get(guest, Guest).first["stamina"] else ""
    if (insane := hunter()) is None:
        return "not before the haunt"
    position = get(guest, Position)
    if has(item, BarsDoor):
        back = position.previous
        is_open = back and is_standing(back) and bar_between(position.cell, back) is None
        return "" if is_open else "no open door behind"
    if has(item, Lures) and end_of_false_trail(insane, guest) == room_of(insane):
        return "no trail leads farther off"
    if has(item, Dazzles):
        if has(insane, Stunned) or has(insane, StunProof):
            return "no second stun in a row"
        return "" if room_of(insane) in _steps_from(position.cell, Dazzles.reach) else "too far"
    return ""


def end_of_false_trail(insane: int, guest: int) -> Cell:
    """Of the explored rooms near the insane player, the empty one that is farthest from a guest."""
    taken, start = set(map(room_of, sane_guests())), room_of(insane)
    ends = [cell for cell in _steps_from(start, Lures.steps) if cell not in taken or cell == start]
    left, farthest = set(ends), (0.0, start)
    for cell, steps, _ in search([room_of(guest)], the(ExploredMap).layout.ways, _is_known):
        if cell in left:
            left.remove(cell)
            if steps > farthest[0] or (cell == start and steps == farthest[0]):
                farthest = steps, cell
        if not left:
            break
    return farthest[1]


def _steps_from(cell: Cell, most: int) -> list[Cell]:
    rooms = search([cell], the(ExploredMap).layout.ways, _is_known)
    return [room.cell for room in takewhile(lambda room: room.cost <= most, rooms)]


def _is_known(cell: Cell) -> bool:
    return cell in the(ExploredMap).rooms and is_standing(cell)
