"""The `roguelike` command: it picks what to run, and turns errors into exit statuses."""

import errno
import gc
import os
import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import NoReturn

from roguelike.cli import characters, check, generate, history, play, preview, replay, simulate
from roguelike.cli.streams import abandon_output, prepare_streams
from roguelike.errors import GameError, OptionError
from roguelike.modes.registry import GAME_NAMES
from roguelike.storage.stopping import Stopped, stoppable
from roguelike.text.prose import nearest, printable, quoted

_COMMANDS = {
    "play": (play, "go straight into a game; whatever is not given is asked"),
    "characters": (characters, "list the saved characters"),
    "history": (history, "list the finished games"),
    "replay": (replay, "watch a finished game, or write it to a file to share"),
    "check": (check, "check map files, and report every problem with its line"),
    "preview": (preview, "show a whole map, with a winning route and its problems"),
    "generate": (generate, "write a random Dungeon Keep map that can always be won"),
    "simulate": (simulate, "let a bot play many games, and report how it fares"),
}
_BAD_DATA, _BAD_USAGE, _SIGNALLED, _INTERRUPTED = 1, 2, 128, 130
_LONGEST_ARGUMENT = 1000


class _Parser(ArgumentParser):
    def error(self, message: str) -> NoReturn:
        super().error(printable(message))


def main(argv: Sequence[str] | None = None) -> int:
    """Runs a command line and gives its exit status."""
    prepare_streams()
    _tune_process()
    try:
        with stoppable():
            try:
                return _run(list(sys.argv[1:] if argv is None else argv))
            finally:
                sys.stdout.flush()
    except GameError as error:
        _complain(str(error))
        return _BAD_USAGE if isinstance(error, OptionError) else _BAD_DATA
    except Stopped as stop:
        return _SIGNALLED + stop.number
    except KeyboardInterrupt:
        _complain("\nStopped.")
        return _INTERRUPTED
    except OSError as error:
        abandon_output()
        # A reader that has seen enough, such as `head`, is no failure. Windows calls it EINVAL.
        closed = (errno.EPIPE, errno.EINVAL) if os.name == "nt" else (errno.EPIPE,)
        if error.errno in closed and error.filename is None:
            return 0
        _complain(f"The system refused: {error}.")
        return _BAD_DATA


def _tune_process() -> None:
    # The game multiplies no matrices, so numpy need not start a thread for each core.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    # Play makes few cycles. Looking for them less often spares the start and the frames a pause.
    gc.set_threshold(50_000)


def _run(words: list[str]) -> int:
    for word in words:
        # Refused here, so that no later message repeats it whole.
        if len(word) > _LONGEST_ARGUMENT and not os.path.exists(word):  # noqa: PTH110
            raise OptionError(
                f"The argument {quoted(word)} has {len(word)} characters, "
                f"and the most is {_LONGEST_ARGUMENT}."
            )
    try:
        looks, others = _looks_parser().parse_known_args(words)
        if others and others[0] not in _COMMANDS and not others[0].startswith("-"):
            return _play_file(others, looks)
        arguments = _parser().parse_args(words)
    except SystemExit as stop:
        return int(stop.code or 0)
    if arguments.version:
        from importlib.metadata import version

        print(f"Three Doors {version('roguelike')}")
        return 0
    if arguments.command is None:
        return play.launch(None, arguments)
    return int(_COMMANDS[arguments.command][0].run(arguments))


def _looks_parser() -> ArgumentParser:
    """The options that may stand on either side of a map's name."""
    parser = _Parser(prog="roguelike", add_help=False, allow_abbrev=False)
    parser.add_argument("--text", action="store_true", help="play in text mode, without a window")
    play.add_tileset_option(parser)
    play.add_screen_reader(parser)
    return parser


def _parser() -> ArgumentParser:
    parser = _Parser(
        prog="roguelike",
        description="Three Doors: four dice roguelikes, every roll seen and every chance exact.",
        epilog="With no command it opens the title screen. Given only a map file, it plays it.",
        allow_abbrev=False,
        parents=[_looks_parser()],
    )
    parser.add_argument("--version", action="store_true", help="show the version and exit")
    commands = parser.add_subparsers(dest="command", metavar="COMMAND")
    for name, (module, about) in _COMMANDS.items():
        command = commands.add_parser(name, help=about, description=about, allow_abbrev=False)
        module.add_arguments(command)
    return parser


def _play_file(words: list[str], looks: Namespace) -> int:
    """Opens a map or a replay that is the only argument, as a file dropped on the exe is."""
    from roguelike.storage.replay import SUFFIX

    path = Path(words[0])
    if len(words) == 1 and path.suffix.lower() == SUFFIX:
        return replay.show(words[0], looks)
    if len(words) == 1 and (path.suffix or len(path.parts) > 1 or os.path.isfile(path)):  # noqa: PTH113
        from roguelike.ui.session.starting import request_for_map

        return play.launch(request_for_map(path), looks)
    if path.suffix:
        raise OptionError("Give one map at a time. For other options, use: roguelike play --map")
    guess = nearest(words[0], [*_COMMANDS, *(f"play {mode}" for mode in GAME_NAMES)])
    advice = f"Did you mean {quoted(guess)}?" if guess else "See: roguelike --help"
    raise OptionError(f"{quoted(words[0])} is neither a command nor a file. {advice}")


def _complain(text: str) -> None:
    with suppress(OSError):
        print(*map(printable, text.split("\n")), sep="\n", file=sys.stderr)
