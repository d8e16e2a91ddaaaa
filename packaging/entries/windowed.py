"""What ThreeDoors.exe runs. It has no console, so a failure goes to a message box and a log."""

import io
import multiprocessing
import sys
import tempfile
import time
import traceback
from collections.abc import Callable
from contextlib import redirect_stderr, redirect_stdout, suppress
from pathlib import Path

TITLE = "Three Doors"
LOG = "errors.log"

_BOX_LINES, _BOX_COLUMNS = 20, 200
_LARGEST_LOG = 1_000_000


def watched(play: Callable[[], int], show: Callable[[str], None]) -> int:
    """Plays and gives the exit status. On failure it logs and shows what a console would have."""
    said, details = io.StringIO(), ""
    try:
        with redirect_stdout(said), redirect_stderr(said):
            status = play()
    except Exception as error:
        status, details = 1, traceback.format_exc()
        said.write(f"{TITLE} has to close.\n\n{traceback.format_exception_only(error)[-1]}")
    text = said.getvalue().strip()
    if status:
        log = _logged(f"{text}\n{details}")
        where = f"The details are in {log}" if log else "No log could be written."
        show(f"{_shortened(text)}\n\n{where}")
    return status


def _shortened(text: str) -> str:
    """As much as leaves the box's button on the screen. A bad map can have hundreds of faults."""
    lines = [line[:_BOX_COLUMNS] for line in text.splitlines()]
    return "\n".join(lines[:_BOX_LINES] + ["..."] * (len(lines) > _BOX_LINES))


def _logged(text: str) -> Path | None:
    entry = f"--- {time.strftime('%Y-%m-%d %H:%M:%S')} {sys.argv}\n{text.strip()}\n\n"
    for place in (_beside_the_saves, _among_temporary_files):
        # Whatever failed may also be what finds the data folder, and the box must still appear.
        with suppress(Exception):
            log = place()
            log.parent.mkdir(parents=True, exist_ok=True)
            if log.exists() and log.stat().st_size > _LARGEST_LOG:
                log.replace(log.with_suffix(".old.log"))
            with log.open("a", encoding="utf-8", errors="backslashreplace") as file:
                file.write(entry)
            return log
    return None


def _beside_the_saves() -> Path:
    from roguelike.storage.home import home_folder

    return home_folder() / LOG


def _among_temporary_files() -> Path:
    return Path(tempfile.gettempdir()) / f"three-doors-{LOG}"


def _message_box(text: str) -> None:
    if sys.platform == "win32":
        # Windows' own box, since SDL may be the very thing that failed to load.
        import ctypes

        error_icon, in_front = 0x10, 0x10000
        ctypes.windll.user32.MessageBoxW(None, text, TITLE, error_icon | in_front)
    else:
        print(text, file=sys.stderr)
        from tcod.cffi import ffi, lib

        error_icon, words = 0x10, text.encode(errors="replace")
        lib.SDL_ShowSimpleMessageBox(error_icon, TITLE.encode(), words, ffi.NULL)


def _play() -> int:
    from roguelike.cli.main import main

    if needs_console(sys.argv[1:]):
        print("That needs a terminal. Use the program beside this one, named roguelike.")
        return 2
    return main()


def needs_console(words: list[str]) -> bool:
    """Whether the arguments ask for anything but a game in the window."""
    if {"--text", "--help", "-h"} & set(words):
        return True
    # A dropped file arrives as a whole path, so a bare word can only be a command or an option.
    return bool(words) and words[0] != "play" and words[0].lstrip("-").isalpha()


if __name__ == "__main__":
    multiprocessing.freeze_support()
    sys.exit(watched(_play, _message_box))
