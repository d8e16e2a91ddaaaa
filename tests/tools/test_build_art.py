import numpy as np
from PIL import Image

from roguelike.ui.pictures.sheet import drawing
from tools.build_art import ASSETS, build
from tools.drawings import read_drawings

SOURCE = ASSETS / "tilesets" / "source"
STALE = "run python -m tools.build_art"


def pixels(path):
    with Image.open(path) as image:
        return np.array(image.convert("RGBA"))


def test_the_committed_sheet_index_and_icon_match_their_source(tmp_path):
    build(SOURCE, tmp_path)
    for name in ("tilesets/sheet.png", "icon.png"):
        assert np.array_equal(pixels(tmp_path / name), pixels(ASSETS / name)), STALE
    index = "tilesets/sheet.json"
    assert (tmp_path / index).read_bytes() == (ASSETS / index).read_bytes(), STALE


def test_the_game_gets_every_drawing_back_from_the_sheet_unchanged():
    for name, colours in read_drawings(SOURCE).items():
        assert np.array_equal(drawing(name), colours), name
