"""Leads from a request, through whatever must still be asked, into a game."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path

from roguelike.modes.base.request import Question, Request
from roguelike.modes.maps import check_map
from roguelike.modes.registry import description_of
from roguelike.storage.errors import DamagedGameError
from roguelike.storage.games import SavedGame
from roguelike.storage.replay import SUFFIX, replay_bytes
from roguelike.ui.session import choices
from roguelike.ui.session.playing import Session
from roguelike.ui.session.questions import answered, game_to_resume, next_question, prepared
from roguelike.ui.session.watching import Watching
from roguelike.ui.window.context import Context
from roguelike.ui.window.play.dungeon import DungeonPlay
from roguelike.ui.window.play.floors import FloorsPlay
from roguelike.ui.window.play.mansion import MansionPlay
from roguelike.ui.window.play.replay import ReplayScreen
from roguelike.ui.window.play.restarts import Restarts
from roguelike.ui.window.play.story import intro_card
from roguelike.ui.window.screen import Afresh, Screen
from roguelike.ui.window.screens.characters import CharacterList
from roguelike.ui.window.screens.dialog import Dialog
from roguelike.ui.window.screens.entry import NameEntry
from roguelike.ui.window.screens.home import Home
from roguelike.ui.window.screens.maps import MapPicker
from roguelike.ui.window.screens.page import Option
from roguelike.ui.window.screens.pickers import (
    CardPicker,
    ChoicePicker,
    CornerPicker,
    GuestPicker,
    HeroPicker,
    SizePicker,
)
from roguelike.ui.window.screens.problems import Problems
from roguelike.ui.window.screens.records import History
from roguelike.ui.window.screens.reloading import after_reload
from roguelike.ui.window.screens.seating import Seating, Spinner
from roguelike.ui.window.steps import Close, Next

_PICKERS: dict[str, Callable[[Context, Request, Question, Callable[[str], Next]], Screen]] = {
    "character": CharacterList,
    "hero": HeroPicker,
    "guest": GuestPicker,
    "size": SizePicker,
    "corner": CornerPicker,
    "players": Spinner,
    "seats": Seating,
    "rules": CardPicker,
    "haunt": CardPicker,
}
"""By a question's topic. Any other is put as a plain list."""


def opened(context: Context, request: Request | Watching) -> Next:
    """Where a request from the command line leads."""
    if isinstance(request, Watching):
        return ReplayScreen(context, request)
    if request.resume:
        return resumed(context, game_to_resume(context.store, request))
    if request.map is not None:
        return with_map(context, request, request.map)
    return _from_home(context, request)


def dropped(context: Context, path: Path) -> Next:
    """Where a file that is dropped on the window leads."""
    if path.suffix.lower() == SUFFIX:
        return _watching(context, replay_bytes(path))
    return with_map(context, None, path)


def history(context: Context) -> Screen:
    return History(context, partial(_watching, context))


def _watching(context: Context, replay: bytes) -> Next:
    return ReplayScreen(context, Watching(replay))


def _from_home(context: Context, request: Request, trial: bool = False) -> Next:
    return Afresh((home(context, request.mode),), partial(advance, context, request, trial))


def advance(context: Context, request: Request, trial: bool = False) -> Next:
    """The next question, or the game if there is none. A `trial` is of a map just reloaded."""
    if request.pick_map:
        return map_picker(context, request)
    request = prepared(context.store, request)
    question = next_question(context.store, request)
    if question is None:
        return _playing(context, Session.start(context.store, request), trial)
    answer = partial(_answer, context, request, question)
    if question.topic != "name":
        return _PICKERS.get(question.topic, ChoicePicker)(context, request, question, answer)
    picture = next(e.picture for e in choices.heroes(request.mode) if e.id == request.hero)
    suggest = partial(choices.suggested_name, context.store.characters())
    return NameEntry(context, request.mode, question.title.rstrip("."), answer, picture, suggest)


def _answer(context: Context, request: Request, question: Question, answer: str) -> Next:
    after = answered(context.store, request, question, answer)
    is_saved = description_of(request.mode).saved_characters
    if is_saved and question.topic in {"name", "hero"} and after.name and after.hero:
        # The character now exists, so Escape must not lead back to the screens that create it.
        return _from_home(context, after)
    if question.topic == "seats" and after.seats:
        return Close(1, partial(advance, context, after))
    return advance(context, after)


def with_map(
    context: Context,
    request: Request | None,
    path: Path,
    begin: Callable[[Request], Next] | None = None,
) -> Next:
    """Reads a map file and plays it, unless it has problems. With no request, in its own game."""
    report = check_map(path)
    reload = partial(with_map, context, request, path, begin)
    if (layout := report.layout) is None:
        return Problems(context, request.mode if request else "", report, reload, None)
    # A map of another game keeps no layout, so that loading it says what is wrong.
    known = layout if request is None or request.mode == layout.mode else None
    wanted = replace(request or Request(layout.mode), map=path, layout=known, pick_map=False)
    play = partial(begin or partial(_from_home, context), prepared(context.store, wanted))
    return Problems(context, layout.mode, report, reload, play) if report.problems else play()


def resumed(context: Context, saved: SavedGame) -> Next:
    store = context.store
    try:
        return _playing(context, Session.resume(store, saved.id))
    except DamagedGameError as error:

        def restore() -> Next:
            store.restore_game(saved.id)
            return resumed(context, saved)

        offer = [Option("Restore it from the backup", restore)]
        options = offer if store.can_restore_game(saved.id) else []
        heading = "This game is damaged"
        return Dialog(context, saved.mode, heading, str(error), options, "Leave it as it is")


def home(context: Context, mode: str) -> Screen:
    return Home(context, mode, partial(advance, context), partial(resumed, context))


def map_picker(context: Context, request: Request | None) -> Screen:
    return MapPicker(
        context, request, partial(advance, context), partial(with_map, context, request)
    )


def _playing(context: Context, session: Session, trial: bool = False) -> Next:
    request, begin = session.request, partial(_from_home, context)
    anew = partial(after_reload, context, session, trial, partial(begin, trial=True))
    reload = partial(with_map, context, request, request.map, anew) if request.map else None
    alone = FloorsPlay if session.view().floor else DungeonPlay
    kind = MansionPlay if description_of(session.mode).hot_seat else alone
    play = kind(context, session, Restarts(begin, reload))
    is_due = session.view().intro and not session.revision
    intro = partial(intro_card, context, session.view()) if is_due else None
    return Afresh((home(context, session.mode), play), intro)
