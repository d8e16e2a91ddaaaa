"""Watch a finished game, or write it to a file to share."""

import re
from argparse import SUPPRESS, ArgumentParser, Namespace
from contextlib import suppress
from pathlib import Path

from roguelike.cli.play import add_screen_reader, add_tileset_option, terminal_for
from roguelike.storage.output import write_new
from roguelike.text.prose import printable


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("replay", metavar="ID_OR_FILE", help="a number from `roguelike history`, or a replay file")
    add("--text", action="store_true", default=SUPPRESS, help="watch in text mode")
    add_screen_reader(parser, default=SUPPRESS)
    add_tileset_option(parser, default=SUPPRESS)
    add("--output", type=Path, metavar="FILE", help="write the replay to this file instead")
    add("--force", action="store_true", help="replace FILE if it exists")


def run(arguments: Namespace) -> int:
    if arguments.output is None:
        return show(arguments.replay, arguments)
    from roguelike.ui.session.watching import Watching

    data = _replay(arguments.replay)
    # Played through first, so that nobody is sent a damaged one.
    Watching(data)
    write_new(data, arguments.output, arguments.force)
    print(f"Wrote {printable(str(arguments.output))}.")
    return 0


def show(given: str, looks: Namespace) -> int:
    """Opens a front end on the replay with this number or path."""
    from roguelike.ui.session.watching import Watching

    replay = Watching(_replay(given))
    if terminal := terminal_for(looks):
        from roguelike.ui.text.replay import watch

        with suppress(EOFError):
            watch(terminal, replay)
        return 0
    from roguelike.ui.window.launch import run_window

    return run_window(replay, looks.tileset)


def _replay(given: str) -> bytes:
    from roguelike.cli.saves import opened_store
    from roguelike.storage.replay import replay_bytes

    if not re.fullmatch(r"[0-9]{1,18}", given):
        return replay_bytes(Path(given))
    with opened_store() as store:
        return store.replay(int(given))
