"""One game in progress: what is legal, what happens, and what the player knows."""

import os
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path

from roguelike.components.figures import Identity, Turn
from roguelike.components.game import Ending, ExploredMap
from roguelike.components.hazards import Riddle
from roguelike.dice.rolls import Dice
from roguelike.ecs.fog import remembered_map
from roguelike.ecs.messages import Message
from roguelike.ecs.snapshot import (
    Parts,
    changing_parts,
    load_world,
    packed,
    read_setup,
    setup_part,
    unpacked,
)
from roguelike.ecs.systems import Offer, run_systems, signal_next
from roguelike.ecs.tally import count_messages
from roguelike.ecs.world import GAME, LOCK, World, each, entities_with, get, maybe, the
from roguelike.errors import GameError, OptionError
from roguelike.grid.directions import STAIR_VERBS
from roguelike.grid.layout import Layout
from roguelike.modes.base.mode import Mode
from roguelike.modes.base.options import checked_seed, chosen
from roguelike.modes.base.reloading import carry_over, progress_so_far
from roguelike.modes.registry import GAME_NAMES, mode_named, options_of
from roguelike.text.prose import listed, printable, quoted, with_type
from roguelike.view import Action, Attempt, FoggedMap, Outcome, Revealed, View

DAMAGE_ERRORS = (ValueError, LookupError, TypeError, ArithmeticError, RecursionError)
"""What the engine may run into in a world that was read from a damaged file."""


class Game:
    """One game, made by `new_game` or `restore`. It touches no file and opens no window.

    If `act` is interrupted half way, as by Ctrl+C, every later call raises `GameError`.
    """

    def __init__(self, mode: Mode, fill_world: Callable[[], None]) -> None:
        self._mode = mode
        self._world = World()
        self._setup_part: bytes | None = None
        self._setup_saved = False
        self._interrupted = False
        with LOCK, self._world:
            fill_world()
            mode.add_rules()
            self._systems = mode.systems_in_play()
            self._opening = run_systems(self._systems)
            self._refresh_offers()

    @property
    def mode(self) -> str:
        """Which game this is, by the name that `new_game` takes."""
        return self._mode.description.name

    @property
    def outcome(self) -> Outcome | None:
        """How the game ended, or `None` while it goes on."""
        self._require_not_interrupted()
        if self._ending is None:
            return None
        with LOCK, self._world:
            ending, summary = self._ending, self._mode.summary(self._ending)
            winners, treasure = list(ending.winners), self._mode.haul(ending)
            epilogue = the(ExploredMap).layout.ending if self._mode.is_victory(ending) else ""
            return Outcome(winners, treasure, ending.kind, summary, epilogue, ending.killer)

    def actions(self) -> list[Action]:
        """Returns what is legal now, and nothing else. It is empty only when the game is over."""
        self._require_not_interrupted()
        return [offer.action for offer in self._offers]

    def act(self, id: str) -> list[Message]:
        """Plays the action with this id until someone must choose again.

        Returns the messages that tell what happened, in order. Raises `GameError` with the reason
        if the action is not legal now, and then changes nothing.
        """
        self._require_not_interrupted()
        with LOCK, self._world:
            offer = self._offer_of(id)
            try:
                signal_next(offer.on or self._actor, offer.signal)
                messages = run_systems(self._systems)
                count_messages(messages)
                self._refresh_offers()
            except BaseException:
                self._interrupted = True
                raise
        return messages

    def view(self, *, previews: bool = True) -> View:
        """Returns what the current player knows. No later action changes the view.

        With `previews=False` it leaves out the previews and hints of a dice battle, and is quicker.
        """
        self._require_not_interrupted()
        with LOCK, self._world:
            view = self._mode.view(self._actor)
            return self._mode.with_previews(view, self._offers) if previews else view

    def snapshot(self) -> bytes:
        """Returns the whole game as bytes, from which `restore` makes it again."""
        self._require_not_interrupted()
        with LOCK, self._world:
            return packed(self._parts(whole=True))

    def __repr__(self) -> str:
        with LOCK, self._world:
            seed = the(Dice).seed
            if self._interrupted:
                state = "interrupted"
            elif self._ending:
                state = f"over: {self._ending.kind}"
            else:
                state = f"{get(self._actor, Identity).name} to act"
        return f"<Game {self.mode!r}, seed {seed}, {state}>"

    def __reduce__(self) -> tuple[Callable[[bytes], "Game"], tuple[bytes]]:
        # A plain copy would share this game's esper world.
        return restore, (self.snapshot(),)

    def _require_not_interrupted(self) -> None:
        if self._interrupted:
            raise GameError(
                "This game was interrupted in the middle of an action, and cannot go on. "
                "Restore it from a snapshot, or start another."
            )

    def _refresh_offers(self) -> None:
        self._actor = entities_with(Turn)[0]
        self._ending = maybe(GAME, Ending)
        self._offers: list[Offer] = [] if self._ending else self._mode.offers(self._actor)

    def _offer_of(self, id: object) -> Offer:
        if isinstance(id, str):
            for offer in self._offers:
                if offer.action.id == id:
                    return offer
        if self._ending:
            raise GameError(f"The game is over, so {quoted(id)} is not possible.")
        legal = listed((f'"{action.id}"' for action in self.actions()), "or")
        if not isinstance(id, str):
            raise GameError(f"An action is chosen by its id, not {with_type(id)}. Choose {legal}.")
        verb, _, target = printable(id[:200]).partition(" ")
        reason = self._refusal(Attempt.typed(verb, target))
        raise GameError(f"{quoted(id)} is not possible now. {reason or f'Choose {legal}.'}")

    def _refusal(self, attempt: Attempt) -> str:
        reasons = (system.refusal(self._actor, attempt) for system in self._systems)
        reason = next(filter(None, reasons), "")
        # Whatever keeps a player from going through a door keeps them from a stair too.
        ways = (way for way, verb in STAIR_VERBS.items() if verb == attempt.verb and not reason)
        return next((self._refusal(Attempt("go", way)) for way in ways), reason)

    def _parts(self, whole: bool) -> Parts:
        explored = the(ExploredMap)
        if not whole:
            return changing_parts(explored.unsaved)
        self._setup_part = self._setup_part or setup_part(self.mode, self._mode.rules_type)
        return {"setup": self._setup_part} | changing_parts(explored.rooms)


