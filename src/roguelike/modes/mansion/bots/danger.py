"""What a sane bot fears, counted in the steps that it would walk to avoid it."""

from roguelike.dice.rolls import chance_of_lead
from roguelike.grid.directions import WAYS, Cell
from roguelike.modes.mansion.bots.board import FAR, Board
from roguelike.view import Seat

_DEATH, _WOUND, _FALL = 10.0, 2.0, 5.0
_LOST_TURN = 2.0
"""Walking into a fight also takes the rest of the steps."""
_WORTH_A_TOOL = 1.0


class Danger:
    """A bot that does not mind the hunter fears only the house."""

    def __init__(self, board: Board, hunter: Seat, minds_the_hunter: bool) -> None:
        self._board, self._hunter = board, hunter
        self._cracking = set(board.marked("cracking"))
        own, theirs = board.me.figure.stats, hunter.figure.stats
        rolls = theirs["strength"], own["strength"]
        blow = _DEATH * chance_of_lead(*rolls, own["stamina"]) + _WOUND * chance_of_lead(*rolls, 1)
        self._blow = blow * minds_the_hunter
        fights = minds_the_hunter and not hunter.stunned
        self.avoided = {hunter.position} if fights else set()
        slot = hunter.figure.slot
        moves = sum(turn.seat == slot and not turn.lost for turn in board.table.coming)
        # Its later moves are shared among all its prey.
        self._reach = (theirs["speed"] + 1) * min(moves, (moves + 2) / 3)

    def at(self, cell: Cell) -> float:
        """Of ending the turn there."""
        return _FALL * (cell in self._cracking) + self._from_hunter(cell) + self.of_entering(cell)

    def of_entering(self, cell: Cell) -> float:
        return self._blow + _LOST_TURN if cell in self.avoided and cell != self._board.here else 0

    def before_step(self, cell: Cell) -> str | None:
        """A tool that clears the hunter out of the way."""
        if cell in self.avoided:
            return self._board.tool("dazzle") or self._board.tool("lure")
        return None

    def ward(self) -> str | None:
        """A tool to use as the turn ends, if the hunter is near or about to win."""
        board = self._board
        is_last_circle = self.avoided and len(board.marked("circle")) == 1
        if self._from_hunter(board.here) < _WORTH_A_TOOL and not is_last_circle:
            return None
        steps = board.steps_from(self._hunter.position)
        behind = WAYS[board.came_from].beyond(board.here) if board.came_from else board.here
        is_between = steps.get(behind, FAR) < steps.get(board.here, FAR)
        return (
            (board.tool("bar") if is_between else None)
            or board.tool("dazzle")
            or board.tool("lure")
        )

    def _from_hunter(self, cell: Cell) -> float:
        if not self._blow or not self._reach:
            return 0.0
        # In the same room, it has to step out and back in.
        steps = self._board.apart(self._hunter.position, cell) or 2
        return self._blow * max(0.0, 1 - steps / self._reach)
