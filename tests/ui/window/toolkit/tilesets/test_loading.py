import json
import random
import re
import subprocess
import sys
import zlib
from pathlib import Path

import numpy as np
import pytest
from PIL import Image

from roguelike.errors import GameError
from roguelike.storage.home import home_folder
from roguelike.ui.window.toolkit.tilesets.art import Art
from roguelike.ui.window.toolkit.tilesets.loading import load_tileset, tileset_names
from tests.maps.reports import SAMPLES
from tests.ui.window.pixels import drawn, has_colour, places_of

GUIDE = Path(__file__).parents[5] / "docs" / "art.md"
SHEETS = SAMPLES / "tilesets"
CLEAR, BLACK, MAGENTA = (0, 0, 0, 0), (0, 0, 0, 255), (255, 0, 255, 255)


def glyph_sheet(path, width=8, height=8, ground=CLEAR):
    """Its only letter is a "D", which is the top half of its cell."""
    sheet = Image.new("RGBA", (16 * width, 16 * height), ground)
    sheet.paste("white", (4 * width, 4 * height, 5 * width, 4 * height + height // 2))
    sheet.save(path)
    return str(path)


def folder(path, index, size=(16, 16)):
    Image.new("RGB", size, (1, 200, 3)).save(path / "tiles.png")
    (path / "tiles.json").write_text(index if isinstance(index, str) else json.dumps(index))
    return str(path)


def shown(art, name):
    return drawn([art.place(name, 0, 0, 3)], (48, 48))


@pytest.mark.parametrize("ground", [CLEAR, BLACK, MAGENTA])
@pytest.mark.parametrize(
    ("width", "height", "area"),
    [(8, 8, 48 * 24), (9, 16, 27 * 24), (10, 10, 40 * 20), (96, 96, 48 * 24)],
)
def test_a_code_page_437_sheet_gives_its_letters_in_our_colours(
    tmp_path, ground, width, height, area
):
    picture = shown(load_tileset(glyph_sheet(tmp_path / "a.png", width, height, ground)), "dragon")
    assert np.count_nonzero((picture == (0xFF, 0x50, 0x40)).all(axis=2)) == area
    assert np.count_nonzero(picture.any(axis=2)) == area


@pytest.mark.parametrize(("column", "row"), [(3, 3), (4, 1)], ids=["tcod", "ascii"])
def test_a_wide_sheet_is_read_in_32_columns(tmp_path, column, row):
    sheet = Image.new("L", (32 * 8, 8 * 8))
    sheet.paste(255, (column * 8, row * 8, column * 8 + 8, row * 8 + 4))  # Its "D".
    sheet.save(tmp_path / "wide.png")
    art = load_tileset(str(tmp_path / "wide.png"))
    classic = load_tileset(glyph_sheet(tmp_path / "classic.png"))
    assert (shown(art, "dragon") == shown(classic, "dragon")).all()


def test_our_font_supplies_the_letters_that_a_sheet_lacks():
    art, ours = load_tileset(str(SHEETS / "layout-32x8.png")), load_tileset("glyphs")
    assert (shown(art, "heart") == shown(ours, "heart")).all()
    assert shown(art, "dragon").any() and (shown(art, "dragon") != shown(ours, "dragon")).any()


def test_sixteen_bits_of_grey_look_as_eight_do(tmp_path):
    with Image.open(SHEETS / "grey16-soft.png") as deep:
        Image.fromarray((np.asarray(deep) // 257).astype(np.uint8)).save(tmp_path / "8.png")
    deep, plain = (load_tileset(str(at)) for at in (SHEETS / "grey16-soft.png", tmp_path / "8.png"))
    assert (shown(deep, "dragon") == shown(plain, "dragon")).all()


def test_a_faint_ground_counts_as_clear():
    picture = shown(load_tileset(str(SHEETS / "faint-ground.png")), "dragon")
    assert picture.any() and not picture[:, -1].any()


def test_a_card_that_a_folder_replaces_is_shown_in_a_dungeon_too():
    own = np.full((46, 60, 4), 200, np.uint8)
    art = Art({"card book": own})
    assert art.pixels(art.card("book", in_a_house=False)) is own


def test_a_folder_replaces_the_tiles_that_it_names_and_no_others(tmp_path):
    art = load_tileset(folder(tmp_path, {"orc": [0, 0, 16, 16]}))
    assert (shown(art, "orc") == (1, 200, 3)).all()
    assert places_of(shown(art, "troll"), "troll", 3) == [(0, 0)]
    assert places_of(shown(load_tileset("pixel"), "orc"), "orc", 3) == [(0, 0)]


def test_those_beside_the_saves_are_listed_and_found_by_name():
    assert tileset_names() == ["pixel", "glyphs"]
    own = home_folder() / "tilesets"
    (own / "Moss").mkdir(parents=True)
    (own / "notes.txt").touch()
    folder(own / "Moss", {})
    glyph_sheet(own / "curses.png")
    assert tileset_names() == ["pixel", "glyphs", "curses.png", "Moss"]
    for name in (*tileset_names(), "curses"):
        assert shown(load_tileset(name), "dragon").any()


@pytest.mark.parametrize(
    ("size", "colour", "cause"),
    [
        ((130, 128), "black", "130 × 128 pixels, which does not divide into 16 × 16"),
        ((330, 80), "black", "330 × 80 pixels, which does not divide into 32 × 8"),
        ((2064, 16), "black", "more than 2048 pixels"),
        ((128, 128), "white", "not clear, black or magenta"),
        ((128, 128), "black", "blank"),
    ],
)
def test_a_sheet_of_the_wrong_shape_size_or_ground_is_refused(tmp_path, size, colour, cause):
    Image.new("RGB", size, colour).save(tmp_path / "bad.png")
    with pytest.raises(GameError, match=f"bad.png: .*{cause}"):
        load_tileset(str(tmp_path / "bad.png"))


@pytest.mark.parametrize("kept", [0, 7, 30, 60])
def test_a_broken_picture_is_refused(tmp_path, kept):
    path = Path(glyph_sheet(tmp_path / "bad.png"))
    path.write_bytes(path.read_bytes()[:kept])
    with pytest.raises(GameError, match=r"bad\.png: it is no PNG, or a damaged one"):
        load_tileset(str(path))


def test_a_bad_colour_profile_is_refused():
    with pytest.raises(GameError, match=r"shorticc\.png: it is no PNG, or a damaged one"):
        load_tileset(str(SHEETS / "shorticc.png"))


def with_strange_chunk(png, dice):
    """The PNG with one more chunk, of random bytes but with a right checksum."""
    kind = dice.choice([b"iCCP", b"tRNS", b"gAMA", b"cHRM", b"zTXt", b"acTL", b"PLTE", b"IHDR"])
    body = bytes(dice.choices(b"\0\0\1\x08a\xff", k=dice.randrange(16)))
    chunk = len(body).to_bytes(4) + kind + body + zlib.crc32(kind + body).to_bytes(4)
    at = png.index(dice.choice([b"IDAT", b"IEND"])) - 4
    return png[:at] + chunk + png[at:]


def test_a_png_with_any_strange_chunk_is_drawn_or_refused(tmp_path):
    path, dice, refused = Path(glyph_sheet(tmp_path / "a.png", 2, 2)), random.Random(1), 0
    png = path.read_bytes()
    for _ in range(100):
        path.write_bytes(with_strange_chunk(png, dice))
        try:
            shown(load_tileset(str(path)), "dragon")
        except GameError:
            refused += 1
    assert 0 < refused < 100


@pytest.mark.parametrize(
    ("index", "cause"),
    [
        ('{\n"orc": [0, 0 16]}', "line 2, column 14"),
        ("[]", "one object"),
        ("[" * 100_000, "cannot be read as JSON"),
        (" " * 1_000_001, "larger than 1 MB"),
        ({"ork": [0, 0, 16, 16]}, 'no tile is called "ork". The nearest is "(orc|rock)"'),
        ({"orc": [0, 0, 16]}, '"orc" needs four whole numbers'),
        ({"orc": ["\ud800", 0, 16, 16]}, '"orc" needs four whole numbers'),
        ({"\ud800": [0, 0, 16, 16]}, "no tile is called"),
        ({"orc": [0, 0, 8, 8]}, '"orc" must be 16 × 16'),
        ({"orc": [1, 0, 16, 16]}, '"orc" reaches outside tiles.png'),
        ({"orc": [-1, 0, 16, 16]}, '"orc" reaches outside tiles.png'),
    ],
    ids=lambda value: str(value)[:20].strip(),
)
def test_a_bad_index_is_refused_with_the_place(tmp_path, index, cause):
    with pytest.raises(GameError, match=f"tiles.json: .*{cause}"):
        load_tileset(folder(tmp_path, index))


@pytest.mark.parametrize("name", ["", "nowhere", "a\0b", "x" * 5000], ids=len)
def test_a_tileset_that_does_not_exist_is_refused(name):
    with pytest.raises(GameError, match="There is no tileset"):
        load_tileset(name)


def test_a_folder_without_its_index_names_the_missing_file(tmp_path):
    with pytest.raises(GameError, match=r"tiles\.json"):
        load_tileset(str(tmp_path))


def test_the_example_in_the_guide_makes_a_tileset(tmp_path):
    script = re.search(r"```python make_tileset.py\n(.*?)```", GUIDE.read_text("utf-8"), re.DOTALL)
    subprocess.run([sys.executable, "-c", script[1]], cwd=tmp_path, check=True)
    art = load_tileset(str(tmp_path / "slimes"))
    assert has_colour(shown(art, "goblin"), (50, 205, 50))
    assert has_colour(shown(art, "orc"), (255, 99, 71))
