from pathlib import Path

import pytest

from roguelike.maps.loading import map_files
from roguelike.maps.skim import skim
from roguelike.modes.maps import check_map, map_games
from roguelike.shipped import shipped

SAMPLES = Path(__file__).parents[1] / "samples"
FILES = [
    *map_files(shipped("data", "maps")),
    *map_files(SAMPLES / "maps"),
    *(SAMPLES / "tiled" / name for name in ("csv.tmx", "csv.tmj", "other.lua")),
]
WIDE = 200


def assert_agrees_with_the_checker(path):
    layout, found = check_map(path).sketch, skim(path, map_games())
    if layout:
        assert found[:4] == (layout.mode, layout.title, layout.author, bool(layout.intro))
    return layout


@pytest.mark.parametrize("path", FILES, ids=lambda path: path.name)
def test_a_skim_says_what_a_full_reading_does(path):
    assert_agrees_with_the_checker(path)


@pytest.mark.parametrize(
    "text",
    [
        "A Bare Title\n" + f"@{',.' * WIDE},X\n" * 1 + f".{',.' * WIDE},.\n" * 30 + "mode: run",
        f'title;Split\n"author: A; B"\n@{";." * WIDE}\n' + f".{';.' * WIDE}\n" * 30,
        f"{'[X] ' * WIDE}\n" * 30,
        f"{'[X] ' * WIDE}\n" * 15 + f"[@] {'[X] ' * WIDE}\n" + f"{'[X] ' * WIDE}\n" * 15,
    ],
    ids=["sheet", "sheet with header cells", "unmarked boxes", "boxes with one mark"],
)
def test_the_skim_of_a_large_grid_says_what_a_full_reading_does(text, tmp_path):
    (tmp_path / "grid.map").write_text(text, encoding="utf-8")
    assert assert_agrees_with_the_checker(tmp_path / "grid.map")


@pytest.mark.parametrize("data", [b"\0\1", b"<map", b"{", b"format: 99\n@-!-B"])
def test_an_unreadable_file_is_for_no_game(data, tmp_path):
    (tmp_path / "bad.map").write_bytes(data)
    assert skim(tmp_path / "bad.map", map_games()).mode == ""
