"""A game in play. Each action is saved before its result is shown, so quitting rerolls nothing."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from typing import Self

from msgspec import json

from roguelike.ecs.messages import Message
from roguelike.errors import GameError
from roguelike.game import carried_over, from_parts, known_rooms_of, parts_of, refusal_of
from roguelike.modes.base.request import Request
from roguelike.modes.registry import guide_of
from roguelike.storage.errors import DamagedGameError, StaleGameError
from roguelike.storage.files import FileFormatError
from roguelike.storage.records import Result
from roguelike.storage.store import Store
from roguelike.text.prose import printable
from roguelike.ui.session.boards import board_of
from roguelike.ui.session.log import LogLine, lines_of, old_entry
from roguelike.ui.session.questions import character_of, prepared
from roguelike.ui.session.recording import Step, first_step, seat_step, take_step
from roguelike.ui.session.replay import played
from roguelike.ui.session.shown_game import ShownGame
from roguelike.ui.session.starting import decode_request, encode_request, game_of, with_new_seed
from roguelike.ui.session.wording import is_won, players_of, status_of, title_of
from roguelike.view import Attempt, FoggedMap, View


class Session(ShownGame):
    """One saved game, open for play. Make one with `start` or `resume`."""

    is_recorded = True
    request: Request
    """How the game was asked for, with the seed and map that it got."""
    _parts: dict[str, bytes]
    """The game as last saved, to fall back on when a save fails."""

    def __init__(self, store: Store, saved_id: str) -> None:
        self.store = store
        self.id = saved_id
        self._was_shown = False
        self._load()

    @classmethod
    def start(cls, store: Store, request: Request) -> Self:
        """Begins and saves a new game. Unfinished ones stay as they are."""
        request = prepared(store, request)
        game = game_of(request)
        view = game.view()
        saved_id = store.begin_game(
            character_of(store, request),
            mode=request.mode,
            name=players_of(view),
            title=title_of(view),
            seed=view.seed,
            request=encode_request(request),
            step=json.encode(first_step(game)),
            status=status_of(view, None),
        )
        return cls(store, saved_id)

    @classmethod
    def resume(cls, store: Store, saved_id: str) -> Self:
        """Opens a saved game, or raises `DamagedGameError` or `GoneError`."""
        return cls(store, saved_id)

    @property
    def revision(self) -> int:
        """How many actions have been taken."""
        return self._file.progress.version.count

    def is_first_try(self) -> bool:
        return self.store.is_first_try(self._file)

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
        return self._saved(lambda: take_step(self._game, action))

    def pass_seat(self, seat: int, bot: bool) -> list[Message]:
        """Gives a seat to the computer or to a person. It is saved as `act` saves an action."""
        return self._saved(lambda: seat_step(self._game, seat, bot))

    def _saved(self, change: Callable[[], tuple[Step, list[Message]]]) -> list[Message]:
        try:
            step, messages = change()
            view = self._game.view()
            self._save(step, view)
        except BaseException as error:
            self._game = from_parts(self._parts)
            if isinstance(error, StaleGameError):
                self._load()
            raise
        self._parts.update(step.changed_parts())
        self._view, self.latest = view, step.lines
        self.log.extend(step.lines)
        return messages

    @property
    def bot_to_move(self) -> bool:
        seat = self._view.seat
        return bool(seat and seat.bot and self.outcome is None)

    def bot_action(self) -> str:
        """What the computer does in the seat to move. It depends on the view alone."""
        from roguelike.modes.bots import make_bot

        return make_bot(self.mode, seed=self._view.seed).choose(self._view, self.actions())

    def again(self, same_seed: bool) -> Request:
        """The request for Play again. Each seat stays with whoever has it now."""
        request = self.request
        if table := self._view.table:
            request = request.with_options(bots=tuple(e.figure.slot for e in table.seats if e.bot))
        return request if same_seed else with_new_seed(request)

    def ending_was_shown(self) -> None:
        """Lets `close` forget the game. Until then, its ending waits among the saved games."""
        self._was_shown = self.outcome is not None

    def close(self) -> None:
        """Takes a game whose ending was shown off the saved games. Call it on leaving."""
        if self._was_shown:
            # If this fails, the worst that follows is that the ending is offered once more.
            with suppress(GameError):
                self.store.delete_game(self.id)

    def _load(self) -> None:
        file, parts = self.store.load_game(self.id), {}
        try:
            origin = file.origin
            lines = [old_entry(entry).lines for entry in origin.old_log]
            for encoded in file.steps():
                step = json.decode(encoded, type=Step)
                parts.update(step.changed_parts())
                # The first step of a game from version 1.1 has its lines in the old log.
                if step.action or not lines:
                    lines.append(step.lines)
            game = from_parts(parts)
            view = game.view()
            request = decode_request(origin.request, game, view.seed)
        except (ValueError, RecursionError, FileFormatError) as error:
            raise DamagedGameError(f"{printable(str(file.path))} is damaged.") from error
        except GameError as error:
            raise DamagedGameError(f"{printable(str(file.path))}: {error}") from error
        if file.start.owner:
            request = request.with_options(name=self.store.player_of(file))
        self._file, self._game, self._parts, self._view = file, game, parts, view
        self.request = request
        self.log, self.latest = [line for each in lines for line in each], lines[-1]

    def _save(self, step: Step, view: View) -> None:
        encoded, outcome = json.encode(step), step.outcome
        status = status_of(view, outcome)
        if outcome is None:
            self.store.save_step(self._file, encoded, status, view.treasure)
            return
        result = Result(
            board_of(self.request, view),
            hero="" if view.table else view.figure.kind,
            won=is_won(view, outcome),
            headline=outcome.summary[0],
            ending=outcome.ending,
            rules=view.table.rules if view.table else "",
            met=guide_of(self.mode).met(view),
        )
        replay = self._whole_replay(encoded)
        self.store.save_step(self._file, encoded, status, outcome.treasure, result, replay)

    def _whole_replay(self, last: bytes) -> Iterator[bytes]:
        """The game's steps. Those that version 1.1 took are recorded by playing them again."""
        origin, steps = self._file.origin, self._file.steps()
        beginning = [next(steps)]
        if ids := [action for entry in origin.old_log if (action := old_entry(entry).action)]:
            # If that leads to another game, the replay begins where this version took over.
            with suppress(GameError):
                earlier = list(played(origin.old_snapshot, ids))
                if _view_after(earlier) == _view_after([json.decode(beginning[0], type=Step)]):
                    beginning = [json.encode(step) for step in earlier]
        yield from beginning
        yield from steps
        yield last


class UnrecordedSession(Session):
    """A game that goes on from another, on an edited map. Nothing of it is stored."""

    is_recorded = False

    def __init__(self, old: Session, request: Request) -> None:
        """Raises `GameError` with the reason if the game cannot go on there."""
        self.store, self.id, self.request = old.store, "", request
        self._game, messages = carried_over(old._game, {**request.options, "map": request.layout})
        self._parts, self._view = parts_of(self._game, changed_only=False), self._game.view()
        self.latest = [LogLine("story", "", "You go on, on the edited map."), *lines_of(messages)]
        self.log, self._revision = [*old.log, *self.latest], old.revision

    @property
    def revision(self) -> int:
        return self._revision

    def close(self) -> None:
        pass

    def _save(self, step: Step, view: View) -> None:
        self._revision += 1


def _view_after(steps: list[Step]) -> View:
    parts = {name: part for step in steps for name, part in step.changed_parts().items()}
    return from_parts(parts).view(previews=False)
