import pickle
import subprocess
import sys

import pytest

from roguelike.errors import GameError
from roguelike.grid.layout import Detail, Kind
from roguelike.maps.loading import map_files, read_summary
from roguelike.maps.problems import MapError
from roguelike.modes.maps import check_map, load_map, map_games
from roguelike.shipped import shipped
from tests.maps.reports import SAMPLES, facts, only_problem

MAPS = SAMPLES / "maps"


@pytest.mark.parametrize(
    ("name", "size"),
    [
        ("cellar.map", (4, 4, 12, 11)),
        ("walled.map", (5, 3, 8, 7)),
        ("sheet.csv", (4, 3, 6, 5)),
        ("boxes.map", (3, 2, 6, 7)),
        ("object-contents.tmx", (4, 1, 4, 3)),
    ],
)
def test_a_sound_map_has_its_size_rooms_and_doors(name, size):
    report = check_map(MAPS / name)
    layout = report.layout
    assert report.problems == ()
    assert (
        layout.width,
        layout.height,
        sum(layout.room_counts().values()),
        layout.door_count,
    ) == size


@pytest.mark.parametrize(
    ("name", "severity", "line", "cause"),
    [
        ("unused-legend.map", "warning", 3, "the digit 0 is never drawn, though the letter O is"),
        ("property-typo.tmx", "warning", 4, '"content" is ignored, and should be "contents"'),
        ("doors-inside-frame.map", "warning", 2, "these - are walls, not doors"),
        ("small-house.map", "warning", 5, "too small for a fair haunt: it has 15 rooms"),
        ("plus-corners.map", "error", 1, "lines for walls and corners"),
        ("words.map", "error", 1, "words for its rooms"),
    ],
)
def test_a_map_with_one_flaw_gets_one_message(name, severity, line, cause):
    problem = only_problem(check_map(MAPS / name))
    assert (problem.severity, problem.line) == (severity, line)
    assert cause in problem.message


def test_notes_beside_a_plan_are_errors_and_nothing_is_said_to_be_missing():
    problems = check_map(MAPS / "side-notes.map").problems
    assert [(each.severity, each.source[each.caret :]) for each in problems] == [
        ("error", "the key"),
        ("error", "the dragon"),
    ]


def test_an_object_names_and_fills_its_room():
    assert load_map(MAPS / "object-contents.tmx").detail((1, 0)) == Detail(
        "the Kennel", ("dark elf",) * 3
    )


def test_the_legend_names_and_fills_rooms():
    layout = load_map(MAPS / "cellar.map")
    assert (layout.title, layout.start, layout.kind((2, 0))) == (
        "The Old Cellar",
        (0, 0),
        Kind.MONSTER,
    )
    assert layout.details == {
        (2, 0): Detail("", ("goblin", "goblin", "skeleton")),
        (2, 1): Detail("Pantry", ("rope", "health drink")),
    }


def test_a_map_pasted_from_a_chat_into_notepad_is_the_same_map():
    assert facts(load_map(MAPS / "cellar-pasted.txt")) == facts(load_map(MAPS / "cellar.map"))


def test_the_wrong_door_first_is_a_warning_that_names_the_lock():
    problem = only_problem(check_map(MAPS / "wrong-door-first.map"))
    assert (problem.severity, problem.line, problem.column) == ("warning", 3, 3)
    assert "west lock" in problem.message


@pytest.mark.parametrize("name", ["key-behind-its-lock.map", "key-past-the-boss.map"])
def test_a_boss_key_out_of_reach_is_an_error(name):
    problem = only_problem(check_map(MAPS / name))
    assert (problem.severity, problem.message) == ("error", "the boss key cannot be reached")


def test_all_mistakes_are_reported_at_once_with_line_caret_and_suggestion():
    with pytest.raises(GameError) as refusal:
        load_map(MAPS / "four-mistakes.map")
    problems = refusal.value.report.problems
    assert [(each.line, each.column) for each in problems] == [(3, 5), (3, 8), (7, 14), (8, 24)]
    assert "did you mean goblin?" in problems[2].message
    assert "only in a map room" in problems[3].message
    first, source, caret, suggestion, *_ = str(refusal.value).splitlines()
    assert first == f'{MAPS / "four-mistakes.map"}:3:5: error: unknown symbol "Q"'
    assert source[caret.index("^")] == "Q"
    assert "legend" in suggestion


def test_a_faulty_map_has_a_sketch_to_show_but_no_layout_to_play():
    report = check_map(MAPS / "four-mistakes.map")
    assert (report.layout, report.sketch.width) == (None, 4)


def test_a_map_of_another_game_says_whose_it_is():
    with pytest.raises(MapError, match="is for Dungeon Keep, not for Dungeon Run"):
        load_map(MAPS / "cellar.map", "run")


def test_a_refusal_can_cross_from_a_worker_process():
    error = MapError(check_map(MAPS / "four-mistakes.map"))
    assert str(pickle.loads(pickle.dumps(error))) == str(error)


def test_a_picker_is_offered_maps_but_not_what_lies_beside_them(tmp_path):
    for name in "b.txt", "A.map", "c.tmx", "rooms.tsx", "rooms.png", ".hidden", "README.md":
        (tmp_path / name).touch()
    (tmp_path / "folder").mkdir()
    assert [path.name for path in map_files(tmp_path)] == ["A.map", "b.txt", "c.tmx"]
    assert map_files(tmp_path / "missing") == []


def test_checking_a_map_imports_nothing_of_the_window():
    script = (
        "import sys; from roguelike.modes.maps import load_map; load_map(sys.argv[1]);"
        "print(*{'tcod', 'PIL', 'rich', 'pyexpat'} & set(sys.modules))"
    )
    command = [sys.executable, "-c", script, MAPS / "cellar.map"]
    assert subprocess.check_output(command).strip() == b""


FILES = [
    *map_files(shipped("data", "maps")),
    *map_files(SAMPLES / "maps"),
    *(SAMPLES / "tiled" / name for name in ("csv.tmx", "csv.tmj", "other.lua")),
]
WIDE = 200


def assert_agrees_with_the_checker(path):
    layout, found = check_map(path).sketch, read_summary(path, map_games())
    if layout:
        assert found[:4] == (layout.mode, layout.title, layout.author, bool(layout.intro))
    return layout


@pytest.mark.parametrize("path", FILES, ids=lambda path: path.name)
def test_a_summary_says_what_a_full_reading_does(path):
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
def test_the_summary_of_a_large_grid_says_what_a_full_reading_does(text, tmp_path):
    (tmp_path / "grid.map").write_text(text, encoding="utf-8")
    assert assert_agrees_with_the_checker(tmp_path / "grid.map")


@pytest.mark.parametrize("data", [b"\0\1", b"<map", b"{", b"format: 99\n@-!-B"])
def test_an_unreadable_file_is_for_no_game(data, tmp_path):
    (tmp_path / "bad.map").write_bytes(data)
    assert read_summary(tmp_path / "bad.map", map_games()).mode == ""
