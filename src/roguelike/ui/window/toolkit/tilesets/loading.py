"""Finds a tileset by its name or path, reads a player's own, and says what is wrong with it."""

import json
from contextlib import suppress
from difflib import get_close_matches
from pathlib import Path

import numpy as np

from roguelike.errors import GameError
from roguelike.storage.home import home_folder, typed_path
from roguelike.storage.images import MAGENTA, BadFileError, check_file, read_png
from roguelike.text.decoding import decoded
from roguelike.text.prose import printable, quoted
from roguelike.ui.window.toolkit.layers import Pixels
from roguelike.ui.window.toolkit.tilesets.art import (
    INDEX_FILE,
    PICTURE_FILE,
    Art,
    our_sheet,
    scene_names,
)
from roguelike.ui.window.toolkit.tilesets.glyphs import (
    ASCII_LAYOUT,
    CP437_LAYOUT,
    TCOD_LAYOUT,
    Alphabet,
    GlyphArt,
    sheet_alphabet,
)

DEFAULT_TILESET = "pixel"
OUR_TILESETS = {
    DEFAULT_TILESET: "Our own art.",
    "glyphs": "The classic look: letters and signs in colour.",
}
MOST_INDEX_BYTES = 1_000_000
_FAINT = 16
"""Up to this brightness a pixel counts as black, and up to this opacity as clear."""


def tilesets_folder() -> Path:
    return home_folder() / "tilesets"


def tileset_names() -> list[str]:
    """Ours, and then the PNGs and folders in `tilesets/` beside the saves."""
    names = []
    with suppress(OSError, GameError):
        for path in tilesets_folder().iterdir():
            listed = path.suffix.lower() == ".png" or path.is_dir()
            if listed and not path.name.startswith(".") and path.name not in OUR_TILESETS:
                names.append(path.name)
    return [*OUR_TILESETS, *sorted(names, key=str.casefold)]


def load_tileset(name: str) -> Art:
    """Takes one of `tileset_names` or a path. A bad tileset raises a `GameError` with the cause."""
    if name == DEFAULT_TILESET:
        return Art()
    if name in OUR_TILESETS:
        return GlyphArt()
    path = _find(name)
    try:
        return Art(_read_folder(path)) if path.is_dir() else GlyphArt(_read_glyph_sheet(path))
    except BadFileError as error:
        raise GameError(f"The tileset cannot be used. {error}") from None


def _find(name: str) -> Path:
    folder = tilesets_folder()
    for path in (folder / name, typed_path(name), folder / f"{name}.png") if name else ():
        with suppress(OSError, ValueError):
            if path.exists():
                return path
    raise GameError(
        f"There is no tileset {quoted(name, 200)}. Give {' or '.join(OUR_TILESETS)}, "
        f"the path of a PNG or a folder, or the name of one in {printable(str(folder))}."
    )


def _read_glyph_sheet(path: Path) -> Alphabet:
    """The letters of a sheet in any of our layouts, with their ground made clear."""
    sheet = read_png(path)
    height, width, _ = sheet.shape
    # In 16 rows, the glyphs of such a sheet would be over twice as wide as they are high.
    layout = TCOD_LAYOUT if width > 2 * height else CP437_LAYOUT
    columns, rows, codes = layout
    if width % columns or height % rows:
        size = f"{width} × {height} pixels"
        raise BadFileError(
            path, f"it is {size}, which does not divide into {columns} × {rows} glyphs"
        )
    sheet[(sheet[..., :3] == MAGENTA).all(axis=2) | (sheet[..., 3] <= _FAINT)] = 0
    # The middle of the space shows what the ground is.
    row, column = divmod(codes.index(ord(" ")), columns)
    *colour, alpha = sheet[int((row + 0.5) * height / rows), int((column + 0.5) * width / columns)]
    if max(colour) > _FAINT:
        space = f"row {row + 1}, column {column + 1}"
        raise BadFileError(path, f"its space ({space}) is not clear, black or magenta")
    if alpha:
        brightness = sheet[..., :3].max(axis=2, keepdims=True).astype(np.uint16)
        sheet[..., :3] = sheet[..., :3] * np.uint16(255) // brightness.clip(1)
        sheet[..., 3:] = brightness * (brightness > _FAINT)
    if not sheet[..., 3].any():
        raise BadFileError(path, "all its glyphs are blank")
    # tcod's letters begin in the fourth row. A sheet that ends above it is in plain ASCII order.
    is_ascii = layout is TCOD_LAYOUT and not sheet[3 * height // rows :, :, 3].any()
    return sheet_alphabet(sheet, ASCII_LAYOUT if is_ascii else layout)


def _read_folder(folder: Path) -> dict[str, Pixels]:
    """The pictures that a folder replaces, by name."""
    path, ours, pictures = folder / INDEX_FILE, Art(), {}
    index, sheet = _read_index(path), read_png(folder / PICTURE_FILE)
    for name, entry in index.items():
        if not ours.has(name):
            close = get_close_matches(name[:80], [*our_sheet(), *scene_names()], 1)
            hint = f". The nearest is {quoted(close[0])}" if close else ""
            raise BadFileError(path, f"no tile is called {quoted(name)}{hint}")
        if not isinstance(entry, list) or [type(each) for each in entry] != [int] * 4:
            raise BadFileError(
                path, f"{quoted(name)} needs four whole numbers: [x, y, width, height]"
            )
        x, y, width, height = entry
        if (width, height) != (size := ours.size(name)):
            raise BadFileError(
                path, f"{quoted(name)} must be {size[0]} × {size[1]} pixels, as ours is"
            )
        if not (0 <= x <= sheet.shape[1] - width and 0 <= y <= len(sheet) - height):
            where = f"{PICTURE_FILE}, which is {sheet.shape[1]} × {len(sheet)} pixels"
            raise BadFileError(path, f"{quoted(name)} reaches outside {where}")
        pictures[name] = sheet[y : y + height, x : x + width].copy()
    return pictures


def _read_index(path: Path) -> dict[str, object]:
    check_file(path, MOST_INDEX_BYTES)
    try:
        # The standard library's errors give the line.
        index = json.loads(decoded(path.read_bytes()))
    except json.JSONDecodeError as error:
        raise BadFileError(
            path, f"line {error.lineno}, column {error.colno}: {error.msg}"
        ) from None
    except (OSError, ValueError, RecursionError):
        raise BadFileError(path, "it cannot be read as JSON") from None
    if not isinstance(index, dict):
        raise BadFileError(path, 'it must be one object, such as {"orc": [0, 0, 16, 16]}')
    return index
