import numpy as np
import pytest

from roguelike.ui.window.toolkit.frame import text_console
from roguelike.ui.window.toolkit.layers import WHITE, Layer
from roguelike.ui.window.toolkit.tilesets.fonts import fitted, font, width_of, wrapped
from tests.ui.window.pixels import drawn


def ink_of(text, size):
    """Which pixels tcod sets for a line."""
    layer = Layer(text_console(text, WHITE, size), font(size))
    return drawn([layer], layer.box[2:]).any(axis=2)


@pytest.mark.parametrize("name", ["Åsa", "Женя", "Ελένη", "太郎", "민준", "דוד", "🐉🗡", "{0}[red]"])
@pytest.mark.parametrize("size", [12, 16, 20, 28])
def test_each_letter_of_a_name_has_a_glyph_of_its_own(name, size):
    glyphs = {ink_of(letter, size).tobytes() for letter in {*name, "\U0010ffff", " "}}
    assert len(glyphs) == len(set(name)) + 2
    assert ink_of(name, size).shape == (size, width_of(name, size))


def test_a_letter_is_half_as_wide_as_it_is_tall_and_a_wide_one_is_square():
    assert ink_of("Ж", 16).shape == (16, 8)
    assert ink_of("龍", 16).shape == (16, 16)


def test_a_combining_mark_sits_on_its_letter():
    plain, marked = ink_of("q", 16), ink_of("q\u0303", 16)
    assert plain.shape == marked.shape
    assert np.count_nonzero(marked) > np.count_nonzero(plain)


def test_text_wraps_at_spaces_and_inside_a_word_only_if_it_must():
    assert wrapped("ab cd efghijk", 40, 16) == ("ab cd", "efghi", "jk")


def test_control_characters_are_spelled_out():
    assert wrapped("a\x1bb", 400, 16) == ("a\\x1bb",)


def test_text_shrinks_before_it_is_cut():
    assert fitted("0123456789", 80, 20, 20) == (("0123456789",), 16)
