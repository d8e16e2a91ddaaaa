import json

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
        "doors": 11,
        "rooms": {"empty": 3} | dict.fromkeys(singles, 1),
        "problems": [],
    }
    (warning,) = wrong_door["problems"]
    assert (warning["severity"], warning["line"], warning["column"]) == ("warning", 3, 3)
    assert missing.keys() == cellar.keys()
    assert (result.status, wrong_door["ok"], missing["ok"]) == (1, True, False)
