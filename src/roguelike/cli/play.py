"""The `play` command, and the choice between the window and text mode."""

import sys
from argparse import SUPPRESS, ArgumentParser, BooleanOptionalAction, Namespace
from functools import partial
from typing import TYPE_CHECKING

from roguelike.cli.options import add_game_options, game_options
from roguelike.modes.registry import guide_of
from roguelike.text.names import checked_name
from roguelike.text.prose import listed

if TYPE_CHECKING:
    from roguelike.modes.base.request import Request
    from roguelike.ui.text.terminal import Terminal


def add_arguments(parser: ArgumentParser) -> None:
    add_game_options(parser)
    add_display_options(parser)
    parser.add_argument(
        "--resume",
        action="store_true",
        help="continue the latest unfinished game of this kind, and of --name if that is given",
    )


def add_display_options(parser: ArgumentParser, default: str | None = SUPPRESS) -> None:
    """Adds the options that choose the front end.

    A command gives them no default, which would overwrite one that was typed before the command.
    """
    add = partial(parser.add_argument, default=default)
    add("--text", action="store_true", help="use text mode, without a window")
    add(
        "--tileset",
        metavar="NAME_OR_PATH",
        help="draw the window with pixel, glyphs, a code page 437 PNG or a folder of tiles",
    )
    add(
        "--screen-reader",
        action=BooleanOptionalAction,
        help="play in text mode, worded for a screen reader, now and from now on; or stop that",
    )


def run(arguments: Namespace) -> int:
    from roguelike.modes.base.request import Request
    from roguelike.ui.session.starting import checked

    options = game_options(arguments)
    if arguments.resume:
        _note_unused(options.keys() - {"name"}, "a resumed game keeps what it began with")
        name = checked_name(options["name"]) if "name" in options else None
        request = Request.of(arguments.mode, name=name, resume=True)
        return launch(request, arguments)
    request = checked(Request.of(arguments.mode, **options))
    if request.layout is not None:
        settled = guide_of(request.mode).settled_by(request.layout)
        _note_unused(options.keys() & settled, "the map settles that")
    return launch(request, arguments)


def _note_unused(options: set[str], reason: str) -> None:
    if options:
        unused = listed(f"--{option}" for option in sorted(options))
        print(f"Not using {unused}: {reason}.", file=sys.stderr)


def launch(request: "Request | None", display: Namespace) -> int:
    """Opens a front end on a game, or with no request on its home screen."""
    if terminal := terminal_for(display):
        from roguelike.ui.text.home import run_text

        run_text(terminal, request)
        return 0
    from roguelike.ui.window.launch import run_window

    return run_window(request, display.tileset)


def terminal_for(display: Namespace) -> "Terminal | None":
    """The terminal, if the flags or the settings ask for text mode and not the window."""
    reader = _uses_screen_reader(display.screen_reader)
    # A program that was started without a console has only its window to show.
    if not (display.text or display.screen_reader or (reader and sys.__stdout__)):
        return None
    if display.tileset is not None:
        _note_unused({"tileset"}, "text mode has no tiles")
    from roguelike.ui.text.terminal import Terminal

    terminal = Terminal.standard()
    terminal.reader = reader
    return terminal


def _uses_screen_reader(flag: bool | None) -> bool:
    """Saves and returns the flag. Without a flag, returns the saved setting."""
    if flag is None:
        from roguelike.storage.settings import peek_settings

        return peek_settings().screen_reader
    from roguelike.ui.text.menu import save_reader_setting

    for notice in save_reader_setting(flag):
        print(notice, file=sys.stderr)
    return flag
