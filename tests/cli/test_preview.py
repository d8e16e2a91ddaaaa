from PIL import Image

from roguelike.modes.maps import check_map, check_text
from roguelike.ui.text.preview import preview_lines
from tests.maps.reports import SAMPLES
from tests.program import run

MAPS = SAMPLES / "maps"


def test_a_walled_plan_is_shown_with_its_doors_and_a_route():
    result = run(["preview", MAPS / "walled.map"])
    assert result.status == 0
    assert result.out.startswith("@-.-M-K\n  |   |\n  .   L-!\n  |\n  B\n")
    assert "11 steps: 3 east, 1 south, 1 east, 1 west, 1 north, 2 west, 2 south." in result.out
    assert "\x1b" not in result.out


def test_a_terminal_gets_the_route_and_the_problems_in_colour():
    shown = "\n".join(preview_lines(check_map(MAPS / "wrong-door-first.map"), 80, colour=True))
    assert "S-\x1b[1;37;41mL\x1b[0m-\x1b[1;33m@" in shown


def test_a_map_wider_than_the_terminal_comes_in_strips():
    lines = list(preview_lines(check_text("@-!" + "-." * 97 + "-B"), 80, colour=False))
    assert max(map(len, lines)) < 80
    assert "Columns 79 to 100 of 100:" in lines


def test_a_map_with_errors_is_still_shown_and_the_status_is_one(tmp_path):
    result = run(["preview", MAPS / "four-mistakes.map", "--png", tmp_path / "map.png"])
    assert result.status == 1
    assert "4 errors" in result.out
    with Image.open(tmp_path / "map.png") as image:
        assert image.format == "PNG"


def test_a_file_with_no_map_gets_no_picture(tmp_path):
    result = run(["preview", tmp_path / "missing", "--png", tmp_path / "map.png"])
    assert (result.status, list(tmp_path.iterdir())) == (1, [])


def test_a_picture_never_replaces_a_map(tmp_path):
    path = tmp_path / "keep.map"
    path.write_bytes(b"@-!-B")
    assert run(["preview", path, "--png", path]).status == 1
    assert path.read_bytes() == b"@-!-B"


def test_a_picture_that_cannot_be_written_says_so(tmp_path):
    result = run(["preview", MAPS / "cellar.map", "--png", tmp_path / "missing" / "map.png"])
    assert result.status == 1
    assert "cannot be written" in result.err
