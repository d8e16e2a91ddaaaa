"""What both front ends make of a table: who is next, how each player stands, and the marks."""

from collections.abc import Iterator

from roguelike.grid.directions import Cell
from roguelike.view import Mark, Seat, Table, View

SIGNS = {
    "glint": "Something glints behind it: an event that can give an item.",
    "chill": "A chill comes from it: an event with no item to give.",
    "quiet": "It is quiet: no event waits there.",
}


def coming_in_words(table: Table) -> str:
    names = (
        table.seats[turn.seat].figure.name + " (stunned: no move)" * turn.lost
        for turn in table.coming
    )
    return f"Next: {', '.join(names)}." if table.coming else ""


def states_of(seat: Seat) -> Iterator[tuple[str, str]]:
    """Each in a word, and explained."""
    if seat.ghost:
        yield "ghost", "Dead, but still takes turns, and wins if the sane do."
    if seat.insane:
        yield "insane", "Plays against all the others."
    if seat.stunned:
        yield "stunned", "Loses the next move."
    if seat.safe and seat.alive:
        yield "safe", "Cannot be attacked again before their own next turn."


def is_in_play(seat: Seat) -> bool:
    return seat.alive or seat.ghost


def marks_at(view: View, cell: Cell) -> list[Mark]:
    return [mark for mark in view.table.marks if mark.cell == cell] if view.table else []


def seeks_a_hatch(view: View, cell: Cell) -> bool:
    """Whether the player is looking for hidden hatches, and this room may hold one."""
    table = view.table
    if table is None or not table.searched or table.seats[view.figure.slot].insane:
        return False
    return cell not in table.searched
