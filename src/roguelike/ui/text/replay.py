"""A replay in text mode: a step at a time in either direction, or playing by itself."""

from roguelike.text.prose import counted, percent
from roguelike.ui.session.watching import Watching
from roguelike.ui.session.wording import GAME_TITLES, setting_of
from roguelike.ui.text import scene
from roguelike.ui.text.menu import normal
from roguelike.ui.text.narrator import show_lines
from roguelike.ui.text.terminal import QuitError, Terminal

_PACE = 0.8
_COMMANDS = (
    "Press Enter for the next action. Or type previous, play, start, end, "
    "an action's number, look, back or quit."
)


def watch(terminal: Terminal, replay: Watching) -> None:
    """Follows the viewer's commands. When piped input ends, it prints the rest of the game."""
    view = replay.view()
    terminal.say()
    terminal.say(
        f"A replay of {GAME_TITLES[view.mode]}: {setting_of(view)}, seed {view.seed}.", "heading"
    )
    show_lines(terminal, replay.latest)
    terminal.say_all(scene.sheet_in_words(view))
    terminal.say(f"It has {counted(replay.length, 'action')}. {_COMMANDS}")
    if replay.fault:
        terminal.say(f"{replay.fault} It is shown as far as it goes.", "bad")
    try:
        while (words := normal(terminal.ask())) != "back":
            _follow(terminal, replay, words)
    except QuitError:
        raise
    except EOFError:
        while replay.coming and not terminal.live:
            _step(terminal, replay)
        raise


def _follow(terminal: Terminal, replay: Watching, words: str) -> None:
    if words in ("", "next", "n", "play") and not replay.coming:
        terminal.say("The game is over. Type start, previous or back.", "hint")
    elif words in ("", "next", "n"):
        _step(terminal, replay)
    elif words == "play":
        terminal.say("Press Enter to pause." if terminal.live else "", "hint")
        while replay.coming and not (terminal.live and terminal.pause(_PACE) is not None):
            _step(terminal, replay)
    elif words in ("previous", "p"):
        _go_to(terminal, replay, replay.position - 1)
    elif words in ("start", "end"):
        _go_to(terminal, replay, 0 if words == "start" else replay.length)
    elif words.isdecimal() and 0 <= int(words) <= replay.length:
        _go_to(terminal, replay, int(words))
    elif words.isdecimal():
        terminal.say(f"The actions go from 1 to {replay.length}.", "hint")
    elif words in ("look", "l"):
        _look(terminal, replay)
    else:
        terminal.say(_COMMANDS, "hint")


def _go_to(terminal: Terminal, replay: Watching, position: int) -> None:
    """Shows the action of that number again, or the start for 0."""
    if replay.rewind_to(position):
        _step(terminal, replay)
    else:
        terminal.say("This is the start.", "heading")
        _look(terminal, replay)


def _step(terminal: Terminal, replay: Watching) -> None:
    player, action = replay.view().player, replay.coming
    if action is None:
        return
    before = replay.position
    replay.forward()
    if replay.position == before:
        terminal.say(replay.fault, "bad")
        return
    chance = "" if action.chance is None else f", {percent(action.chance)} chance"
    chosen = f"{player}: {action.label.rstrip('.')}{chance}."
    terminal.say()
    terminal.say(f"Action {replay.position} of {replay.length}. {chosen}", "heading")
    show_lines(terminal, replay.latest, with_dice=not terminal.reader)
    if (outcome := replay.outcome) and (revealed := replay.revealed()):
        terminal.say()
        terminal.say_all(filter(None, (outcome.epilogue, *outcome.summary, revealed.summary)))
    if replay.coming is None and replay.fault:
        terminal.say(replay.fault, "bad")


def _look(terminal: Terminal, replay: Watching) -> None:
    view = replay.view()
    terminal.say(scene.status_in_words(view))
    terminal.say_all(scene.room_in_words(view))
    terminal.say_all(scene.stakes_in_words(view))
