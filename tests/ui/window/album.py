"""Saves a picture of every screen: `python -m tests.ui.window.album FOLDER [WxH [TILESET]]`."""

import sys
from pathlib import Path

from PIL import Image

from tests.ui.window import tour
from tests.ui.window.sitting import fresh_sitting


def save_album(folder, size="1280x672", tileset="pixel"):
    Path(folder).mkdir(parents=True, exist_ok=True)
    for name, walk in tour.ALBUM.items():
        with fresh_sitting(tuple(map(int, size.split("x")))) as (sitting, drawn):
            sitting.context.use_tileset(tileset)
            for at, _ in enumerate(walk(sitting, "Ada", drawn)):
                path = Path(folder, f"{name}-{at:02}-{sitting.screen}.png")
                Image.fromarray(sitting.frame.rgb()).save(path, compress_level=1)


if __name__ == "__main__":
    save_album(*sys.argv[1:])
