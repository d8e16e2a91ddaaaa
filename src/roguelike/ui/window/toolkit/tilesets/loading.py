"""Finds a tileset by its name or path, reads a player's own, and says what is wrong with it."""

import json
import warnings
from contextlib import suppress
from difflib import get_close_matches
from pathlib import Path

import msgspec
import numpy as np
from PIL import Image

from roguelike.errors import GameError
from roguelike.storage.home import home_folder, typed_path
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
from roguelike.ui.window.toolkit.tilesets.glyphs import SHEET_GLYPHS, GlyphArt, code_page_437

DEFAULT_TILESET = "pixel"
_OURS = (DEFAULT_TILESET, "glyphs")
LONGEST_SIDE = 2048
"""Of a picture, in pixels."""
MOST_PICTURE_BYTES, MOST_INDEX_BYTES = 16_000_000, 1_000_000
_MAGENTA = (255, 0, 255)


def tilesets_folder() -> Path:
    return home_folder() / "tilesets"


def tileset_names() -> list[str]:
    """Ours, and then the PNGs and folders in `tilesets/` beside the saves."""
    names = []
    with suppress(OSError, GameError):
        for path in tilesets_folder().iterdir():
            listed = path.suffix.lower() == ".png" or path.is_dir()
            if listed and not path.name.startswith(".") and path.name not in _OURS:
                names.append(path.name)
    return [*_OURS, *sorted(names, key=str.casefold)]


def load_tileset(name: str) -> Art:
    """Takes one of `tileset_names` or a path. A bad tileset raises a `GameError` with the cause."""
    if name == DEFAULT_TILESET:
        return Art()

    if name in _OURS:
        return GlyphArt()
    path = _find(name)
    return (
        Art(_read_folder(path))
        if path.is_dir()
        else GlyphArt(code_page_437(_read_glyph_sheet(path)))
    )


def _find(name: str) -> Path:
    folder = tilesets_folder()
    for path in (folder / name, typed_path(name), folder / f"{name}.png") if name else ():
        with suppress(OSError, ValueError):
            if path.exists():
                return path
    raise GameError(
        f"There is no tileset {quoted(name, 200)}. Give {' or '.join(_OURS)}, the path of a PNG or "
        f"a folder, or the name of one in {printable(str(folder))}."
    )


def _read_glyph_sheet(path: Path) -> Pixels:
    """A code page 437 sheet, with its ground made clear."""
    sheet = _read_picture(path)
    height, width, _ = sheet.shape
    if width % SHEET_GLYPHS or height % SHEET_GLYPHS:
        raise _refusal(
            path,
            f"it is {width} × {height} pixels, which does not divide into "
            f"{SHEET_GLYPHS} × {SHEET_GLYPHS} glyphs",
        )
    sheet[(sheet[..., :3] == _MAGENTA).all(axis=2)] = 0
    # The third row begins with the space, which is all ground.
    red, green, blue, alpha = sheet[height * 5 // 32, width // 32].tolist()
    if alpha and max(red, green, blue) > 16:
        raise _refusal(path, "its space (row 3, column 1) is not clear, black or magenta")
    if alpha:
        brightness = sheet[..., :3].max(axis=2, keepdims=True).astype(np.uint16)
        sheet[..., :3] = sheet[..., :3] * np.uint16(255) // brightness.clip(1)
        sheet[..., 3:] = brightness * (brightness > 16)
    if not sheet[..., 3].any():
        raise _refusal(path, "all its glyphs are blank")
    return sheet


def _read_folder(folder: Path) -> dict[str, Pixels]:
    """The pictures that a folder replaces, by name."""
    path, ours, pictures = folder / INDEX_FILE, Art(), {}
    index, sheet = _read_index(path), _read_picture(folder / PICTURE_FILE)
    for name, entry in index.items():
        if not ours.has(name):
            close = get_close_matches(name[:80], [*our_sheet(), *scene_names()], 1)
            hint = f". The nearest is {quoted(close[0])}" if close else ""
            raise _refusal(path, f"no tile is called {quoted(name)}{hint}")
        try:
            x, y, width, height = msgspec.convert(entry, tuple[int, int, int, int])
        except msgspec.ValidationError:
            raise _refusal(
                path, f"{quoted(name)} needs four whole numbers: [x, y, width, height]"
            ) from None
        if (width, height) != (size := ours.size(name)):
            raise _refusal(path, f"{quoted(name)} must be {size[0]} × {size[1]} pixels, as ours is")
        if not (0 <= x <= sheet.shape[1] - width and 0 <= y <= len(sheet) - height):
            where = f"{PICTURE_FILE}, which is {sheet.shape[1]} × {len(sheet)} pixels"
            raise _refusal(path, f"{quoted(name)} reaches outside {where}")
        pictures[name] = sheet[y : y + height, x : x + width].copy()
    return pictures


def _read_index(path: Path) -> dict[str, object]:
    _check_file(path, MOST_INDEX_BYTES)
    try:
        # The standard library's errors give the line.
        index = json.loads(decoded(path.read_bytes()))
    except json.JSONDecodeError as error:
        raise _refusal(path, f"line {error.lineno}, column {error.colno}: {error.msg}") from None
    except (OSError, ValueError, RecursionError):
        raise _refusal(path, "it cannot be read as JSON") from None
    if not isinstance(index, dict):
        raise _refusal(path, 'it must be one object, such as {"orc": [0, 0, 16, 16]}')
    return index


def _read_picture(path: Path) -> Pixels:
    _check_file(path, MOST_PICTURE_BYTES)
    too_large = _refusal(path, f"it is more than {LONGEST_SIDE} pixels wide or high")
    try:
        with warnings.catch_warnings(action="ignore"), Image.open(path, formats=["PNG"]) as image:
            if max(image.size) > LONGEST_SIDE:
                raise too_large
            return np.array(image.convert("RGBA"))
    except Image.DecompressionBombError:
        raise too_large from None
    except (OSError, ValueError, SyntaxError) as error:
        raise _refusal(
            path, getattr(error, "strerror", None) or "it is no PNG, or a damaged one"
        ) from None


def _check_file(path: Path, most_bytes: int) -> None:
    try:
        size = path.stat().st_size
    except OSError as error:
        raise _refusal(path, error.strerror or "it cannot be read") from None
    if not path.is_file():
        raise _refusal(path, "it is not a file")
    if size > most_bytes:
        raise _refusal(path, f"it is larger than {most_bytes // 1_000_000} MB")


def _refusal(path: Path, cause: str) -> GameError:
    return GameError(f"The tileset cannot be used. {printable(str(path))}: {cause}.")