def new_game(mode: str, *, seed: int | None = None, **options: object) -> Game:
    """Returns a new game. docs/python.md lists the games, and the options of each.

    Without a seed, one is chosen. Raises `GameError` for an unknown game, an option that it does
    not take, a bad value, or a map that cannot be played.
    """
    return Game(*_set_up(mode, seed, options))


def _set_up(
    mode: str, seed: int | None, options: Mapping[str, object]
) -> tuple[Mode, Callable[[], None]]:
    """A game's mode, and what fills its world."""
    mode = chosen("None" if mode is None else mode, "game", GAME_NAMES)
    kind = mode_named(mode)
    given, known = {name: e for name, e in options.items() if e is not None}, options_of(mode)
    for name in given:
        if name not in known:
            takes = listed((*known, "seed"))
            title = kind.description.title
            raise OptionError(f"{title} has no option {quoted(name)}. It takes {takes}.")
    dice = Dice(checked_seed(seed))
    if "map" in given:
        given["map"] = chosen_map(given["map"], mode)
    return kind, lambda: kind.set_up(dice, **given)


def restore(data: bytes) -> Game:
    """Returns a game that plays on exactly as the one whose `snapshot()` this is.

    Raises `GameError` if the data is no snapshot, is damaged, or is from a newer version.
    """
    if not isinstance(data, bytes | bytearray | memoryview):
        raise GameError(f"A snapshot is bytes, not {type(data).__name__}.")
    game = from_parts(unpacked(bytes(data)))
    game._setup_saved = False
    return game


