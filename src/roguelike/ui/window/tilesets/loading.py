"""Finds a tileset by its name or path."""

from roguelike.ui.window.tilesets.art import Art

DEFAULT_TILESET = "pixel"


def tileset_names() -> list[str]:
    return [DEFAULT_TILESET]


def load_tileset(name: str) -> Art:
    return Art()
