import re

import pytest

from roguelike.maps.generator import FEWEST_ROOMS, MOST_ROOMS
from roguelike.maps.rules import DEFAULT_ROOMS
from tests.program import run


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
