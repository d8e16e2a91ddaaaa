"""How a bot plays the insane player."""

from collections.abc import Sequence

from roguelike.dice.rolls import chance_of_lead
from roguelike.modes.mansion.bots.board import FAR, Board
from roguelike.view import Seat

_UNKNOWN_STEP = 2
"""What a room's width is taken to cost on foot, where the doors are not known."""
_WORTH_A_DETOUR = 0.25
"""The chance of a kill for which the ritual can wait."""


def move(board: Board) -> str | None:
    if choice := board.offered("light") or board.offered("roll"):
        return choice
    targets = [seat for seat in board.prey if not seat.safe]
    if dark := board.marked("circle"):
        weak = [seat for seat in targets if _chance_to_kill(board, seat) >= _WORTH_A_DETOUR]
        circle = next((room for room in board.rooms() if room.cell in dark), None)
        if circle and (circle.cost < board.steps or not pounce(board, weak)):
            return board.step_to(circle)
        targets = weak or targets
    return pounce(board, targets) or board.tool("haste") or stalk(board, targets or board.prey)


def pounce(board: Board, targets: Sequence[Seat]) -> str | None:
    """A step toward the best victim that this move's steps can reach."""
    best, choice = 0.0, None
    for room in board.rooms() if targets else ():
        if room.cost >= board.steps:
            break
        worth = sum(_worth(board, seat) for seat in targets if seat.position == room.cell)
        if worth > best:
            best, choice = worth, board.step_to(room)
    return choice


def stalk(board: Board, targets: Sequence[Seat]) -> str | None:
    """A step toward the nearest of them, through unexplored rooms if those look shorter."""
    rooms = [seat.position for seat in targets]
    best, choice = float("inf"), None
    for room in board.rooms():
        cell, steps, _ = room
        if steps >= best:
            break
        if cell in rooms or board.is_unexplored(cell):
            apart = min(abs(x - cell[0]) + abs(y - cell[1]) for x, y in rooms)
            if steps + _UNKNOWN_STEP * apart < best:
                best, choice = steps + _UNKNOWN_STEP * apart, board.step_to(room)
    return choice


def _worth(board: Board, seat: Seat) -> float:
    """The weaker the better, and best of all whoever is about to win."""
    carries = any(item.name == "key" for item in seat.inventory)
    goals = board.marked("hatch", "way out", "lit circle")
    near = min((board.apart(goal, seat.position) for goal in goals), default=FAR) <= 2
    return (1 + carries + near) / seat.figure.health


def _chance_to_kill(board: Board, seat: Seat) -> float:
    own, theirs = board.me.figure.stats, seat.figure.stats
    return chance_of_lead(own["strength"], theirs["strength"], theirs["stamina"])
