import numpy as np

from roguelike.content.palette import CLEAR, COLOURS, FIRE, INK, RED, STONE
from tools.art.canvas import PaletteImage
from tools.art.light import COLD, TORCHLIT, UNLIT


def test_a_stamp_leaves_its_clear_pixels_alone_and_is_cut_off_at_the_edges():
    canvas = PaletteImage.blank(2, 1)
    canvas.stamp(np.array([[RED[0], CLEAR, RED[1], RED[2]]], np.uint8), -1, 0)
    for x, y in ((-9, 0), (9, 0), (0, -9), (0, 9)):
        canvas.stamp(np.full((3, 3), RED[3], np.uint8), x, y)
    assert canvas.colours.tolist() == [[INK, RED[1]]]


def test_without_light_or_shade_the_palette_shows_as_it_is():
    assert PaletteImage.blank(1, 1, RED[2]).lit(UNLIT).tolist() == [[[*COLOURS[RED[2]], 255]]]


def test_light_fades_with_distance_and_shadow_darkens():
    canvas = PaletteImage.blank(40, 1, STONE[2])
    canvas.glow(0, 0, 30, 8)
    canvas.darken(39, 0, 1, 1, 3)
    red = canvas.lit(TORCHLIT)[0, :, 0]
    assert red[0] > red[12] > red[35] > red[39]


def test_a_flame_is_as_bright_in_the_dark():
    canvas = PaletteImage.blank(1, 1, FIRE[2])
    canvas.darken(0, 0, 1, 1, 3)
    assert tuple(canvas.lit(COLD)[0, 0, :3]) == COLOURS[FIRE[2]]
