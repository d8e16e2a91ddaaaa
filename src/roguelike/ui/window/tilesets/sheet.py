"""Our pictures by name, as they lie in `assets/tilesets/`."""

import json
from functools import cache, lru_cache

import numpy as np
from PIL import Image

from roguelike.shipped import shipped
from roguelike.ui.window.tiles import Pixels

PICTURE_FILE, INDEX_FILE = "tiles.png", "tiles.json"


@cache
def our_sheet() -> dict[str, Pixels]:
    folder = shipped("assets", "tilesets", "pixel")
    with Image.open(folder / PICTURE_FILE) as image:
        sheet = np.asarray(image)
    index = json.loads((folder / INDEX_FILE).read_text(encoding="utf-8"))
    return {name: sheet[y : y + h, x : x + w] for name, (x, y, w, h) in index.items()}


@cache
def scene_names() -> frozenset[str]:
    files = shipped("assets", "tilesets", "scenes").glob("*.png")
    return frozenset(file.stem.replace("-", " ") for file in files)


@lru_cache(maxsize=2)
def our_scene(name: str) -> Pixels:
    """Each scene has a file of its own, so that only those that are shown are read."""
    with Image.open(
        shipped("assets", "tilesets", "scenes", f"{name.replace(' ', '-')}.png")
    ) as image:
        return np.asarray(image.convert("RGBA"))
