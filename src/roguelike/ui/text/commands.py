"""What a player can type during a game without taking an action."""

from roguelike.prose import listed, nearest, quoted, sentence
from roguelike.ui.glossary import glossary
from roguelike.ui.help import rules_of
from roguelike.ui.session import Session
from roguelike.ui.text import scene
from roguelike.ui.text.menu import normal
from roguelike.ui.text.showing import show_lines, show_map, show_turn
from roguelike.ui.text.terminal import Terminal

_COMMANDS = {
    "1, 2, 3 ...": "take the option with that number. Its words work too, such as go north",
    "n, s, e, w": "go north, south, east or west",
    "look": "hear the room and your options again",
    "status": "your stats and what you carry, and in the mansion everyone's",
    "map": "the rooms nearby, in words; map all gives every known room",
    "explain ...": "a stat, an item, a monster or an option's number; alone, it lists them",
    "log": "the last lines of the game; log all goes back to its start",
    "back": "leave this game for later",
    "quit": "stop. The game is already saved",
}
_RECENT_LINES = 20


def answer_command(terminal: Terminal, session: Session, typed: str) -> bool:
    """Answers a line that asks for information, and tells whether it was one."""
    match normal(typed).removeprefix("show ").split():
        case ["help" | "?" | "rules"]:
            for heading, paragraph in rules_of(session.mode):
                terminal.say(f"{heading}. {paragraph}")
            terminal.say("What you can type:", "heading")
            terminal.say_all(f"{command}: {about}." for command, about in _COMMANDS.items())
        case ["look" | "l"]:
            show_turn(terminal, session)
        case ["status" | "stats" | "health" | "items" | "inventory" | "i"]:
            terminal.say_all(scene.sheet_in_words(session.view()))
        case ["map" | "m", *rest] if rest in ([], ["all"]):
            show_map(terminal, session, whole=bool(rest))
        case ["log", *rest] if rest in ([], ["all"]):
            show_lines(terminal, session.log if rest else session.log[-_RECENT_LINES:])
            if not session.log:
                terminal.say("Nothing has happened yet.")
        case ["explain" | "help" | "?", *term]:
            terminal.say(_explanation(session, " ".join(term)))
        case _:
            return False
    return True


def _explanation(session: Session, term: str) -> str:
    actions = session.actions()
    terms = {normal(name): text for name, text in glossary(session.view(), actions).items()}
    by_number = {str(number): action.id for number, action in enumerate(actions, 1)}
    term = by_number.get(term, term.removeprefix("the "))
    if not term:
        return f"Type explain and an option's number, or one of these: {listed(terms, 'or')}."
    if known := term if term in terms else nearest(term, terms):
        return f"{sentence(known)}: {terms[known]}"
    return f"There is nothing called {quoted(term)} here. Type explain alone for a list."
