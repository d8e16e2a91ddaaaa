import numpy as np
import pytest
from tcod.console import Console

from roguelike.ui.window.toolkit.geometry import Box
from roguelike.ui.window.toolkit.layers import Fill, Group, Layer, Tiles, clear_console
from roguelike.ui.window.toolkit.renderer import offscreen
from tests.ui.window.pixels import drawn

RED, BLUE, BLACK = [255, 0, 0], [0, 0, 255], [0, 0, 0]


def cells(*colours):
    """A row of plain cells, each of one pixel."""
    console = Console(len(colours), 1)
    console.bg[0] = colours
    return Layer(console, Tiles(1, 1))


def test_a_layer_is_enlarged_by_whole_pixels_at_its_place():
    row = drawn([cells(RED, BLUE)._replace(x=1, scale=2)], (6, 2))
    assert row.tolist() == [[BLACK, RED, RED, BLUE, BLUE, BLACK]] * 2


def test_a_clip_never_stretches_what_it_leaves():
    layer = cells(RED, BLUE, RED)._replace(scale=2, clip=Box(1, 0, 4, 2))
    assert drawn([layer], (6, 2))[0].tolist() == [BLACK, BLACK, BLUE, BLUE, BLACK, BLACK]


def test_a_clear_cell_shows_the_layer_below_and_a_tile_takes_its_foreground():
    tiles, console = Tiles(1, 1), clear_console(2, 1)
    console.ch[0, 1] = tiles.cut(np.full((1, 1, 4), 255, np.uint8)).item()
    console.fg[:] = BLUE
    assert drawn([cells(RED, RED), Layer(console, tiles)], (2, 1)).tolist() == [[RED, BLUE]]


def test_a_layer_outside_its_clip_draws_nothing():
    assert not drawn([cells(RED, RED)._replace(clip=Box(3, 0, 1, 1))], (4, 1)).any()


def test_a_veil_darkens_what_lies_below():
    frame = [cells(RED, RED), Fill(Box(1, 0, 1, 1), (0, 0, 0), 191)]
    assert drawn(frame, (2, 1))[0, :, 0].tolist() == pytest.approx([255, 64], abs=1)


def test_a_group_is_placed_and_enlarged_as_one():
    group = Group((Fill(Box(0, 0, 2, 1), (255, 0, 0)), cells(BLUE)), (2, 1), x=1, scale=2)
    assert drawn([group], (5, 2))[1].tolist() == [BLACK, BLUE, BLUE, RED, RED]


def test_a_named_console_that_has_changed_is_drawn_anew():
    layer = cells(RED, RED)._replace(name="kept")
    with offscreen((2, 1)) as renderer:
        renderer.picture([layer])
        layer.console.bg[0, 1] = BLUE
        assert renderer.picture([layer]).tolist() == [[RED, BLUE]]


def test_a_tint_does_not_stay_on_the_next_use_of_a_console():
    white = cells([255, 255, 255])
    frame = [white._replace(tint=(255, 0, 0)), white._replace(x=1)]
    assert drawn(frame, (2, 1)).tolist() == [[RED, [255, 255, 255]]]


def test_frames_are_right_after_more_textures_than_are_kept():
    groups = [Group((Fill(Box(0, 0, 1, 1), (at, 0, 0)),), (1000, 1000)) for at in range(12)]
    with offscreen((1, 1)) as renderer:
        assert [renderer.picture([each])[0, 0, 0] for each in groups * 2] == [*range(12)] * 2
