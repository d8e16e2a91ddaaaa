"""Asking the player: menus, typed answers, and whether to try a failed save again.

A menu takes an entry's number or its words. `back`, `quit`, `help` and the screen-reader
switches work at every question.
"""

import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from functools import partial
from typing import Any, TypeVar

from roguelike.errors import GameError
from roguelike.modes.base.request import Choice
from roguelike.storage.errors import SaveError
from roguelike.storage.settings import load_settings, save_settings
from roguelike.storage.store import Store
from roguelike.text.prose import listed, nearest, quoted
from roguelike.ui.session.help import stats_in_words
from roguelike.ui.text.terminal import Terminal

T = TypeVar("T")
_HELP = {"help", "?"}
_MOST_LISTED = 6
READER_SWITCHES = {"screen reader": True, "screen reader on": True, "screen reader off": False}
"""What can be typed at any menu, and the setting that it asks for."""


def choose(
    terminal: Terminal,
    title: str,
    choices: Sequence[Choice],
    unnumbered: Sequence[Choice] = (),
) -> Choice | None:
    """Shows a menu and asks until something is chosen. Returns `None` if the player goes back.

    The `unnumbered` choices are listed last, and are picked by typing their ids.
    """
    show = partial(_show, terminal, title, choices, unnumbered)
    show()
    while (words := normal(typed := terminal.ask())) != "back":
        hint = _how_to_pick(choices)
        if words in READER_SWITCHES:
            switch_reader(terminal, READER_SWITCHES[words])
        elif words in _HELP:
            show()
            terminal.say(reader_offer(terminal))
        elif words and (named := [each for each in unnumbered if each.id.startswith(words)]):
            return named[0]
        elif len(meant := choices_meant(choices, typed)) == 1:
            return meant[0]
        elif meant:
            hint = _which_of(typed, meant, choices)
        elif typed:
            hint = f"{not_an_option(typed, (each.label for each in choices))} {hint}"
        elif terminal.reader:
            show()
        terminal.say(hint, "hint")
    return None


def choices_meant(choices: Sequence[Choice], typed: str) -> list[Choice]:
    """The choices that an answer fits best. More than one means that it is ambiguous.

    The best fit is a choice's number, then its id, then its whole label or name, then part of
    its label. The last word of that part may be cut short.
    """
    if choice := _numbered(choices).get(typed.removesuffix(".")):
        return [choice]
    if not (answer := normal(typed)):
        return []
    by_id = [choice for choice in choices if answer == normal(choice.id)]
    by_name = [c for c in choices if answer in (normal(c.label), normal(c.name))]
    if by_id or by_name:
        return by_id or by_name
    words = _words_of(answer)
    # A mistyped number must not pick an entry that happens to have it in its label.
    if not words or words.isdecimal():
        return []
    labels = [(choice, f" {_words_of(choice.label)} ") for choice in choices]
    for part in (f" {words} ", f" {words}"):
        at_start = [c for c, label in labels if label.startswith((part, f" the{part}"))]
        if found := at_start or [c for c, label in labels if part in label]:
            return found
    return []


def _words_of(text: str) -> str:
    """Normalised text without its punctuation."""
    return " ".join(re.findall(r"\w+", re.sub(r"['\u2019]", "", normal(text))))


def _numbered(choices: Sequence[Choice]) -> dict[str, Choice]:
    # Where the choices are themselves numbers, 4 must mean 4 and not the fourth.
    if all(choice.id.isdecimal() for choice in choices):
        return {choice.id: choice for choice in choices}
    return {str(number): choice for number, choice in enumerate(choices, 1)}


def _show(
    terminal: Terminal, title: str, choices: Sequence[Choice], unnumbered: Sequence[Choice]
) -> None:
    terminal.say()
    terminal.say(title, "heading")
    for number, choice in _numbered(choices).items():
        stats = stats_in_words(choice.stats) if choice.stats else ""
        label = choice.label if choice.label.endswith((".", "!", "?")) else f"{choice.label}."
        terminal.say(" ".join(filter(None, (f"{number}.", label, choice.about, stats))))
    terminal.say_all(f"{choice.label}. {choice.about}" for choice in unnumbered)


