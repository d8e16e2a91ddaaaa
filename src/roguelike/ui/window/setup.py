"""Leads from a request, through whatever must still be asked, into a game."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path

from roguelike.content.entries import named
from roguelike.modes.base.request import Question, Request
from roguelike.modes.maps import check_map
from roguelike.modes.registry import description_of, guide_of
from roguelike.storage.ledger import SavedGame
from roguelike.storage.records import REPLAY_SUFFIX
from roguelike.ui.session import choices
from roguelike.ui.session.playing import Session
from roguelike.ui.session.questions import (
    answered,
    game_to_resume,
    next_question,
    prepared,
    with_remembered_rules,
)
from roguelike.ui.session.replay import replay_bytes
from roguelike.ui.session.starting import daily_request, is_outdated
from roguelike.ui.session.watching import Watching
from roguelike.ui.window.kinds import screens_for
from roguelike.ui.window.menus.entry import NameEntry
from roguelike.ui.window.menus.errors import MapProblems
from roguelike.ui.window.menus.home import History, Home
from roguelike.ui.window.menus.maps import MapPicker, after_reload
from roguelike.ui.window.menus.pickers import (
    Answer,
    CharacterList,
    ChoicePicker,
    CornerPicker,
    GuestPicker,
    HeroPicker,
    PlayerCountPicker,
    SeatPicker,
    SizePicker,
)
from roguelike.ui.window.play.ending import Restarts
from roguelike.ui.window.play.story import intro_card
from roguelike.ui.window.toolkit.context import Context
from roguelike.ui.window.toolkit.screen import ResetStack, Screen
from roguelike.ui.window.toolkit.transitions import Close, Next

_PICKERS: dict[str, Callable[[Context, Request, Question, Answer], Screen]] = {
    "character": CharacterList,
    "hero": HeroPicker,
    "guest": GuestPicker,
    "size": SizePicker,
    "corner": CornerPicker,
    "players": PlayerCountPicker,
    "seats": SeatPicker,
}
"""The screen for each topic of question. Any other topic gets a plain list."""


def open_request(context: Context, request: Request | Watching) -> Next:
    """Returns the screens for a request from the command line."""
    if isinstance(request, Watching):
        return _replay_screen(context, request)
    if request.resume:
        return resume_game(context, game_to_resume(context.store, request))
    if request.map is not None:
        return _open_map_file(context, request, request.map)
    return _from_home(context, request)


def open_dropped_file(context: Context, path: Path) -> Next:
    """Returns the screens for a map or a replay that was dropped on the window."""
    if path.suffix.lower() == REPLAY_SUFFIX:
        return _watching(context, replay_bytes(path))
    return _open_map_file(context, None, path)


def history(context: Context) -> Screen:
    return History(context, partial(_watching, context))


def _watching(context: Context, replay: bytes) -> Next:
    return _replay_screen(context, Watching(replay))


def _replay_screen(context: Context, replay: Watching) -> Screen:
    return screens_for(replay.view()).replay(context, replay)


def _from_home(context: Context, request: Request, trial: bool = False) -> Next:
    return ResetStack((home(context, request.mode),), partial(advance, context, request, trial))


def advance(context: Context, request: Request, trial: bool = False) -> Next:
    """The next question, or the game if there is none. A `trial` is of a map just reloaded."""
    if is_outdated(request):
        return _from_home(context, daily_request(request.mode))
    if request.pick_map:
        return map_picker(context, request)
    request = prepared(context.store, request)
    request = with_remembered_rules(context.store, request, context.settings)
    question = next_question(context.store, request)
    if question is None:
        return _playing(context, Session.start(context.store, request), trial)
    answer = partial(_answer, context, request, question)
    if question.topic not in {"name", "player"}:
        return _PICKERS.get(question.topic, ChoicePicker)(context, request, question, answer)
    return _name_entry(context, request, question, answer)


def _name_entry(context: Context, request: Request, question: Question, answer: Answer) -> Screen:
    """Asks what a new character is called, or the player of a seat."""
    guide = guide_of(request.mode)
    if request.naming is None:
        figure = named(guide.heroes(), request.options["hero"])
    else:
        figure = named(guide.cast()[-1], request.options["players"][request.naming])
    suggest = partial(choices.suggested_name, context.store.characters())
    heading = question.title.rstrip(".")
    return NameEntry(
        context, request.mode, heading, answer, figure.tile, suggest, question.suggestion
    )


def _answer(context: Context, request: Request, question: Question, *answers: str) -> Next:
    after = request
    for answer in answers:
        after = answered(context.store, after, question, answer)
    is_saved = description_of(request.mode).saved_characters
    if is_saved and question.topic in {"name", "hero"} and after.name and after.hero:
        # The character now exists, so Escape must not lead back to the screens that create it.
        return _from_home(context, after)
    # The screen of the seats is replaced by one that shows the change.
    if question.topic == "player":
        return Close(2, partial(advance, context, after))
    if question.topic == "seats" and after.seats and after.naming is None:
        return Close(1, partial(advance, context, after))
    return advance(context, after)


def _open_map_file(
    context: Context,
    request: Request | None,
    path: Path,
    begin: Callable[[Request], Next] | None = None,
) -> Next:
    """Reads a map file and plays it, unless it has problems. With no request, in its own game."""
    report = check_map(path)
    reload = partial(_open_map_file, context, request, path, begin)
    if (layout := report.layout) is None:
        return MapProblems(context, request.mode if request else "", report, reload, None)
    # A map of another game keeps no layout, so that loading it says what is wrong.
    known = layout if request is None or request.mode == layout.mode else None
    wanted = replace(request or Request(layout.mode), map=path, layout=known, pick_map=False)
    play = partial(begin or partial(_from_home, context), prepared(context.store, wanted))
    return MapProblems(context, layout.mode, report, reload, play) if report.problems else play()


def resume_game(context: Context, saved: SavedGame) -> Next:
    return _playing(context, Session.resume(context.store, saved.id))


def home(context: Context, mode: str) -> Screen:
    return Home(context, mode, partial(advance, context), partial(resume_game, context))


def map_picker(context: Context, request: Request | None) -> Screen:
    return MapPicker(
        context, request, partial(advance, context), partial(_open_map_file, context, request)
    )


def _playing(context: Context, session: Session, trial: bool = False) -> Next:
    request, begin = session.request, partial(_from_home, context)
    start_over, go_on = partial(begin, trial=True), partial(_playing, context, trial=True)
    anew = partial(after_reload, context, session, trial, start_over, go_on)
    reload = partial(_open_map_file, context, request, request.map, anew) if request.map else None
    restarts = Restarts(begin, reload, partial(_watching, context))
    play = screens_for(session.view()).play(context, session, restarts)
    intro = None if session.revision else partial(intro_card, context, session.view())
    return ResetStack((home(context, session.mode), play), intro)
