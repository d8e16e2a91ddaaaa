"""The questions that come before a game, and what each answer does to the request.

A front end calls `prepared` once, and then `next_question` and `answered` in turn until nothing
is left to ask.
"""

from dataclasses import replace
from pathlib import Path

from roguelike.errors import GameError, OptionError
from roguelike.modes.base.request import Career, Choice, Question, Request
from roguelike.modes.registry import description_of, guide_of
from roguelike.storage.ledger import Character, SavedGame
from roguelike.storage.settings import Settings
from roguelike.storage.store import Store
from roguelike.text.names import name_key
from roguelike.text.prose import listed, quoted
from roguelike.ui.session import choices
from roguelike.ui.session.starting import checked
from roguelike.ui.session.wording import GAME_TITLES


def prepared(store: Store, request: Request) -> Request:
    """Checks a request, loads its map, and loads or creates its character. Call this first."""
    request = checked(request)
    if not description_of(request.mode).saved_characters or request.name is None:
        return request
    character = store.character(request.name)
    guide, career = guide_of(request.mode), career_of(store, character, request.mode)
    if request.hero and character is None:
        # First, so that a request which is refused leaves no character behind.
        guide.within_career(replace(request, career=career))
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
    request = request.with_options(name=character.name, hero=character.hero)
    return guide.within_career(replace(request, new_character=False, career=career))


def next_question(store: Store, request: Request) -> Question | None:
    """What to ask next of a prepared request, or `None` once `Session.start` can take it."""
    if request.pick_map:
        return Question("map", "Choose a map.", choices.maps(store, request.mode))
    if description_of(request.mode).saved_characters and not (request.hero and request.name):
        return _character_question(store, request)
    return guide_of(request.mode).question(request)


def with_remembered_rules(store: Store, request: Request, settings: Settings) -> Request:
    """A prepared request with the rules that were chosen last, if its question offers them."""
    question = next_question(store, request)
    offered = [each.id for each in question.rules] if question else []
    if "rules" in request.options or settings.mansion_rules not in offered:
        return request
    return request.with_options(rules=settings.mansion_rules)


def rules_chosen(request: Request, question: Question) -> Choice:
    """Which of a question's sets of rules the game will have, unless that is changed."""
    name = str(request.options.get("rules", "")).strip().casefold()
    return next((each for each in question.rules if each.id == name), question.rules[0])


def _character_question(store: Store, request: Request) -> Question:
    if request.daily and not request.new_character:
        fit = [each for each in store.characters() if each.hero == request.hero]
        if fit:
            title = f"Today's hero is the {request.hero}. Who goes in?"
            return Question("character", title, choices.characters(fit))
    if request.hero:
        suggestion = choices.suggested_name(store.characters())
        today = f"Today's hero is the {request.hero}. " if request.daily else ""
        return Question("name", f"{today}Name your {request.hero}.", suggestion=suggestion)
    if request.name:
        title = f"Nobody is called {request.name} yet. Choose a hero for this new character."
        return Question("hero", title, choices.heroes(request.mode))
    if not request.new_character and (saved := store.characters()):
        return Question("character", "Who goes in?", choices.characters(saved))
    return Question("hero", "Choose a hero for a new character.", choices.heroes(request.mode))


def answered(store: Store, request: Request, question: Question, answer: str) -> Request:
    """The request after an answer: a choice's id, a typed name, or the path of a map."""
    match question.topic, answer:
        case "character", "new":
            request = replace(request, new_character=True)
        case "character", _:
            chosen = next(choice for choice in question.choices if choice.id == answer)
            request = request.with_options(name=chosen.name)
        case "name", _:
            name = answer if answer.strip() else question.suggestion
            request = replace(request, new_character=True).with_options(name=name)
        case "map", "usual" | "random":
            request = replace(request, pick_map=False, random_map=answer == "random")
        case "map", _:
            request = replace(request, pick_map=False, map=Path(answer), layout=None)
        case _:
            request = guide_of(request.mode).answered(request, question, answer)
    return prepared(store, request)


def career_of(store: Store, character: Character | None, mode: str) -> Career:
    """What a character has achieved in a game that unlocks things by it."""
    triumph = description_of(mode).triumph
    if character is None or not triumph:
        return Career()
    return Career(character.treasure, store.boards_ended(character, mode, triumph))


def character_of(store: Store, request: Request) -> Character | None:
    """The saved character who plays, in a game that has them."""
    is_saved = description_of(request.mode).saved_characters
    return store.character(request.name) if is_saved and request.name else None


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
