import numpy as np
from PIL import Image

from roguelike.ui.window.toolkit.tilesets.art import our_sheet
from tools.build_art import ASSETS, built, pictures


def test_the_committed_tilesets_and_icon_match_their_source():
    for name, content in built().items():
        if isinstance(content, str):
            same = (ASSETS / name).read_text(encoding="utf-8") == content
        else:
            with Image.open(ASSETS / name) as image:
                same = np.array_equal(image, content)
        assert same, f"{name} is out of date: run python -m tools.build_art"


def test_the_game_gets_every_picture_back_from_the_sheet_unchanged():
    for name, pixels in pictures().items():
        assert np.array_equal(our_sheet()[name], pixels), name
