"""What must still be asked before a game can start, and what each answer does to the request."""

from dataclasses import dataclass, field, replace
from pathlib import Path

from roguelike.errors import GameError, OptionError
from roguelike.names import name_key
from roguelike.prose import listed, quoted
from roguelike.storage.characters import Character
from roguelike.storage.games import SavedGame
from roguelike.storage.store import Store
from roguelike.ui import choices
from roguelike.ui.choices import Choice
from roguelike.ui.request import Request, checked
from roguelike.ui.wording import GAME_TITLES


@dataclass(frozen=True, slots=True)
class Question:
    topic: str
    """One of character, hero, name, map, size, corner, players, guest and seats."""
    title: str
    choices: list[Choice] = field(default_factory=list)
    """Empty for a name, which is typed."""
    suggestion: str = ""
    """The name that a blank answer takes."""


def prepared(store: Store, request: Request) -> Request:
    """Checks a request, loads its map, and loads or creates its character. Call this first."""
    request = checked(request)
    if request.mode != "run" or request.name is None:
        return request
    character = store.character(request.name)
    if request.hero and request.new_character:
        character = store.create_character(request.name, request.hero)
    elif request.hero and character is None:
        character = store.ensure_character(request.name, request.hero)
    if character is None:
        return request
    if request.hero not in (None, character.hero):
        raise OptionError(
            f"The name {quoted(request.name)} is taken by {character.name} the {character.hero}. "
            f"Leave out the hero to play that character, or give the {request.hero} another name."
        )
    return replace(request, name=character.name, hero=character.hero, new_character=False)


def character_of(store: Store, request: Request) -> Character | None:
    """The saved character who plays. Only Dungeon Run has them."""
    return store.character(request.name) if request.mode == "run" and request.name else None


def game_to_resume(store: Store, request: Request) -> SavedGame:
    """The latest unfinished game of the request's mode, and of its name if it has one."""
    games = store.saved_games(request.mode)
    for saved in games:
        if request.name is None or name_key(saved.name) == name_key(request.name):
            return saved
    whose = "" if request.name is None else f" for {quoted(request.name)}"
    names = dict.fromkeys(quoted(saved.name) for saved in games)
    advice = f"Try {listed(names, 'or')}." if names else "Leave out --resume to start one."
    raise GameError(
        f"There is no unfinished game of {GAME_TITLES[request.mode]}{whose} to resume. {advice}"
    )


def next_question(store: Store, request: Request) -> Question | None:
    """What to ask next of a prepared request, or `None` once `Session.start` can take it."""
    if request.pick_map:
        return Question("map", "Choose a map.", choices.maps(request.mode))
    if request.mode == "mansion":
        return _mansion_question(request)
    if request.mode == "run":
        return _run_question(store, request)
    return None if request.hero else Question("hero", "Choose a hero.", choices.heroes("keep"))


def _run_question(store: Store, request: Request) -> Question | None:
    if request.hero is None:
        if request.name is not None:
            title = f"Nobody is called {request.name} yet. Choose a hero for this new character."
            return Question("hero", title, choices.heroes("run"))
        if not request.new_character and (saved := store.characters()):
            return Question("character", "Who goes in?", choices.characters(saved))
        return Question("hero", "Choose a hero for a new character.", choices.heroes("run"))
    if request.name is None:
        suggestion = choices.suggested_name(store.characters())
        return Question("name", f"Name your {request.hero}.", suggestion=suggestion)
    if request.size is None and request.layout is None:
        return Question("size", "How large an adventure?", choices.sizes())
    if request.corner is None and (request.layout is None or request.layout.start is None):
        return Question("corner", "Which corner do you start in?", choices.corners())
    return None


def _mansion_question(request: Request) -> Question | None:
    if request.players is None:
        least = request.bots if isinstance(request.bots, int) else 0
        return Question("players", "How many players?", choices.seat_counts(least))
    if not request.seats:
        return None
    seated = _guests(request)
    if len(seated) < request.seats:
        title = f"Player {len(seated) + 1} of {request.seats}, choose a character."
        return Question("guest", title, choices.guests(seated))
    title = "Give any seat to the computer, or begin."
    return Question("seats", title, choices.seats(seated, _bot_seats(request)))


def answered(store: Store, request: Request, question: Question, answer: str) -> Request:
    """The request after an answer: a choice's id, a typed name, or the path of a map."""
    match question.topic, answer:
        case "character", "new":
            request = replace(request, new_character=True)
        case "character", _:
            request = replace(request, name=answer.removeprefix("load "))
        case "name", _:
            name = answer if answer.strip() else question.suggestion
            request = replace(request, name=name, new_character=True)
        case "hero", _:
            request = replace(request, hero=answer)
        case "size", _:
            request = replace(request, size=answer)
        case "corner", _:
            request = replace(request, corner=answer)
        case "map", "usual" | "random":
            request = replace(request, pick_map=False, random_map=answer == "random")
        case "map", _:
            request = replace(request, pick_map=False, map=Path(answer), layout=None)
        case "players", _:
            request = replace(request, players=(), seats=int(answer))
        case "guest", _:
            request = replace(request, players=(*_guests(request), answer))
            if len(_guests(request)) == request.seats and request.bots is not None:
                request = replace(request, seats=0)
        case "seats", "begin":
            request = replace(request, seats=0)
        case "seats", _:
            seat = _guests(request).index(answer)
            request = replace(request, bots=tuple(sorted(_bot_seats(request) ^ {seat})))
    return prepared(store, request)


def _guests(request: Request) -> tuple[str, ...]:
    return request.players if isinstance(request.players, tuple) else ()


def _bot_seats(request: Request) -> set[int]:
    return set(request.bots) if isinstance(request.bots, tuple) else set()
