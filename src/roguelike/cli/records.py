"""The commands that read the saves: `characters`, `history` and `replay`."""

import json
import os
import re
import stat
import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TYPE_CHECKING, TextIO

from roguelike.cli.play import add_display_options, terminal_for
from roguelike.errors import GameError
from roguelike.storage.output import write_new
from roguelike.text.prose import printable

if TYPE_CHECKING:
    from roguelike.storage.store import Store
    from roguelike.ui.session.watching import Watching

_CHARACTER_FIELDS = ("name", "hero", "treasure", "adventures", "best", "unfinished")
_GAME_FIELDS = ("id", "mode", "won", "treasure", "ranked", "rank", "name", "title", "has_replay")


def add_characters_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print a list, one object a character")


def run_characters(arguments: Namespace) -> int:
    from roguelike.ui.session.wording import character_facts

    with _opened_store(arguments.json) as store:
        characters = store.characters()
    if arguments.json:
        records = [{key: getattr(each, key) for key in _CHARACTER_FIELDS} for each in characters]
        print(json.dumps(records))
    elif characters:
        for each in characters:
            print(f"{each.name} the {each.hero}. {character_facts(each)}")
    else:
        print("There are no characters yet. Make one with: roguelike play run")
    return 0


def add_history_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print a list, one object a game")


def run_history(arguments: Namespace) -> int:
    from roguelike.ui.session import wording

    with _opened_store(arguments.json) as store:
        games = store.finished_games()
    if arguments.json:
        records = [
            {key: getattr(game, key) for key in _GAME_FIELDS}
            | {
                "seed": int(game.seed) if game.seed.removeprefix("-").isdecimal() else None,
                "hero": game.hero or None,
                "ended": game.ended.astimezone().isoformat(timespec="seconds"),
            }
            for game in games
        ]
        print(json.dumps(records))
        return 0
    for game in games:
        print(
            f"{game.id}. {wording.finished_game_label(game)}. {wording.finished_game_facts(game)}"
        )
    print("To watch one: roguelike replay NUMBER" if games else wording.NO_HISTORY)
    return 0


def add_replay_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("replay", metavar="ID_OR_FILE", help="a number from `roguelike history`, or a replay file")
    add_display_options(parser)
    add("--output", type=Path, metavar="FILE", help="write the replay to this file instead")
    add("--force", action="store_true", help="replace FILE if it exists")


def run_replay(arguments: Namespace) -> int:
    if arguments.output is None:
        return watch_replay(arguments.replay, arguments)
    replay, data = _opened_replay(arguments.replay)
    # A replay that cannot be watched to its end should not be shared.
    replay.seek(replay.length)
    if replay.fault:
        raise GameError(replay.fault)
    write_new(data, arguments.output, arguments.force)
    print(f"Wrote {printable(str(arguments.output))}.")
    return 0


def watch_replay(given: str, display: Namespace) -> int:
    """Opens a front end on the replay with this number or path."""
    replay, _ = _opened_replay(given)
    if terminal := terminal_for(display):
        from roguelike.ui.text.replay import watch

        with suppress(EOFError):
            watch(terminal, replay)
        if replay.fault:
            raise GameError(replay.fault)
        return 0
    from roguelike.ui.window.launch import run_window

    return run_window(replay, display.tileset)


def _opened_replay(given: str) -> tuple["Watching", bytes]:
    from roguelike.ui.session.replay import replay_bytes, stored_replay
    from roguelike.ui.session.watching import Watching

    if not re.fullmatch(r"[0-9]{1,18}", given):
        data = replay_bytes(Path(given))
    else:
        with _opened_store() as store:
            data = stored_replay(store, int(given))
    return Watching(data), data


@contextmanager
def _opened_store(is_for_a_program: bool = False) -> Iterator["Store"]:
    """Opens the saves and prints their notices. Those count as seen if a person can read them."""
    from roguelike.storage.store import Store

    with Store.open() as store:
        try:
            yield store
        finally:
            for notice in store.take_notices():
                print(notice, file=sys.stderr, flush=True)
        if not _is_discarded(sys.stderr) and (sys.stderr.isatty() or not is_for_a_program):
            store.mark_notices_seen()


def _is_discarded(stream: TextIO) -> bool:
    """Whether it goes to a device that is no terminal. Windows' NUL passes `isatty`."""
    is_device = False
    with suppress(OSError):
        is_device = stat.S_ISCHR(os.fstat(stream.fileno()).st_mode)
        os.get_terminal_size(stream.fileno())
        return False
    return is_device
