import json
import re

import pytest
from PIL import Image

from roguelike.maps.generator import FEWEST_ROOMS, MOST_ROOMS
from roguelike.maps.rules import DEFAULT_ROOMS
from roguelike.modes.maps import check_map, check_text
from roguelike.ui.text.preview import preview_lines
from tests.maps.reports import SAMPLES
from tests.program import run

MAPS = SAMPLES / "maps"


def test_a_warning_leaves_the_status_at_zero_and_any_error_makes_it_one():
    assert run(["check", MAPS / "cellar.map", MAPS / "wrong-door-first.map"]).status == 0
    result = run(["check", MAPS / "four-mistakes.map", MAPS / "cellar.map"])
    assert result.status == 1
    assert f"{MAPS / 'four-mistakes.map'}:3:8: error: this door leads to nothing" in result.out
    assert "cellar.map: fine (keep, 4 x 4, 12 rooms, 11 doors)\n" in result.out


def test_the_summary_lists_the_kinds_of_room(tmp_path):
    (tmp_path / "map").write_text("@-o-o-o-!-B")
    assert run(["check", tmp_path / "map"]).out.endswith(
        "doors)\n    1 start, 1 boss, 3 obstacles, 1 boss key\n"
    )


def test_no_file_is_bad_usage():
    assert run(["check"]).status == 2


def test_json_is_a_list_with_one_object_a_file():
    result = run(["check", "--json", MAPS / "cellar.map", MAPS / "wrong-door-first.map", "missing"])
    cellar, wrong_door, missing = json.loads(result.out)
    singles = [
        "secret",
        "monster",
        "trap",
        "map",
        "boss",
        "obstacle",
        "small key",
        "boss key",
        "locked",
    ]
    assert cellar == {
        "file": str(MAPS / "cellar.map"),
        "ok": True,
        "mode": "keep",
        "title": "The Old Cellar",
        "width": 4,
        "height": 4,
        "floors": 1,
        "doors": 11,
        "rooms": {"empty": 3} | dict.fromkeys(singles, 1),
        "problems": [],
    }
    (warning,) = wrong_door["problems"]
    assert (warning["severity"], warning["line"], warning["column"]) == ("warning", 3, 3)
    assert missing.keys() == cellar.keys()
    assert (result.status, wrong_door["ok"], missing["ok"]) == (1, True, False)


def test_the_file_holds_what_is_printed_with_the_same_line_endings_everywhere(tmp_path):
    assert run(["generate", "--seed", "4", "--output", tmp_path / "keep.map"]).status == 0
    assert (tmp_path / "keep.map").read_bytes() == run("generate --seed 4").out.encode()


def test_a_keep_made_without_a_seed_says_how_to_make_it_again():
    text = run("generate --rooms 12").out
    assert run(re.search("roguelike (generate .*)", text)[1]).out == text


def test_a_file_is_replaced_only_by_force(tmp_path):
    path = tmp_path / "keep.map"
    path.write_bytes(b"my work")
    result = run(["generate", "--seed", "1", "--output", path])
    assert (result.status, path.read_bytes()) == (1, b"my work")
    assert "--force" in result.err
    assert run(["generate", "--seed", "1", "--output", path, "--force"]).status == 0
    assert run(["check", path]).status == 0


@pytest.mark.parametrize("name", ["", "missing/keep.map"])
def test_a_place_that_cannot_be_written_is_bad_data(tmp_path, name):
    result = run(["generate", "--output", tmp_path / name])
    assert result.status == 1
    assert str(tmp_path) in result.err


@pytest.mark.parametrize("option", ["--rooms 11", "--rooms 5001", "--rooms many", "--seed x"])
def test_a_bad_option_is_bad_usage(option):
    assert run(f"generate {option}").status == 2


def test_the_help_gives_the_generators_own_sizes():
    sizes = f"{FEWEST_ROOMS} to {MOST_ROOMS} (default: {DEFAULT_ROOMS})"
    assert sizes in run("generate --help").out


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
