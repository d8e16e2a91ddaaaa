"""Gets a map's text from disk, and says what is wrong with files that hold none."""

import codecs
import os
import re
import stat
from itertools import islice
from pathlib import Path

from roguelike.maps.problems import UnreadableError
from roguelike.prose import nearest, quoted

MOST_BYTES = 4 * 1024 * 1024
SAVE_FROM_TILED = "In Tiled, use File > Save As, and choose TMX or JSON."

_SAVE_AS_TEXT = "Save the map as plain text (in Notepad, or as .txt), or from Tiled as TMX or JSON."
_SIGNATURES = {
    b"\x89PNG": "a PNG picture",
    b"\xff\xd8\xff": "a JPEG picture",
    b"GIF87a": "a GIF picture",
    b"GIF89a": "a GIF picture",
    b"\x1f\x8b": "a gzip archive",
    b"%PDF-": "a PDF document",
    b"PK\x03\x04": "a Word document, a spreadsheet or a zip archive",
    b"\xd0\xcf\x11\xe0": "a Word or Excel document",
    b"{\\rtf": "a rich text (RTF) document",
}
_CONTROL = re.compile(r"[\x00-\x08\x0e-\x1f]")
_GLANCE = 4096
# UTF-32 comes first, as its little-endian mark begins with UTF-16's.
_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
    codecs.BOM_UTF8: "utf-8-sig",
}


def read_text(path: Path) -> str:
    """The text of a file of at most `MOST_BYTES`, with every line ending as a newline."""
    data = _read_bytes(path)
    for signature, what in _SIGNATURES.items():
        if data.startswith(signature):
            raise UnreadableError(f"this is {what}, not plain text", _SAVE_AS_TEXT)
    text = _decoded(data)
    if "\0" in text and len(_CONTROL.findall(text[:_GLANCE])) > len(text[:_GLANCE]) // 20:
        raise UnreadableError("this is binary data, such as a picture, not text", _SAVE_AS_TEXT)
    # Old Windows tools end a file with Ctrl+Z.
    return text.replace("\r\n", "\n").replace("\r", "\n").removesuffix("\x1a")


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
    """Some system files look ordinary, yet block whoever reads them."""
    return os.open(path, flags | getattr(os, "O_NONBLOCK", 0))


def _similar_name(path: Path) -> str:
    try:
        names = [each.name for each in islice(path.parent.iterdir(), 2000)]
    except OSError:
        return "Check the name of its folder."
    meant = nearest(path.name, names)
    return f"Did you mean {quoted(meant, 80)}?" if meant else "Check its name and its folder."


def _decoded(data: bytes) -> str:
    marked = next((name for mark, name in _MARKS.items() if data.startswith(mark)), None)
    try:
        return data.decode(marked or _unmarked_encoding(data))
    except UnicodeDecodeError as error:
        if marked:
            raise UnreadableError(
                f"the text is damaged or cut off at byte {error.start}",
                "Open it in an editor and save it again as UTF-8.",
            ) from None
    return data.decode("cp1252", errors="replace")


def _unmarked_encoding(data: bytes) -> str:
    """In UTF-16, plain letters put a zero in every other byte, and next to none in the rest."""
    even, odd = data[0::2].count(0), data[1::2].count(0)
    if max(even, odd) > len(data) // 4 and min(even, odd) <= len(data) // 8:
        return "utf-16-be" if even > odd else "utf-16-le"
    return "utf-8"
