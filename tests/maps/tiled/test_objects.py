import json

import pytest

from roguelike.grid.layout import Detail
from roguelike.modes.maps import check_map
from tests.maps.reports import SAMPLES, facts, loaded, only_problem
from tests.maps.tiled.painting import painted, properties, with_layers

ON_THE_KEY = {"id": 7, "name": "Shrine", "x": 16, "y": 0, "width": 16, "height": 16}


def with_objects(*objects, under=None):
    return with_layers(under or painted(), {"type": "objectgroup", "objects": objects})


@pytest.mark.parametrize("name", ["linked.tmx", "linked.tmj", "detached.tmx", "detached.tmj"])
def test_objects_of_each_shape_as_tiled_saves_them_go_to_their_rooms(name):
    report = check_map(SAMPLES / "tiled" / "objects" / name)
    assert only_problem(report).message == 'object 6, "Hidden", is skipped: it is hidden'
    assert report.layout.tables["monsters"][0]["about"] == "Åsa's <own>."
    assert report.layout.details == {
        (0, 0): Detail("Gate"),
        (1, 0): Detail("the Kennel", ("dark elf",) * 3),
        (2, 0): Detail("the Pit", ("skeleton",)),
        (3, 0): Detail("Pantry", ("rope",)),
        (4, 0): Detail("Shrine"),
    }


def test_two_objects_may_say_different_things_of_one_room(check):
    rope = ON_THE_KEY | {"name": "", "properties": properties(Contents="rope")}
    assert check(with_objects(ON_THE_KEY, rope)).layout.details == {
        (1, 0): Detail("Shrine", ("rope",))
    }


def test_an_object_says_what_its_room_needs(check):
    needs = properties(needs="The Boss Key", barred="It is bolted.")
    boss = ON_THE_KEY | {"name": "", "x": 32, "properties": needs}
    report = check(with_objects(boss))
    assert report.problems == ()
    assert report.layout.details == {(2, 0): Detail(needs="boss key", barred="It is bolted.")}


def test_objects_go_by_the_editors_coordinates(check):
    chunk = {"x": -3, "y": -1, "width": 3, "height": 1, "data": [1, 2, 3]}
    text = with_objects(ON_THE_KEY | {"x": -32, "y": -16}, under=painted({"chunks": [chunk]}))
    assert check(text).layout.details == {(1, 0): Detail("Shrine")}


@pytest.mark.parametrize(
    ("alignment", "x", "y"), [("unspecified", 16, 16), ("center", 17, 2), ("topright", 32, 0)]
)
def test_a_tile_object_names_the_room_on_which_it_is_drawn(check, alignment, x, y):
    whole = json.loads(with_objects(ON_THE_KEY | {"gid": 1, "x": x, "y": y}))
    whole["tilesets"][0]["objectalignment"] = alignment
    report = check(json.dumps(whole))
    assert report.layout.details == {(1, 0): Detail("Shrine")}
    assert "make no rooms" in only_problem(report).message


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"y": 32}, "no room under it, at (1, 2)"),
        ({"width": 32}, "covers 2 rooms"),
        ({"width": 1e9, "height": 1e9}, "cells"),
        ({"name": "x" * 31}, "the most is 30"),
        ({"class": "trap"}, 'its class is "trap", but that of the room at (1, 0) is "boss key"'),
        ({"properties": properties(contents="goblin")}, "only in a monster room"),
        ({"properties": properties(contents="roep")}, "did you mean rope?"),
        ({"x": "far"}, "not as Tiled writes it"),
        ({"template": "gone.tx"}, 'its template "gone.tx" is missing'),
        ({"template": "map"}, "cannot be read as a Tiled template"),
    ],
)
def test_an_object_that_makes_no_sense_is_skipped_with_a_warning(check, change, cause):
    report = check(with_objects(ON_THE_KEY | change))
    assert facts(report.layout) == facts(loaded("@-!-B"))
    assert only_problem(report).message.startswith("object 7, ")
    assert cause in only_problem(report).message


def test_of_two_names_for_a_room_the_second_is_skipped(check):
    report = check(with_objects(ON_THE_KEY, ON_THE_KEY | {"name": "Crypt"}))
    assert report.layout.detail((1, 0)).name == "Shrine"
    assert "another object" in only_problem(report).message


def test_a_second_legendary_item_is_skipped(check):
    under = painted({"width": 5, "data": [6, 6, 1, 10, 11]}, {"source": "rooms.tsx"})
    hammers = [{"x": x, "y": 8, "properties": properties(contents="mjolnir")} for x in (8, 24)]
    report = check(with_objects(*hammers, under=under))
    assert report.layout.details == {(0, 0): Detail("", ("mjolnir",))}
    assert "a map has only one" in only_problem(report).message


def test_a_property_that_is_nearly_ours_gets_a_warning_and_any_other_none(check):
    report = check(with_objects(ON_THE_KEY | {"properties": properties(abuot="Cold.", light=3)}))
    assert '"abuot" is ignored, and should be "about"' in only_problem(report).message


def test_no_number_of_warnings_keeps_a_map_from_loading(check):
    report = check(with_objects(*[ON_THE_KEY | {"y": 99}] * 600))
    assert (report.ok, len(report.problems)) == (True, 500)
    assert "no more warnings" in report.problems[-1].message


def test_no_text_of_a_template_is_quoted(check, tmp_path):
    inherited = {"properties": properties(contents="hunter2", contents2="")}
    (tmp_path / "a.tj").write_text(json.dumps({"type": "template", "object": inherited}))
    report = check(with_objects(ON_THE_KEY | {"template": "a.tj"}))
    assert len(report.problems) == 2
    assert "hunter2" not in report.describe()
    assert "contents2" not in report.describe()


@pytest.mark.parametrize(
    ("typed", "decor", "advice"), [("Shore", "shore", []), ("beach", "", ['Did you mean "shore"?'])]
)
def test_an_object_may_give_a_decor_and_an_unknown_one_only_warns(check, typed, decor, advice):
    report = check(with_objects(ON_THE_KEY | {"properties": properties(decor=typed)}))
    assert report.layout.details == {(1, 0): Detail("Shrine", decor=decor)}
    assert [problem.suggestion for problem in report.problems] == advice
