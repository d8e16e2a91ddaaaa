"""Asking the player: numbered lists, typed answers, and trying a save again."""

from collections.abc import Callable, Iterable, Sequence
from typing import TypeVar

from roguelike.errors import GameError
from roguelike.modes.base.request import Choice
from roguelike.storage.errors import SaveError
from roguelike.text.prose import nearest, quoted
from roguelike.ui.session.help import stats_in_words
from roguelike.ui.text import reader_setting
from roguelike.ui.text.terminal import Terminal

T = TypeVar("T")
_HELP = {"help", "?"}


def normal(typed: str) -> str:
    """A line without what does not matter in it: case, spacing and hyphens."""
    return " ".join(typed.casefold().replace("-", " ").replace("_", " ").split())


def numbered(choices: Sequence[Choice]) -> dict[str, Choice]:
    # Where the choices are themselves numbers, 4 must mean 4 and not the fourth.
    if all(choice.id.isdecimal() for choice in choices):
        return {choice.id: choice for choice in choices}
    return {str(number): choice for number, choice in enumerate(choices, 1)}


def picked(choices: Sequence[Choice], typed: str) -> Choice | None:
    """The choice with this number, id or label."""
    by_number, words = numbered(choices), normal(typed)
    if (number := typed.removesuffix(".")) in by_number:
        return by_number[number]
    by_id = (choice for choice in choices if words == normal(choice.id))
    by_name = (c for c in choices if words == normal(c.label) or f"load {words}" == normal(c.id))
    return next(by_id, None) or next(by_name, None)


def how_to_pick(choices: Sequence[Choice]) -> str:
    first, *others = numbered(choices)
    return f"Type a number from {first} to {others[-1]}" if others else f"Type {first}"


def not_an_option(typed: str, options: Iterable[str]) -> str:
    """What to say to a line that means nothing here, with the option that it is most like."""
    spelled = {normal(option): option for option in options}
    words = normal(typed)
    holding = [option for option in spelled if f" {words} " in f" {option} "]
    guess = holding[0] if len(holding) == 1 else nearest(words, spelled)
    meant = f" Did you mean {quoted(spelled[guess], limit=100)}?" if guess else ""
    return f"{quoted(typed)} is not an option here.{meant}"


def choose(terminal: Terminal, title: str, choices: Sequence[Choice]) -> Choice | None:
    """Asks until something is chosen. `None` means that the player wants to go back."""
    _show(terminal, title, choices)
    while (choice := picked(choices, typed := terminal.ask())) is None:
        if normal(typed) == "back":
            break
        hint = f"{how_to_pick(choices)}, back or quit."
        if normal(typed) in reader_setting.SWITCHES:
            reader_setting.switch(terminal, reader_setting.SWITCHES[normal(typed)])
        elif normal(typed) in _HELP:
            _show(terminal, title, choices)
            terminal.say(reader_setting.offer(terminal))
        elif terminal.reader and not typed:
            _show(terminal, title, choices)
        elif typed:
            hint = f"{not_an_option(typed, (each.label for each in choices))} {hint}"
        terminal.say(hint, "hint")
    return choice


def typed_in(terminal: Terminal, title: str, read: Callable[[str], T]) -> T | None:
    """Asks for a line until `read` makes sense of it. `None` means going back."""
    terminal.say()
    terminal.say(title, "heading")
    while (words := normal(typed := terminal.ask())) != "back":
        if words in reader_setting.SWITCHES:
            reader_setting.switch(terminal, reader_setting.SWITCHES[words])
        elif words not in _HELP:
            try:
                return read(typed)
            except GameError as error:
                terminal.say(str(error), "bad")
        terminal.say(f"{title} Or type back or quit.", "hint")
    return None


def offered(
    terminal: Terminal, problem: str, refusal: Choice, remedies: Sequence[Choice]
) -> Choice | None:
    """The remedy that the player takes, or `None` for the refusal, going back or no answer."""
    try:
        # The harmless answer is first, since a script that types 1 has not read the question.
        choice = choose(terminal, problem, [refusal, *remedies])
    except EOFError:
        return None
    return None if choice is refusal else choice


def confirmed(terminal: Terminal, warning: str) -> bool:
    choice = choose(terminal, warning, [Choice("no", "No"), Choice("yes", "Yes")])
    return choice is not None and choice.id == "yes"


def retried(terminal: Terminal, attempt: Callable[[], T]) -> T:
    """Does something that saves, for as long as the disk refuses and the player wants to go on."""
    while True:
        try:
            return attempt()
        except SaveError as error:
            terminal.say(str(error), "bad")
            terminal.say("Press Enter to try again, or type quit.")
            try:
                terminal.ask()
            except EOFError:
                raise error from None


def _show(terminal: Terminal, title: str, choices: Sequence[Choice]) -> None:
    terminal.say()
    terminal.say(title, "heading")
    for number, choice in numbered(choices).items():
        stats = stats_in_words(choice.stats) if choice.stats else ""
        label = choice.label if choice.label.endswith((".", "!", "?")) else f"{choice.label}."
        terminal.say(" ".join(filter(None, (f"{number}.", label, choice.about, stats))))
