"""The `roguelike` command: it picks what to run, and turns errors into exit statuses."""

import errno
import gc
import io
import os
import signal
import sys
import threading
from argparse import ArgumentParser, Namespace
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import NamedTuple, NoReturn

from roguelike import __version__
from roguelike.cli import maps, play, records, simulate
from roguelike.errors import GameError, OptionError
from roguelike.modes.registry import GAME_NAMES
from roguelike.text.prose import nearest, printable, quoted


class _Command(NamedTuple):
    about: str
    add_arguments: Callable[[ArgumentParser], None]
    run: Callable[[Namespace], int]


_COMMANDS = {
    "play": _Command(
        "go straight into a game; whatever is not given is asked", play.add_arguments, play.run
    ),
    "characters": _Command(
        "list the saved characters", records.add_characters_arguments, records.run_characters
    ),
    "history": _Command(
        "list the finished games", records.add_history_arguments, records.run_history
    ),
    "replay": _Command(
        "watch a finished game, or write it to a file to share",
        records.add_replay_arguments,
        records.run_replay,
    ),
    "check": _Command(
        "check map files, and report every problem with its line",
        maps.add_check_arguments,
        maps.run_check,
    ),
    "preview": _Command(
        "show a whole map, with a winning route and its problems",
        maps.add_preview_arguments,
        maps.run_preview,
    ),
    "generate": _Command(
        "write a random Dungeon Keep map that can always be won",
        maps.add_generate_arguments,
        maps.run_generate,
    ),
    "picture": _Command(
        "print a PNG as an entry for a map's [[pictures]]",
        maps.add_picture_arguments,
        maps.run_picture,
    ),
    "simulate": _Command(
        "let a bot play many games, and report how it fares", simulate.add_arguments, simulate.run
    ),
}
_BAD_DATA, _BAD_USAGE, _SIGNALLED, _INTERRUPTED = 1, 2, 128, 130
_LONGEST_ARGUMENT = 1000


class _Parser(ArgumentParser):
    def error(self, message: str) -> NoReturn:
        super().error(printable(message))


def main(argv: Sequence[str] | None = None) -> int:
    """Runs a command line and returns its exit status."""
    _prepare_streams()
    _tune_process()
    try:
        with _ending_on_signals():
            try:
                return _run(list(sys.argv[1:] if argv is None else argv))
            finally:
                sys.stdout.flush()
    except GameError as error:
        _complain(str(error))
        return _BAD_USAGE if isinstance(error, OptionError) else _BAD_DATA
    except KeyboardInterrupt:
        _complain("\nStopped.")
        return _INTERRUPTED
    except OSError as error:
        _abandon_output()
        # A reader that has seen enough, such as `head`, is no failure. Windows calls it EINVAL.
        closed = (errno.EPIPE, errno.EINVAL) if os.name == "nt" else (errno.EPIPE,)
        if error.errno in closed and error.filename is None:
            return 0
        _complain(f"The system refused: {error}.")
        return _BAD_DATA


@contextmanager
def _ending_on_signals() -> Iterator[None]:
    """On SIGHUP or SIGTERM, exits at once with a shell's status for it. Nothing needs saving."""
    with ExitStack() as undo:
        if os.name != "nt" and threading.current_thread() is threading.main_thread():
            for number in (signal.SIGHUP, signal.SIGTERM):
                # A signal that is already ignored, as under `nohup`, stays ignored.
                if signal.getsignal(number) == signal.SIG_DFL:
                    undo.callback(signal.signal, number, signal.SIG_DFL)
                    signal.signal(number, lambda number, _: os._exit(_SIGNALLED + number))
        yield


def _tune_process() -> None:
    # The game multiplies no matrices, so numpy need not start a thread for each core.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    # The game makes few reference cycles, and collecting them less often avoids pauses.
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
        display, others = _display_parser().parse_known_args(words)
        if others and others[0] not in _COMMANDS and not others[0].startswith("-"):
            return _play_file(others, display)
        arguments = _parser().parse_args(words)
    except SystemExit as stop:
        return int(stop.code or 0)
    if arguments.version:
        print(f"Three Doors {__version__}")
        return 0
    if arguments.command is None:
        return play.launch(None, arguments)
    return _COMMANDS[arguments.command].run(arguments)


def _display_parser() -> ArgumentParser:
    """The options that choose the front end. They may come before or after a file's name."""
    parser = _Parser(prog="roguelike", add_help=False, allow_abbrev=False)
    play.add_display_options(parser, default=None)
    return parser


def _parser() -> ArgumentParser:
    parser = _Parser(
        prog="roguelike",
        description="Three Doors: four dice roguelikes, every roll seen and every chance exact.",
        epilog="With no command it opens the title screen. Given only a map file, it plays it.",
        allow_abbrev=False,
        parents=[_display_parser()],
    )
    parser.add_argument("--version", action="store_true", help="show the version and exit")
    commands = parser.add_subparsers(dest="command", metavar="COMMAND")
    for name, (about, add_arguments, _) in _COMMANDS.items():
        command = commands.add_parser(name, help=about, description=about, allow_abbrev=False)
        add_arguments(command)
    return parser


def _play_file(words: list[str], display: Namespace) -> int:
    """Opens a map or a replay that is the only argument, as a file dropped on the exe is."""
    from roguelike.storage.records import REPLAY_SUFFIX

    path = Path(words[0])
    if len(words) == 1 and path.suffix.lower() == REPLAY_SUFFIX:
        return records.watch_replay(words[0], display)
    if len(words) == 1 and (path.suffix or len(path.parts) > 1 or os.path.isfile(path)):  # noqa: PTH113
        from roguelike.ui.session.starting import request_for_map

        return play.launch(request_for_map(path), display)
    if path.suffix:
        raise OptionError("Give one map at a time. For other options, use: roguelike play --map")
    guess = nearest(words[0], [*_COMMANDS, *(f"play {mode}" for mode in GAME_NAMES)])
    advice = f"Did you mean {quoted(guess)}?" if guess else "See: roguelike --help"
    raise OptionError(f"{quoted(words[0])} is neither a command nor a file. {advice}")


def _complain(text: str) -> None:
    with suppress(OSError):
        print(*map(printable, text.split("\n")), sep="\n", file=sys.stderr)


def _prepare_streams() -> None:
    """Replaces missing standard streams, and lets the streams carry names in any script."""
    for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        if getattr(sys, name) is None:
            setattr(sys, name, Path(os.devnull).open(mode, encoding="utf-8"))  # noqa: SIM115
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # Windows would give a pipe its old code page, which lacks most of the world's letters.
            may_choose = not stream.isatty() and not os.environ.get("PYTHONIOENCODING")
            stream.reconfigure(encoding="utf-8" if may_choose else None, errors="backslashreplace")


def _abandon_output() -> None:
    """Drops what could not be written, or Python would fail on it once more as it exits."""
    with suppress(OSError, ValueError):
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
