"""Opens the tilesets and templates that a map names.

A map may name any file as one. So no message repeats a word of such a file.
"""

from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

from roguelike.maps.files import MOST_BYTES, read_text
from roguelike.maps.problems import UnreadableError
from roguelike.maps.tiled.documents import Document
from roguelike.maps.tiled.schema import Template, Tileset
from roguelike.shipped import shipped

T = TypeVar("T")

_MOST_TEMPLATES = 1000


class LinkError(Exception):
    """Why a file is of no use, worded to follow its name."""


def our_tileset() -> Path:
    return shipped("assets", "tiled", "rooms.tsx")


class Links:
    """The files that one map names, by their paths from its folder."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._characters_read = 0
        self._templates: dict[str, Template | str] = {}

    def tileset(self, source: str) -> Tileset:
        path = self._path(source)
        # A map is often sent or moved without the kit that it was painted with.
        if path.name.lower() == our_tileset().name and not _exists(path):
            path = our_tileset()
        return self._read(path, "tileset", Document.as_tileset)

    def template(self, source: str) -> Template:
        if source not in self._templates:
            if len(self._templates) == _MOST_TEMPLATES:
                raise LinkError(f"is past the limit of {_MOST_TEMPLATES} templates")
            try:
                template = self._read(self._path(source), "template", Document.as_template)
                self._templates[source] = template
            except LinkError as error:
                self._templates[source] = str(error)
        if isinstance(known := self._templates[source], str):
            raise LinkError(known)
        return known

    def _path(self, source: str) -> Path:
        source = source.replace("\\", "/")
        # Merely looking at a network path makes Windows sign in to that computer.
        if source.startswith(("//", "/??/")) or "://" in source:
            raise LinkError("is on another computer")
        return self._folder / source

    def _read(self, path: Path, what: str, parse: Callable[[Document], T]) -> T:
        if not _exists(path):
            raise LinkError("is missing")
        if self._characters_read > MOST_BYTES:
            raise LinkError("takes the tilesets and templates together past the limit of 4 MB")
        try:
            text = read_text(path)
            self._characters_read += len(text)
            return parse(Document(text))
        except UnreadableError:
            raise LinkError(f"cannot be read as a Tiled {what}") from None


def _exists(path: Path) -> bool:
    try:
        return path.exists()
    except OSError:
        return False
