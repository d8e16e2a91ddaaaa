"""A replay that is being watched."""

from itertools import chain
from pathlib import Path

from roguelike.ecs.messages import Message
from roguelike.errors import GameError
from roguelike.game import restore
from roguelike.storage.errors import explained
from roguelike.storage.history import FinishedGame
from roguelike.storage.home import home_folder
from roguelike.storage.output import write_new
from roguelike.storage.replay import SUFFIX, unpacked_replay
from roguelike.storage.store import Store
from roguelike.text.prose import quoted
from roguelike.ui.session.log import LogLine, lines_of, opening_lines
from roguelike.ui.session.shown_game import ShownGame
from roguelike.view import Action

_CHECKPOINTS = 200
"""About how many snapshots are kept, so that going back never starts from the beginning."""


class Watching(ShownGame):
    """A replay and the viewer's position in it.

    It is played through once on opening, so a faulty replay raises `GameError` at once.
    """

    def __init__(self, data: bytes) -> None:
        replay = unpacked_replay(data)
        self._ids = replay.actions
        self._stride = max(20, len(self._ids) // _CHECKPOINTS)
        self._checkpoints: list[bytes] = []
        self._lines: list[list[LogLine]] = []
        game = restore(replay.snapshot.encode())
        self._opening = opening_lines(game.view())
        for taken, action in enumerate(self._ids):
            if taken % self._stride == 0:
                self._checkpoints.append(game.snapshot())
            if all(each.id != action for each in game.actions()):
                raise _damaged(f"its action {taken + 1}, {quoted(action)}, is not possible")
            self._lines.append(lines_of(game.act(action)))
        ending = game.outcome
        if not (self._ids and ending) or (ending.winners, ending.treasure) != (
            replay.winners,
            replay.treasure,
        ):
            raise _damaged("it does not come to the ending that it records")
        self._game = game
        self.position = self.length = len(self._ids)
        """How many actions have been shown, and how many there are."""
        self.seek(0)

    @property
    def coming(self) -> Action | None:
        """The action that the player took here."""
        ids = self._ids[self.position : self.position + 1]
        return next((action for action in self.actions() if action.id in ids), None)

    def forward(self) -> list[Message]:
        """Takes the next action, if there is one."""
        if self.position == self.length:
            return []
        messages = self._game.act(self._ids[self.position])
        self.latest = self._lines[self.position]
        self.position += 1
        self._view = self._game.view()
        self.log.extend(self.latest)
        return messages

    def seek(self, position: int) -> None:
        """Goes to where so many actions have been taken, or as near as there is."""
        self.position = max(0, min(position, self.length))
        checkpoint = min(self.position // self._stride, len(self._checkpoints) - 1)
        self._game = restore(self._checkpoints[checkpoint])
        for action in self._ids[checkpoint * self._stride : self.position]:
            self._game.act(action)
        self._view = self._game.view()
        self.latest = self._lines[self.position - 1] if self.position else self._opening
        self.log = list(chain(self._opening, *self._lines[: self.position]))

    def rewind_to(self, number: int) -> bool:
        """Goes to just before the action with this number. Returns `False` for 0, the start."""
        self.seek(number - 1)
        return number > 0


def _damaged(cause: str) -> GameError:
    return GameError(f"This replay is damaged, or from a newer version of Three Doors: {cause}.")


def export_replay(store: Store, game: FinishedGame) -> Path:
    """Writes a game's replay into `replays/` beside the saves, and gives its path."""
    path = home_folder() / "replays" / f"{game.mode}-{game.ended:%Y%m%d-%H%M%S}-{game.id}{SUFFIX}"
    with explained(path):
        path.parent.mkdir(exist_ok=True)
    write_new(store.replay(game.id), path)
    return path
