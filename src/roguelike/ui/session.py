"""A game in play, in which nothing is shown before it is saved."""

from contextlib import suppress
from typing import Self

import msgspec

from roguelike.errors import GameError
from roguelike.game import Game, from_parts, known_rooms_of, parts_of, refusal_of, revealed_by
from roguelike.messages.base import Message
from roguelike.modes.base.request import Request
from roguelike.storage.errors import DamagedGameError, StaleGameError
from roguelike.storage.games import Contents, Step
from roguelike.storage.store import Store
from roguelike.ui.log import LogLine, decode_lines, encode_lines, lines_of
from roguelike.ui.questions import character_of, prepared
from roguelike.ui.request import game_of, with_new_seed
from roguelike.ui.saved_request import decode_request, encode_request
from roguelike.ui.wording import players_of, status_of, title_of
from roguelike.view import Action, FoggedMap, Outcome, Revealed, View

_REQUEST = "request"
"""The saved part that remembers how the game was asked for. All others are the engine's."""


class Session:
    """One saved game, open for play. Make one with `start` or `resume`."""

    request: Request
    """How the game was asked for, with the seed and map that it got."""
    log: list[LogLine]
    latest: list[LogLine]
    """The lines of the last action, which a player who was cut off may not have seen."""
    revision: int
    _game: Game
    _view: View
    _parts: dict[str, bytes]
    """The game as last saved, to fall back on when a save fails."""

    def __init__(self, store: Store, saved_id: str) -> None:
        self.store = store
        self.id = saved_id
        self._adopt(store.load_game(saved_id))

    @classmethod
    def start(cls, store: Store, request: Request) -> Self:
        """Begins and saves a new game. Unfinished ones stay as they are."""
        request = prepared(store, request)
        game = game_of(request)
        view = game.view()
        character = character_of(store, request)
        parts = parts_of(game, changed_only=False) | {_REQUEST: encode_request(request)}
        step = _step(game, view, parts, [])
        saved_id = store.begin_game(
            character, request.mode, players_of(view), title_of(view), view.seed, step
        )
        return cls(store, saved_id)

    @classmethod
    def resume(cls, store: Store, saved_id: str) -> Self:
        """Opens a saved game, or raises `DamagedGameError` or `GoneError`."""
        return cls(store, saved_id)

    @property
    def mode(self) -> str:
        return self._game.mode

    @property
    def outcome(self) -> Outcome | None:
        return self._game.outcome

    def view(self) -> View:
        return self._view

    def actions(self) -> list[Action]:
        return self._game.actions()

    def revealed(self) -> Revealed | None:
        """Once the game is over, its whole map and what was missed."""
        return revealed_by(self._game)

    def known_rooms(self) -> FoggedMap:
        return known_rooms_of(self._game)

    def refusal(self, verb: str, target: str = "") -> str:
        """Why that is not possible now, in the words of the rule that refuses it."""
        return refusal_of(self._game, verb, target)

    def act(self, action: str) -> list[Message]:
        """Takes an action and saves it. Only then is anything of its result to be had.

        After a `SaveError` the game is as before, and the action will roll the same dice.
        After a `StaleGameError` the game has jumped to where the other copy left it.
        """
        messages = self._game.act(action)
        view, lines = self._game.view(), lines_of(messages)
        changed = parts_of(self._game, changed_only=True)
        try:
            self.store.save_step(self.id, self.revision, _step(self._game, view, changed, lines))
        except BaseException as error:
            self._game = from_parts(self._parts)
            if isinstance(error, StaleGameError):
                self._adopt(self.store.load_game(self.id))
            raise
        self.revision += 1
        self._parts.update(changed)
        self._view, self.latest = view, lines
        self.log.extend(lines)
        return messages

    @property
    def bot_to_move(self) -> bool:
        table = self._view.table
        return bool(table and self.outcome is None and table.seats[self._view.figure.slot].bot)

    def bot_action(self) -> str:
        """What the computer does in the seat to move. It depends on the view alone."""
        from roguelike.modes.bots import make_bot

        return make_bot(self.mode, seed=self._view.seed).choose(self._view, self.actions())

    def again(self, same_seed: bool) -> Request:
        """The request for Play again."""
        return self.request if same_seed else with_new_seed(self.request)

    def close(self) -> None:
        """Call on leaving, once any ending has been shown: until then it can be resumed."""
        if self.outcome is not None:
            # If this fails, the worst that follows is that the ending is offered once more.
            with suppress(GameError):
                self.store.delete_game(self.id)
        self.store.back_up()

    def _adopt(self, contents: Contents) -> None:
        parts = dict(contents.parts)
        asked = parts.pop(_REQUEST, b"")
        try:
            game = from_parts(parts)
            view = game.view()
            self.request = decode_request(asked, game, view.seed)
        except msgspec.DecodeError as error:
            raise DamagedGameError(f"This saved game is damaged: {error}.") from error
        except GameError as error:
            raise DamagedGameError(str(error)) from error
        self.revision = contents.revision
        self._game, self._parts, self._view = game, parts, view
        entries = [decode_lines(entry) for entry in contents.log]
        self.log = [line for entry in entries for line in entry]
        self.latest = entries[-1] if entries else []


def _step(game: Game, view: View, parts: dict[str, bytes], lines: list[LogLine]) -> Step:
    outcome = game.outcome
    status, log = status_of(view, outcome), encode_lines(lines)
    if outcome is None:
        return Step(parts, log, status, view.treasure)
    return Step(parts, log, status, outcome.treasure, ended=True, alive=bool(outcome.winners))