def _how_to_pick(choices: Sequence[Choice]) -> str:
    first, *others = _numbered(choices)
    number = f"a number from {first} to {others[-1]}" if others else first
    return f"Type {number}, an entry's words, back or quit."


def _which_of(typed: str, meant: Sequence[Choice], choices: Sequence[Choice]) -> str:
    """The reply to an ambiguous answer. It gives the numbers, since two labels may be the same."""
    entries = [
        f"{n} for {quoted(c.label, 100)}" for n, c in _numbered(choices).items() if c in meant
    ]
    if len(entries) > _MOST_LISTED:
        return f"{quoted(typed)} fits {len(entries)} entries. Type more of the words, or a number."
    return f"{quoted(typed)} fits more than one entry. Type {listed(entries, 'or')}."


def typed_in(terminal: Terminal, title: str, read: Callable[[str], T]) -> T | None:
    """Asks for a line until `read` raises no `GameError`. Returns `None` on going back."""
    terminal.say()
    terminal.say(title, "heading")
    while (words := normal(typed := terminal.ask())) != "back":
        if words in READER_SWITCHES:
            switch_reader(terminal, READER_SWITCHES[words])
        elif words not in _HELP:
            try:
                return read(typed)
            except GameError as error:
                terminal.say(str(error), "bad")
        terminal.say(f"{title} Or type back or quit.", "hint")
    return None


def confirmed(terminal: Terminal, warning: str) -> bool:
    choice = choose(terminal, warning, [Choice("no", "No"), Choice("yes", "Yes")])
    return choice is not None and choice.id == "yes"


def show_notices(terminal: Terminal, store: Store) -> None:
    """Says what the saves have to tell. It counts as seen once the player has typed a line."""
    if notices := store.take_notices():
        terminal.say_all(notices, "bad")
        terminal.on_next_line = store.mark_notices_seen


def retried(terminal: Terminal, attempt: Callable[[], T]) -> T:
    """Calls something that saves, and offers to try again after each `SaveError`."""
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


def normal(typed: str) -> str:
    """Normalises a typed line, so that case, spacing and hyphens do not matter."""
    return " ".join(typed.casefold().replace("-", " ").replace("_", " ").split())


def not_an_option(typed: str, options: Iterable[str]) -> str:
    """The reply to a line that means nothing here, with the option that it is most like."""
    spelled = {normal(option): option for option in options}
    words = normal(typed)
    holding = [option for option in spelled if f" {words} " in f" {option} "]
    guess = holding[0] if len(holding) == 1 else nearest(words, spelled)
    meant = f" Did you mean {quoted(spelled[guess], limit=100)}?" if guess else ""
    return f"{quoted(typed)} is not an option here.{meant}"


def reader_offer(terminal: Terminal) -> str:
    """The line of help that says how to switch the screen-reader setting."""
    if terminal.reader:
        return "Type screen reader off for ordinary text."
    return "With a screen reader, type screen reader on: fewer words, and steady numbers."


def switch_reader(terminal: Terminal, on: bool) -> None:
    """Changes the screen-reader setting now, and saves it for later starts."""
    terminal.reader = on
    terminal.say(f"The screen-reader setting is {'on' if on else 'off'}.")
    terminal.say_all(save_reader_setting(on), "bad")


def save_reader_setting(on: bool) -> list[str]:
    return change_settings("The screen-reader setting holds only until you quit.", screen_reader=on)


def change_settings(if_unsaved: str, **changes: Any) -> list[str]:
    """Saves changes to the settings, and returns a notice for each thing that went wrong.

    The file is read again first, because a window may have changed the other settings.
    """
    settings, notice = load_settings()
    notices = [notice] if notice else []
    if (changed := replace(settings, **changes)) != settings:
        try:
            save_settings(changed)
        except SaveError as error:
            notices.append(f"{if_unsaved} {error}")
    return notices