def refusal_of(game: Game, attempt: Attempt) -> str:
    """For front ends: why an action is not on offer, or "" if it is or means nothing here."""
    tried = attempt.verb, attempt.target
    if game._ending or any((each.verb, each.target) == tried for each in game.actions()):
        return ""
    with LOCK, game._world:
        return game._refusal(attempt)


def pass_seat(game: Game, seat: int, bot: bool) -> Message:
    """For front ends: gives a seat to the computer or to a person, whoever's turn it is."""
    if game._ending:
        raise GameError("The game is over, so no seat can change hands.")
    with LOCK, game._world:
        return game._mode.pass_seat(seat, bot)


def revealed_by(game: Game) -> Revealed | None:
    """For an ending: the whole map and what was missed, or `None` while the game goes on."""
    with LOCK, game._world:
        return game._mode.revealed() if game._ending else None


def known_rooms_of(game: Game) -> FoggedMap:
    """For finding the way: what the player has seen, even while they have no map to look at."""
    game._require_not_interrupted()
    with LOCK, game._world:
        return remembered_map(the(ExploredMap), game._mode.map_of_all_floors(game._actor))


def layout_of(game: Game) -> Layout:
    """For playing again: the whole map, which no view shows."""
    with LOCK, game._world:
        return the(ExploredMap).layout


def carried_over(old: Game, options: Mapping[str, object]) -> tuple[Game, list[Message]]:
    """For authors: a game on the edited map in `options` that goes on from where another stands.

    It comes with what happened on arriving. Raises `GameError` if the game cannot go on there.
    """
    with LOCK, old._world:
        progress, seed = progress_so_far(old._mode.rules_type), the(Dice).seed
    mode, set_up = _set_up(old.mode, seed, options)

    def fill_world() -> None:
        set_up()
        carry_over(progress, mode.rules_type)

    game = Game(mode, fill_world)
    return game, game._opening


@contextmanager
def held_active(game: Game) -> Iterator[None]:
    """Keeps this game's esper world active, so that a simulation avoids switching on every call."""
    with LOCK, game._world:
        yield


def right_answer_of(game: Game) -> int:
    """For simulations: which of the answers on offer is right, from 0. No view shows it."""
    with LOCK, game._world:
        return each(Riddle)[0][1].right


def parts_of(game: Game, changed_only: bool) -> Parts:
    """For storage: all the parts of a game, or those that changed since the last call."""
    with LOCK, game._world:
        parts = game._parts(whole=not (changed_only and game._setup_saved))
        the(ExploredMap).unsaved.clear()
    game._setup_saved = True
    return parts


def from_parts(parts: Mapping[str, bytes]) -> Game:
    """For storage: the game that these parts make up."""
    try:
        setup = read_setup(parts)
        mode = mode_named(setup.mode)

        def fill_world() -> None:
            load_world(setup, mode.rules_type, parts)
            mode.check_restored()

        game = Game(mode, fill_world)
        # Whatever is amiss should show now, not in the middle of play.
        if game.view(previews=False) and not (game.actions() or game.outcome):
            raise ValueError("it is not over, yet nothing can be done")
    except DAMAGE_ERRORS as error:
        cause = f"it lacks {error}" if isinstance(error, KeyError) else str(error)
        raise GameError(f"This saved game is damaged: {printable(cause[:200])}.") from error
    game._setup_saved = True
    return game


def chosen_map(given: object, mode: str) -> Layout:
    """The layout for a `map` option, which is a file or a layout already loaded."""
    if isinstance(given, Layout):
        if given.mode != mode:
            raise GameError(f'That map is for "{given.mode}", and this game is "{mode}".')
        return given
    if not isinstance(given, str | os.PathLike):
        raise OptionError(f"The map must be the path of a file, not {with_type(given)}.")
    # Only a game on a map file pays for importing the parsers.
    from roguelike.modes.maps import load_map

    return load_map(Path(given), mode)
