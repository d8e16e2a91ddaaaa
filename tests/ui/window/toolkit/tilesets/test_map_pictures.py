import pytest

from roguelike.content.pictures import borrowed
from roguelike.ui.window.toolkit.tilesets.art import Art, our_sheet

RED, INK = [0xE0, 0x4A, 0x3C, 255], [0x14, 0x0F, 0x1E, 255]


def test_a_small_drawing_stands_on_a_tile_with_an_outline():
    pixels = Art().pixels("dot|RR")
    assert pixels.shape == (16, 16, 4)
    assert pixels[14, 6:10].tolist() == [INK, RED, RED, INK]
    assert (pixels[..., 3] > 0).sum() == 2 + 6


@pytest.mark.parametrize(
    ("picture", "large"),
    [("giant|" + "/".join(["R" * 32] * 20), (34, 22)), (borrowed("tomb"), (26, 21))],
)
def test_a_large_picture_is_one_tile_but_where_there_is_room_for_it(picture, large):
    art = Art()
    assert art.size(picture) == (16, 16)
    assert art.size(art.variant("large", picture)) == large


@pytest.mark.parametrize("picture", ["x|RR/R", "x|Q", "x|", "|", "x|" + "R/" * 99 + "R"])
def test_a_damaged_picture_is_shown_as_unknown(picture):
    assert (Art().pixels(picture) == our_sheet()["unknown"]).all()


@pytest.mark.parametrize("picture", ["dot|RR", "orc", borrowed("rock")])
def test_an_events_picture_is_framed_like_ours(picture):
    art = Art()
    framed, ours = art.pixels(art.card(picture, in_a_house=True)), our_sheet()["card lantern"]
    assert (framed[:2] == ours[:2]).all()
    assert (framed != our_sheet()["card bare"]).any()
