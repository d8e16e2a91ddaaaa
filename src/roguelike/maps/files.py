"""Reads a map file as text, with a clear error for anything that is not a readable text file."""

import os
import stat
from itertools import islice
from pathlib import Path

from roguelike.maps.problems import UnreadableError
from roguelike.text.decoding import decoded
from roguelike.text.prose import misspelled, quoted

MOST_BYTES = 4 * 1024 * 1024
SAVE_FROM_TILED = "In Tiled, use File > Save As, and choose TMX or JSON."
SAVE_AGAIN = "Open the map in Tiled and save it again."
COPY_AGAIN = "Copy the whole file again, or save it again from Tiled."


def read_text(path: Path) -> str:
    """The text of a file of at most `MOST_BYTES`, with every line ending as a newline."""
    text = decoded(_read_bytes(path))
    if "\0" in text:
        raise not_a_map()
    # Old Windows tools end a file with Ctrl+Z.
    return text.replace("\r\n", "\n").replace("\r", "\n").removesuffix("\x1a")


def not_a_map() -> UnreadableError:
    return UnreadableError(
        "this is not a map: it is not plain text, or it is damaged",
        "Save the map as plain text in UTF-8, or from Tiled as TMX or JSON.",
    )


def _read_bytes(path: Path) -> bytes:
    try:
        mode = path.stat().st_mode
        if stat.S_ISDIR(mode):
            raise UnreadableError("this is a folder, not a file", "Name a map file inside it.")
        # Opening a pipe can wait for ever, and a device can go on for ever.
        if not stat.S_ISREG(mode):
            raise UnreadableError(
                "this is a device or a pipe, not a file", "Save the map to a file, and name that."
            )
        with open(path, "rb", opener=_without_waiting) as file:
            data = file.read(MOST_BYTES + 1) or b""
    except (FileNotFoundError, NotADirectoryError):
        raise UnreadableError("there is no such file", _similar_name(path)) from None
    except (OSError, ValueError) as error:
        cause = getattr(error, "strerror", None) or "its name is not valid"
        raise UnreadableError(
            f"the file cannot be read: {cause}", "Check its name, and that you may open it."
        ) from None
    if len(data) > MOST_BYTES:
        raise UnreadableError(
            "the file is larger than the limit of 4 MB",
            "Make sure that it is a map. The largest map takes under 1 MB as text.",
        )
    return data


def _without_waiting(path: str, flags: int) -> int:
    """Opens a file without blocking. Some system files look ordinary, yet block a reader."""
    return os.open(path, flags | getattr(os, "O_NONBLOCK", 0))


def _similar_name(path: Path) -> str:
    """A suggestion for a missing file: a similar name in the same folder, if there is one."""
    try:
        names = [each.name for each in islice(path.parent.iterdir(), 2000)]
    except OSError:
        return "Check the name of its folder."
    # Compare without extensions, which would make all maps look alike.
    stems = {name.partition(".")[0].casefold(): name for name in sorted(names, reverse=True)}
    meant = stems.get(misspelled(path.name.partition(".")[0].casefold(), stems) or ".")
    return f"Did you mean {quoted(meant, 80)}?" if meant else "Check its name and its folder."
