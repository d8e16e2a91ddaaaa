import tomllib

import numpy as np
import pytest
from PIL import Image

from tests.maps.reports import loaded
from tests.program import run

# Four colours of the palette in docs/art.md, and clear.
INKS = {".": "00000000", "R": "e04a3cff", "G": "6cb04aff", "#": "140f1eff", "6": "f6f4ecff"}
ROWS = [".RR.G", "R66#.", ".R#.."]
GULL = Image.fromarray(np.uint8([[list(bytes.fromhex(INKS[e])) for e in row] for row in ROWS]))


def converted(tmp_path, image, name="gull.png", **saving):
    image.save(tmp_path / name, "PNG", **saving)
    return run(["picture", tmp_path / name])


def entry(result):
    assert result.status == 0, result.err
    return tomllib.loads(result.out)["pictures"][0]


def on(ground, size=GULL.size, image=GULL):
    whole = Image.new("RGBA", size, ground)
    whole.alpha_composite(image)
    return whole


@pytest.mark.parametrize(
    "image",
    [
        GULL,
        GULL.quantize(),
        GULL.point(lambda value: value - 3 if 0 < value < 255 else value),
        on("magenta").convert("RGB"),
        on((255, 255, 255, 0)),
        on((0, 0, 0, 0), (300, 200)),
        GULL.resize((5 * 16, 3 * 16), Image.Resampling.NEAREST),
    ],
    ids=["plain", "indexed", "near", "magenta", "clear white", "margin", "enlarged"],
)
def test_however_a_picture_is_saved_it_gives_the_same_rows(tmp_path, image):
    result = converted(tmp_path, image)
    assert (entry(result), result.err) == ({"name": "gull", "rows": ROWS}, "")


def test_sixteen_bits_of_grey_are_scaled(tmp_path):
    grey = Image.fromarray(np.uint16([[0x1000, 0xF400, 7]]))
    assert entry(converted(tmp_path, grey, transparency=7))["rows"] == ["#6."]


@pytest.mark.parametrize(
    ("file", "name"),
    [("Mother_Gull (2).PNG", "mother gull 2"), ("Чайка.png", "чайка"), ("01.png", "picture")],
)
def test_the_entry_can_be_added_to_a_map_as_it_is(tmp_path, file, name):
    items = f'@-1-!-B\n1 = empty: egg\n[[items]]\nname = "egg"\npicture = "{name}"'
    layout = loaded(items + converted(tmp_path, GULL, file).out)
    assert layout.tables["items"][0]["picture"] == f"{name}|{'/'.join(ROWS)}"


def test_a_large_picture_is_shrunk_and_says_so(tmp_path):
    image = Image.new("RGB", (128, 64), "#e04a3c")
    image.paste("#6cb04a", (64, 0, 128, 64))
    image.putpixel((0, 0), (0xE0, 0x4A, 0x3D))
    result = converted(tmp_path, image)
    assert entry(result)["rows"] == ["R" * 16 + "G" * 16] * 16
    assert "shrunk from 128 x 64" in result.err
    assert "no clear pixel" in result.err


@pytest.mark.parametrize(
    ("write", "cause"),
    [
        (lambda path: None, "file"),
        (lambda path: path.mkdir(), "not a file"),
        (lambda path: GULL.convert("RGB").save(path, "JPEG"), "no PNG"),
        (lambda path: Image.new("1", (2049, 1)).save(path), "more than 2048 pixels"),
        (lambda path: Image.new("RGBA", (4, 4)).save(path), "all its pixels are clear"),
    ],
)
def test_a_file_that_gives_no_picture_is_told_why(tmp_path, write, cause):
    write(tmp_path / "gull.png")
    result = run(["picture", tmp_path / "gull.png"])
    assert (result.status, result.out) == (1, "")
    assert cause.lower() in result.err.partition("gull.png: ")[2].lower()
