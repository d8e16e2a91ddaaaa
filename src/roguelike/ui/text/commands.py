"""What a player can type during a game without taking an action."""

from collections.abc import Iterable

from roguelike.prose import listed, nearest, quoted, sentence
from roguelike.ui.glossary import glossary
from roguelike.ui.help import rules_of
from roguelike.ui.log import LogLine
from roguelike.ui.session import Session
from roguelike.ui.text import chart, scene
from roguelike.ui.text.menu import normal
from roguelike.ui.text.terminal import Terminal, Tone

COMMANDS = {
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
_TONES: dict[str, Tone] = {
    "loot": "good",
    "gift": "good",
    "escape": "good",
    "victory": "good",
    "battle": "bad",
    "ambush": "bad",
    "haunt": "bad",
    "event": "heading",
}


def answer_command(terminal: Terminal, session: Session, typed: str) -> bool:
    """Answers a line that asks for information, and tells whether it was one."""
    match normal(typed).split():
        case ["help" | "?" | "rules"]:
            for heading, paragraph in rules_of(session.mode):
                terminal.say(f"{heading}. {paragraph}")
            terminal.say("What you can type:", "heading")
            _say_all(terminal, (f"{command}: {about}." for command, about in COMMANDS.items()))
        case ["look" | "l"]:
            show_turn(terminal, session)
        case ["status" | "stats" | "items" | "inventory" | "i"]:
            _say_all(terminal, scene.sheet_in_words(session.view()))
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


def show_turn(terminal: Terminal, session: Session, with_room: bool = True) -> None:
    view = session.view()
    terminal.say()
    if with_room and terminal.drawn and view.map and not view.monsters:
        _say_all(terminal, chart.map_drawn(view, view.map, columns=11, rows=5))
    terminal.say(scene.status_in_words(view), "heading")
    if with_room:
        _say_all(terminal, scene.room_in_words(view))
    _say_all(terminal, scene.stakes_in_words(view))
    for number, action in enumerate(session.actions(), 1):
        terminal.say(scene.option_in_words(number, action))


def show_lines(terminal: Terminal, lines: Iterable[LogLine]) -> None:
    for line in lines:
        terminal.say(line.text, _TONES.get(line.kind, ""))
        for roll in line.dice:
            terminal.say(f"  {scene.roll_in_words(roll)}", "faint")


def show_map(terminal: Terminal, session: Session, whole: bool) -> None:
    view = session.view()
    if view.map is None:
        terminal.say("You have not found the Map yet.")
        return
    _say_all(terminal, chart.map_in_words(view, view.map, whole))
    if terminal.drawn:
        _say_all(terminal, chart.map_drawn(view, view.map, columns=19, rows=13))
        terminal.say(chart.LEGEND, "faint")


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


def _say_all(terminal: Terminal, lines: Iterable[str]) -> None:
    for line in lines:
        terminal.say(line)
