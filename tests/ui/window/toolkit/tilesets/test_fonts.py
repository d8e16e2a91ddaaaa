import numpy as np
import pytest
from tcod.console import Console

from roguelike.ui.window.toolkit.layers import Layer
from roguelike.ui.window.toolkit.tilesets.fonts import HEIGHTS, columns_of, font
from tests.ui.window.pixels import drawn


def ink(cells, height):
    console = Console(len(cells), 1)
    console.print(0, 0, cells)
    layer = Layer(console, font(height))
    return drawn([layer], layer.box[2:])[..., 0]


@pytest.mark.parametrize(
    ("text", "columns"),
    [("Ada", 3), ("Åsa", 3), ("e\u0301", 1), ("龍龍", 4), ("😀", 2), ("ж\u200d", 1)],
)
def test_a_wide_letter_takes_two_cells_and_an_accent_none(text, columns):
    assert columns_of(text) == len(font(20).cells(text)) == columns


@pytest.mark.parametrize("height", HEIGHTS)
def test_letters_of_any_script_all_look_different(height):
    pictures = [ink(font(height).cells(each), height) for each in (*"eжΩאع龍한😀", "e\u0301")]
    assert all(each.any() and len(each) == height for each in pictures)
    assert len({each.tobytes() for each in pictures}) == len(pictures)


def test_hundreds_of_rare_letters_can_be_met_in_one_sitting():
    text = "".join(map(chr, range(0x9F00, 0x9FA0)))
    letters = np.hsplit(ink(font(16).cells(text), 16), len(text))
    assert len({each.tobytes() for each in letters}) == len(text)
