"""A replay that is being watched."""

from pathlib import Path

from msgspec import structs

from roguelike.ecs.messages import Message
from roguelike.errors import GameError
from roguelike.game import from_parts
from roguelike.modes.registry import GAME_NAMES
from roguelike.storage.errors import explained
from roguelike.storage.ledger import FinishedGame
from roguelike.storage.output import write_new
from roguelike.storage.records import REPLAY_SUFFIX
from roguelike.storage.store import Store
from roguelike.ui.session.recording import messages_of
from roguelike.ui.session.replay import Replay, stored_replay
from roguelike.ui.session.shown_game import ShownGame
from roguelike.view import Action, Outcome, Revealed


class Watching(ShownGame):
    """A replay and the viewer's position in it. Raises `GameError` if nothing can be shown.

    No action is played. At each position, the game is restored from its recorded parts.
    """

    position: int
    """How many actions have been shown."""

    def __init__(self, data: bytes) -> None:
        self._replay = Replay(data)
        self._show(0)

    @property
    def length(self) -> int:
        return self._replay.length

    @property
    def fault(self) -> str:
        """Why the replay stops short of its recorded ending, once that is known."""
        return self._replay.fault

    @property
    def coming(self) -> Action | None:
        """The action that the player took here."""
        number = self._replay.reach(self.position + 1)
        return self._replay.step(number).action if number > self.position else None

    @property
    def outcome(self) -> Outcome | None:
        return self._step.outcome

    def revealed(self) -> Revealed | None:
        revealed = super().revealed()
        return revealed and structs.replace(revealed, summary=self._step.left_behind)

    def forward(self) -> list[Message]:
        """Shows the next action, if there is one."""
        before = self.position
        self.seek(before + 1)
        return messages_of(self._step) if self.position > before else []

    def seek(self, position: int) -> None:
        """Goes to where so many actions have been taken, or as near as there is."""
        number = self._replay.reach(position)
        try:
            self._show(number)
        except GameError as error:
            fault = f"Action {number} of this replay cannot be shown. {error}"
            self._replay.cut(max(number - 1, self.position), fault)

    def rewind_to(self, number: int) -> bool:
        """Goes to just before the action with this number. Returns `False` for 0, the start."""
        self.seek(self._replay.reach(number) - 1)
        return number > 0

    def _show(self, number: int) -> None:
        self._game = from_parts(self._replay.parts(number))
        # A preview is made by running the systems.
        self._view = self._game.view(previews=False)
        self.position, self._step = number, self._replay.step(number)
        self.log, self.latest = self._replay.log(number), self._step.lines


def export_replay(store: Store, game: FinishedGame) -> Path:
    """Writes a game's replay into `replays/` beside the saves, and gives its path."""
    mode = game.mode if game.mode in GAME_NAMES else "game"
    name = f"{mode}-{game.ended:%Y%m%d-%H%M%S}-{game.id}{REPLAY_SUFFIX}"
    path = store.folder / "replays" / name
    with explained(store.folder):
        path.parent.mkdir(exist_ok=True)
    write_new(stored_replay(store, game.id), path)
    return path
