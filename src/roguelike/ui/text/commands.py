"""What a player can type during a game without taking an action."""

import re

from roguelike.modes.registry import guide_of
from roguelike.text.prose import listed, misspelled, quoted, sentence
from roguelike.ui.session.book import chapters
from roguelike.ui.session.help import glossary, rules_of
from roguelike.ui.session.log import LogLine
from roguelike.ui.session.mansion import coming_in_words
from roguelike.ui.session.playing import Session
from roguelike.ui.text import scene
from roguelike.ui.text.book import show_book
from roguelike.ui.text.menu import normal, reader_offer
from roguelike.ui.text.narrator import Narrator, show_lines, show_map
from roguelike.ui.text.orders import SHORT_FORMS
from roguelike.ui.text.places import places_in_words, way_in_words, whereabouts
from roguelike.ui.text.screen_reader_prompt import numbers_in_words
from roguelike.ui.text.terminal import Terminal

_COMMANDS = {
    "1, 2, 3 ...": "take the option with that number. Its words work too, such as go north",
    "n, s, e, w": "go north, south, east or west",
    ">, <": "go down or up a stair. So do d and u",
    "go to ...": "walk to a known room or player, or to unexplored; alone, it lists them",
    "f, fight on": "attack the best target until you are hurt or something changes",
    "look": "hear the room and your options again",
    "where": "where you are, and where the others and the landmarks are",
    "status": "your stats and what you carry, and in the mansion everyone's",
    "next": "whose turns are coming",
    "dice": "the latest rolls, die by die",
    "map": "the rooms nearby, in words; map all gives every known room",
    "explain ...": "a stat, an item, a monster or an option's number; alone, it lists them",
    "book ...": "the monsters, relics, marks or events that you have met in any run",
    "log": "the last lines of the game; log all goes back to its start",
    "rules": "the rules of this game",
    "pace ...": "how fast the computer plays: slow, steady, brisk or fast",
    "seat ...": "pass a player's seat to the computer, or back; alone, it lists the seats",
    "back": "leave this game for later",
    "quit": "stop. The game is already saved",
}
_RECENT_LINES = 20
_MOST_SENTENCES = 3


def answer_command(
    terminal: Terminal, session: Session, narrator: Narrator, typed: str, news_from: int
) -> bool:
    """Answers a line that asks for information. Returns whether it was such a line.

    `news_from` is the length of the log when the player last chose an action.
    """
    match normal(typed).removeprefix("show ").split():
        case ["help" | "?"]:
            _help(terminal, session)
        case ["rules"]:
            _rules(terminal, session)
        case ["look" | "l"]:
            if about := session.view().room.about:
                terminal.say_in_pages(about)
            narrator.look()
        case [] if terminal.reader:
            narrator.look()
        case ["where"] | ["where", "am", "i" | "i?"]:
            terminal.say_all(whereabouts(session.view(), session.known_rooms()))
        case ["where", *place]:
            words = " ".join(place).removeprefix("is ").removesuffix("?")
            terminal.say(way_in_words(session.view(), session.known_rooms(), words))
        case ["go", "to"] | ["goto"]:
            terminal.say(places_in_words(session.view(), session.known_rooms()))
        case ["next" | "turns"] if table := session.view().table:
            terminal.say(coming_in_words(table))
        case ["dice"]:
            rolled = _latest_rolls(session.log, news_from)
            show_lines(terminal, rolled)
            if not rolled:
                terminal.say("No dice have been rolled yet.")
        case ["health"] if terminal.reader:
            terminal.say(scene.status_in_words(session.view()))
        case ["status" | "stats" | "health" | "items" | "inventory" | "i"]:
            terminal.say_all(scene.sheet_in_words(session.view()))
        case ["map" | "m", *rest] if rest in ([], ["all"]):
            show_map(terminal, session, whole=bool(rest))
        case ["book", *rest]:
            show_book(terminal, chapters(session.store, session.view()), " ".join(rest))
        case ["log", *rest] if rest in ([], ["all"]):
            lines = session.log if rest else session.log[-_RECENT_LINES:]
            show_lines(terminal, lines, with_dice=not terminal.reader)
            if not session.log:
                terminal.say("Nothing has happened yet.")
        case ["explain" | "help" | "?", *term]:
            terminal.say(_explanation(session, narrator, " ".join(term)))
        case _:
            return False
    return True


def _help(terminal: Terminal, session: Session) -> None:
    if terminal.reader:
        terminal.say(numbers_in_words(session.view()))
    else:
        # First, so that whoever needs it does not have to sit through the rules.
        terminal.say(reader_offer(terminal))
        _rules(terminal, session)
    guide, view = guide_of(session.mode), session.view()
    if "strike" in guide.verbs:
        terminal.say(SHORT_FORMS)
    applies = {
        ">, <": view.floor_name,
        "f, fight on": "attack" in guide.verbs,
        "next": view.table,
        "book ...": guide.book(),
        "pace ...": view.table and terminal.live and not terminal.reader,
        "seat ...": view.table,
    }
    terminal.say("What you can type:", "heading")
    for command, about in _COMMANDS.items():
        if applies.get(command, True):
            terminal.say(f"{command}: {about}.")
    if terminal.reader:
        terminal.say(reader_offer(terminal))


def _rules(terminal: Terminal, session: Session) -> None:
    sections = rules_of(session.mode, session.view())
    terminal.say_all(f"{heading}. {paragraph}" for heading, paragraph in sections)


def _latest_rolls(log: list[LogLine], news_from: int) -> list[LogLine]:
    """The lines with dice since the player's last choice, or else the last one before it."""
    rolled = [line for line in log[news_from:] if line.dice]
    return rolled or [line for line in log if line.dice][-1:]


def _explanation(session: Session, narrator: Narrator, term: str) -> str:
    actions = session.actions()
    explained = glossary(session.view(), actions, session.layout.tables)
    terms = {normal(name): text for name, text in explained.items()}
    by_number = {number: action.id for number, action in narrator.numbered().items()}
    term = by_number.get(term, term.removeprefix("the "))
    if not term:
        return f"Type explain and an option's number, or one of these: {listed(terms, 'or')}."
    ids = {action.id for action in actions}
    names = (name for name in terms if name not in ids)
    known = term if term in terms else next((n for n in names if term in n.split()), None)
    if not known and (told := _sentences_on(session, term)):
        return " ".join(told)
    if known := known or misspelled(term, terms):
        return f"{sentence(known)}: {terms[known]}"
    return f"There is nothing called {quoted(term)} here. Type explain alone for a list."


def _sentences_on(session: Session, term: str) -> list[str]:
    """What the rules say of a word that has no entry, such as "parry"."""
    rules = " ".join(paragraph for _, paragraph in rules_of(session.mode, session.view()))
    word = re.compile(rf"\b{re.escape(term.removesuffix('s'))}s?\b", re.IGNORECASE)
    told = filter(word.search, re.split(r"(?<=\.) ", rules)) if len(term) > 2 else ()
    return [*told][:_MOST_SENTENCES]
