"""Finds a tileset by its name or path."""

from contextlib import suppress
from pathlib import Path

from roguelike.errors import GameError
from roguelike.storage.home import home_folder, typed_path
from roguelike.text.prose import printable, quoted
from roguelike.ui.window.tilesets.art import Art

DEFAULT_TILESET = "pixel"
_OURS = (DEFAULT_TILESET, "glyphs")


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
    # Imported here, so that the usual start does not wait for them.
    from roguelike.ui.window.tilesets.alphabets import code_page_437
    from roguelike.ui.window.tilesets.glyphs import GlyphArt
    from roguelike.ui.window.tilesets.player_files import read_folder, read_glyph_sheet

    if name in _OURS:
        return GlyphArt()
    path = _find(name)
    return (
        Art(read_folder(path)) if path.is_dir() else GlyphArt(code_page_437(read_glyph_sheet(path)))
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
