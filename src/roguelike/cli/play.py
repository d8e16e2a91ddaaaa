"""Go straight into a game. Whatever is not given is asked."""

import sys
from argparse import SUPPRESS, ArgumentParser, Namespace
from typing import TYPE_CHECKING

from roguelike.cli.options import add_game_options, game_options
from roguelike.modes.registry import guide_of
from roguelike.names import checked_name
from roguelike.prose import listed

if TYPE_CHECKING:
    from roguelike.modes.base.request import Request


def add_arguments(parser: ArgumentParser) -> None:
    add_game_options(parser)
    # With no default of its own, it leaves a --text from before the command as it is.
    parser.add_argument("--text", action="store_true", default=SUPPRESS, help="play in text mode")
    add_tileset_option(parser, default=SUPPRESS)
    parser.add_argument(
        "--resume",
        action="store_true",
        help="continue the latest unfinished game of this kind, and of --name if that is given",
    )


def add_tileset_option(parser: ArgumentParser, default: str | None = None) -> None:
    parser.add_argument(
        "--tileset",
        metavar="NAME_OR_PATH",
        default=default,
        help="draw the window with pixel, glyphs, a code page 437 PNG or a folder of tiles",
    )


def run(arguments: Namespace) -> int:
    from roguelike.modes.base.request import Request
    from roguelike.ui.request import checked

    options = game_options(arguments)
    if arguments.resume:
        _note_unused(options.keys() - {"name"}, "a resumed game keeps what it began with")
        name = checked_name(options["name"]) if "name" in options else None
        request = Request.of(arguments.mode, name=name, resume=True)
        return launch(request, arguments.text, arguments.tileset)
    request = checked(Request.of(arguments.mode, **options))
    if request.layout is not None:
        settled = guide_of(request.mode).settled_by(request.layout)
        _note_unused(options.keys() & settled, "the map settles that")
    return launch(request, arguments.text, arguments.tileset)


def _note_unused(options: set[str], reason: str) -> None:
    if options:
        unused = listed(f"--{option}" for option in sorted(options))
        print(f"Not using {unused}: {reason}.", file=sys.stderr)


def launch(request: "Request | None", in_text: bool, tileset: str | None) -> int:
    """Opens a front end on a game, or with no request on its home screen."""
    if not in_text:
        from roguelike.ui.window.launch import run_window

        return run_window(request, tileset)
    if tileset is not None:
        _note_unused({"tileset"}, "text mode has no tiles")
    from roguelike.ui.text.launch import run_text
    from roguelike.ui.text.terminal import Terminal

    run_text(Terminal.standard(), request)
    return 0
