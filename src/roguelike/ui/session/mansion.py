"""What both front ends show of the mansion: turns, players' states, marks and the bots' pace."""

from collections.abc import Iterator
from typing import NamedTuple

from roguelike.grid.directions import Cell
from roguelike.storage.settings import PaceName
from roguelike.view import Door, Mark, Seat, Table, View

SIGNS = {
    "glint": "Something glints behind it: an event that can give an item.",
    "chill": "A chill comes from it: an event with no item to give.",
    "quiet": "It is quiet: no event waits there.",
}


def coming_in_words(table: Table) -> str:
    names = []
    for turn in table.coming:
        name = table.seats[turn.seat].figure.name
        names.append(f"{name} (stunned: no move)" if turn.lost else name)
    return f"Next: {', '.join(names)}." if table.coming else ""


def states_of(seat: Seat) -> Iterator[tuple[str, str]]:
    """Each state that a player is in, as a word and its explanation."""
    if seat.ghost:
        yield "ghost", "Dead, but still takes turns, and wins if the sane do."
    if seat.insane:
        yield "insane", "Plays against all the others."
    if seat.stunned:
        yield "stunned", "Loses the next move."
    if seat.safe and seat.alive:
        yield "in respite", "Cannot be attacked before their next turn. Other harm still counts."


def is_in_play(seat: Seat) -> bool:
    return seat.alive or seat.ghost


def marks_at(view: View, cell: Cell) -> list[Mark]:
    return [mark for mark in view.table.marks if mark.cell == cell] if view.table else []


def seeks_a_hatch(view: View, cell: Cell) -> bool:
    """Whether the player is looking for hidden hatches, and this room may hold one."""
    if not (view.table and view.table.searched) or (view.seat and view.seat.insane):
        return False
    return cell not in view.table.searched


def signs_of(view: View, door: Door | None, beyond: Cell) -> tuple[list[Mark], str]:
    """The marks and the sign behind a door. The insane player meets no events, so gets no signs."""
    marks = marks_at(view, beyond)
    if view.seat and view.seat.insane:
        return [mark for mark in marks if mark.kind not in SIGNS], ""
    return marks, door.sign if door else ""


ROUTINE = frozenset({"enter", "steps", "turn"})
"""Kinds of message that take no time to read."""


class Pace(NamedTuple):
    """How fast the computer's seats play."""

    step: float
    """Seconds from one action to the next."""
    words_a_minute: int
    waits: bool = False
    """Whether a card stays until it is dismissed."""

    def reading_time(self, text: str) -> float:
        return 60 * len(text.split()) / self.words_a_minute

    @property
    def about(self) -> str:
        if self.waits:
            return "The computer's cards stay until you continue."
        return f"The computer's cards close at {self.words_a_minute} words a minute."


PACES: dict[PaceName, Pace] = {
    "wait": Pace(0.55, 180, waits=True),
    "slow": Pace(0.9, 120),
    "steady": Pace(0.55, 180),
    "brisk": Pace(0.35, 300),
    "fast": Pace(0.15, 600),
}
