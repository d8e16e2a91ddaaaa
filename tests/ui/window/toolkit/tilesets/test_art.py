import pytest
from tcod.tileset import CHARMAP_CP437

from roguelike.modes.registry import GAME_NAMES, guide_of
from roguelike.ui.window.toolkit.geometry import Box
from roguelike.ui.window.toolkit.tilesets.art import (
    TITLE_DOORS,
    TITLE_STAIR,
    Art,
    our_sheet,
    scene_names,
    scene_place,
)
from roguelike.ui.window.toolkit.tilesets.glyphs import GlyphArt, _glyph_for, glyph_table
from tests.ui.window.pixels import drawn, has_colour, places_of


@pytest.mark.parametrize("game", GAME_NAMES)
def test_everything_in_a_game_has_a_picture_and_a_glyph(game):
    pictures = {entry.tile for entry in guide_of(game).entries({})}
    assert pictures <= our_sheet().keys() & glyph_table().letters.keys()


def test_a_picture_of_many_tiles_is_as_large_as_fits_in_the_middle_of_its_box():
    picture = drawn([Art().fit("portrait knight", Box(0, 0, 110, 100))], (110, 100))
    assert places_of(picture, "portrait knight", 3) == [(7, 2)]


def test_a_picture_that_is_gone_shows_as_unknown_and_a_figure_as_a_stranger():
    assert places_of(drawn([Art().place("slime", 0, 0)], (16, 16)), "unknown") == [(0, 0)]
    assert Art().variant("portrait", "slime") == "stranger"


@pytest.mark.parametrize("size", [(960, 540), (1280, 672), (1024, 768), (2400, 560)])
def test_the_title_covers_the_window(size):
    box = Box(0, 0, *size)
    place = scene_place(box, size)
    assert Art().scene("title", place, box).box.overlap(box) == box


@pytest.mark.parametrize("size", [(960, 540), (1280, 672), (1024, 900), (1080, 1920)])
def test_the_title_shows_its_three_doors_and_its_stair_in_any_window(size):
    box = Box(0, 0, *size)
    ways = [scene_place(box, size).on_screen(way) for way in (*TITLE_DOORS, TITLE_STAIR)]
    assert [way.overlap(box) for way in ways] == ways


@pytest.mark.parametrize("kind", [Art, GlyphArt])
def test_every_scene_differs_from_the_others(kind):
    art, box = kind(), Box(0, 0, 320, 180)
    scenes = [art.scene(name, scene_place(box, box[2:]), box) for name in scene_names()]
    assert len({drawn([each], box[2:]).tobytes() for each in scenes}) == len(scene_names())


def test_the_glyphs_are_of_pictures_that_exist_and_are_all_in_code_page_437():
    table = glyph_table()
    assert {*table.letters, *table.surfaces, *table.shapes, *table.hidden} <= our_sheet().keys()
    letters = "".join(_glyph_for(name).text for name in our_sheet())
    assert set(letters) - {"\n"} <= set(map(chr, CHARMAP_CP437))


def test_a_glyph_has_the_colour_of_its_line_in_the_table():
    assert has_colour(drawn([GlyphArt().place("dragon", 0, 0, 3)], (48, 48)), (0xFF, 0x50, 0x40))
    assert _glyph_for("portrait knight").letter == "@"
