"""Saves a picture of every screen: `python -m tests.ui.window.album FOLDER [WxH [TILESET]]`."""

import os
import sys
import tempfile
from pathlib import Path

from PIL import Image

from tests.ui.window import tour
from tests.ui.window.sitting import Sitting


def save_album(folder, size="1280x672", tileset="pixel"):
    Path(folder).mkdir(parents=True, exist_ok=True)
    for name, walk in tour.ALBUM.items():
        with tempfile.TemporaryDirectory() as home:
            os.environ["ROGUELIKE_HOME"] = home

            def drawn(text, file="own.map", home=home):
                Path(home, file).write_text(text, encoding="utf-8")
                return Path(home, file)

            sitting = Sitting(tuple(map(int, size.split("x"))))
            sitting.context.use_tileset(tileset)
            for at, _ in enumerate(walk(sitting, "Ada", drawn)):
                path = Path(folder, f"{name}-{at:02}-{sitting.screen}.png")
                Image.fromarray(sitting.frame.rgb()).save(path, compress_level=1)
            sitting.close()


if __name__ == "__main__":
    save_album(*sys.argv[1:])
