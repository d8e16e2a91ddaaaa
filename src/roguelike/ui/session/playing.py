"""A game in play. Each action is saved before its result is shown, so quitting rerolls nothing."""

import zlib
from contextlib import suppress
from typing import Self

import msgspec

from roguelike.ecs.messages import Message
from roguelike.errors import GameError
from roguelike.game import from_parts, known_rooms_of, parts_of, refusal_of
from roguelike.modes.base.request import Request
from roguelike.storage.errors import DamagedGameError, StaleGameError
from roguelike.storage.games import SavedContents, Step
from roguelike.storage.history import Result
from roguelike.storage.replay import Replay
from roguelike.storage.store import Store
from roguelike.ui.session.boards import board_of
from roguelike.ui.session.log import LOST, LogEntry, LogLine, decode_entry, lines_of, opening_lines
from roguelike.ui.session.questions import character_of, prepared
from roguelike.ui.session.shown_game import ShownGame
from roguelike.ui.session.starting import decode_request, encode_request, game_of, with_new_seed
from roguelike.ui.session.wording import is_won, players_of, status_of, title_of
from roguelike.view import Attempt, FoggedMap, View

_REQUEST, _FIRST_SNAPSHOT = "request", "first snapshot"
"""The saved parts that are not the engine's: how the game was asked for, and how it began."""


class Session(ShownGame):
    """One saved game, open for play. Make one with `start` or `resume`."""

    request: Request
    """How the game was asked for, with the seed and map that it got."""
    revision: int
    _parts: dict[str, bytes]
    """The game as last saved, to fall back on when a save fails."""

    def __init__(self, store: Store, saved_id: str) -> None:
        self.store = store
        self.id = saved_id
        self._was_shown = False
        self._load(store.load_game(saved_id))

    @classmethod
    def start(cls, store: Store, request: Request) -> Self:
        """Begins and saves a new game. Unfinished ones stay as they are."""
        request = prepared(store, request)
        game = game_of(request)
        view = game.view()
        character = character_of(store, request)
        parts = parts_of(game, changed_only=False)
        parts |= {
            _REQUEST: encode_request(request),
            _FIRST_SNAPSHOT: zlib.compress(game.snapshot()),
        }
        entry = msgspec.json.encode(LogEntry(opening_lines(view)))
        step = Step(parts, entry, status_of(view, None), view.treasure)
        saved_id = store.begin_game(
            character,
            request.mode,
            players_of(view),
            title_of(view),
            view.seed,
            board_of(request, view),
            step,
        )
        return cls(store, saved_id)

    @classmethod
    def resume(cls, store: Store, saved_id: str) -> Self:
        """Opens a saved game, or raises `DamagedGameError` or `GoneError`."""
        return cls(store, saved_id)

    def known_rooms(self) -> FoggedMap:
        return known_rooms_of(self._game)

    def refusal(self, verb: str, target: str = "") -> str:
        """Why a typed action is not possible now, in the words of the rule that refuses it."""
        return self.why_not(Attempt.typed(verb, target))

    def why_not(self, attempt: Attempt) -> str:
        """Why an attempt is refused, such as a die dropped on a blow that is too high."""
        return refusal_of(self._game, attempt)

    def act(self, action: str) -> list[Message]:
        """Takes an action, saves it, and returns its messages.

        After a `SaveError` the game is as before, and the action will roll the same dice.
        After a `StaleGameError` the game has jumped to where the other copy left it.
        """
        try:
            messages = self._game.act(action)
            view, lines = self._game.view(), lines_of(messages)
            changed = parts_of(self._game, changed_only=True)
            if _FIRST_SNAPSHOT not in self._parts:
                # A game from save format 1 replays from where it was taken up again.
                changed[_FIRST_SNAPSHOT] = zlib.compress(from_parts(self._parts).snapshot())
            self.store.save_step(self.id, self.revision, self._step(action, view, changed, lines))
        except BaseException as error:
            self._game = from_parts(self._parts)
            if isinstance(error, StaleGameError):
                self._load(self.store.load_game(self.id))
            raise
        self.revision += 1
        self._parts.update(changed)
        self._view, self.latest = view, lines
        self.log.extend(lines)
        self._entries.append(LogEntry(lines, action))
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

    def ending_was_shown(self) -> None:
        """Lets `close` forget the game. Until then, its ending waits among the saved games."""
        self._was_shown = self.outcome is not None

    def close(self) -> None:
        """Backs up the saves, and deletes a game whose ending was shown. Call it on leaving."""
        if self._was_shown:
            # If this fails, the worst that follows is that the ending is offered once more.
            with suppress(GameError):
                self.store.delete_game(self.id)
        self.store.back_up()

    def _load(self, contents: SavedContents) -> None:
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
        self._entries = [decode_entry(entry) for entry in contents.log]
        self.log = [line for entry in self._entries for line in entry.lines]
        self.latest = self._entries[-1].lines if self._entries else []

    def _step(self, action: str, view: View, parts: dict[str, bytes], lines: list[LogLine]) -> Step:
        outcome, entry = self.outcome, msgspec.json.encode(LogEntry(lines, action))
        if outcome is None:
            return Step(parts, entry, status_of(view, None), view.treasure)
        first = zlib.decompress((self._parts | parts)[_FIRST_SNAPSHOT]).decode()
        taken = [each.action for each in self._entries if each.action] + [action]
        is_whole = len(self._entries) == self.revision + 1 and LOST not in self._entries
        replay = Replay(first, taken, outcome.winners, outcome.treasure)
        result = Result(
            board_of(self.request, view),
            hero="" if view.table else view.figure.kind,
            won=is_won(view, outcome),
            headline=outcome.summary[0],
            replay=replay.packed() if is_whole else None,
            ending=outcome.ending,
        )
        return Step(parts, entry, status_of(view, outcome), outcome.treasure, result)
