"""Floors and stairs, in each format."""

import json

import pytest

from roguelike.grid.layout import Kind
from roguelike.modes.maps import check_map
from tests.maps.reports import SAMPLES, checked, facts, loaded, only_problem
from tests.maps.tiled.painting import painted, properties
from tests.program import run

DRAWN = "floor: Yard\n@-M->\n\nfloor: Cellar\n<-!\n  |\n  B"
CLASSES = {"@": "start", "M": "monster", "!": "boss key", "B": "boss", ".": "empty"}
CLASSES |= {">": "stair down", "<": "stair up"}


def layer(*rows, **said):
    """A tile layer of 4 x 2, in which a space is blank."""
    cells = "".join(row.ljust(4) for row in (*rows, "")[:2])
    data = [[" ", *CLASSES].index(symbol) for symbol in cells]
    return {"name": "Rooms", "width": 4, "height": 2, "data": data} | {
        "properties": properties(**said)
    }


@pytest.fixture
def in_tiled(tmp_path):
    def check(*layers):
        tiles = [{"id": number, "class": word} for number, word in enumerate(CLASSES.values())]
        (file := tmp_path / "map").write_text(painted(tileset={"tiles": tiles}, layers=layers))
        return check_map(file)

    return check


def all_facts(layout):
    return facts(layout), layout.floors, layout.stairs


def test_floors_lie_one_below_another_and_a_stair_is_no_door():
    layout = loaded(DRAWN)
    assert layout.floors == (("Yard", 0, 0), ("Cellar", 2, 3))
    assert layout.stairs == {(2, 0): (0, 2), (0, 2): (2, 0)}
    assert (layout.room_count, layout.door_count, layout.kind((1, 3))) == (6, 4, Kind.BOSS)


@pytest.mark.parametrize(
    "text",
    [
        "FLOOR :  Yard\n  @ - M --> # down\nFloor: Cellar\n<--!\n   |\n   B",
        "floor: Yard\n#####\n#@M>#\n#####\nfloor: Cellar\n####\n#<!#\n##B#\n####",
        "floor: Yard\n@-M->\nfloor: Cellar\n####\n#<!#\n##B#\n####",
        "floor: Yard\n[@] [M] [>]\nfloor: Cellar\n[<] [!]\n    [B]",
        "floor: Yard,,\nstart,M,>\n,,\nfloor: Cellar,,\n,<,!\n,,B",
        "floor:;Yard\n@;M;>\nfloor:;Cellar\n<;!\n;B",
        "floor: Yard\t@\tM\t>\nfloor: Cellar\t<\t!\n\t\tB",
        "1 = monster,,\nfloor: Yard,,\n@,1,>\nfloor: Cellar,,\n<,!,\n,B,",
        "floor: Yard\n@-M-1\nfloor: Cellar\n2-!\n  |\n  B\n1 = stair down\n2 = stair up",
    ],
)
def test_every_style_gives_the_same_floors(text):
    assert all_facts(loaded(text)) == all_facts(loaded(DRAWN))


def test_in_tiled_a_layer_or_a_group_with_a_floor_property_starts_a_floor(in_tiled):
    cellar = [layer(" <!"), layer("", "  B")]
    group = {"type": "group", "layers": cellar, "properties": properties(floor="Cellar")}
    report = in_tiled(layer("@M>", floor="Yard"), group)
    assert (report.problems, all_facts(report.layout)) == ((), all_facts(loaded(DRAWN)))


def test_an_object_in_tiled_belongs_to_the_floor_under_its_layer(in_tiled):
    names = {"type": "objectgroup", "objects": [{"name": "Well", "x": 8, "y": 8}]}
    layout = in_tiled(layer("@>"), layer("<!B", floor="Cellar"), names).layout
    assert {cell: each.name for cell, each in layout.details.items()} == {(0, 2): "Well"}
    assert [floor.name for floor in layout.floors] == ["Floor 1", "Cellar"]


def test_stairs_pair_in_reading_order():
    layout = loaded("floor: A\n@-.->\n|\n>\nfloor: B\n<-! <-B")
    assert (layout.stairs[2, 0], layout.stairs[0, 1]) == ((0, 3), (2, 3))


def test_the_legend_may_put_a_stair_in_any_kind_of_room():
    layout = loaded(f'{DRAWN}\n< = monster "Landing": goblin')
    assert (layout.kind((0, 2)), layout.stairs[0, 2]) == (Kind.MONSTER, (2, 0))


@pytest.mark.parametrize(
    ("text", "line", "column", "cause"),
    [
        ("floor: A\n>-@->\nfloor: B\n<-!-B", 2, 5, '"B", has only 1 stair up'),
        ("floor: A\n@->\nfloor: B\n<-!-<-B", 4, 5, '"A", has only 1 stair down'),
        ("floor: A\n@->\nfloor: B\n.-!-B", 2, 3, '"B", has no stair up'),
        ("floor: A\n<-@->\nfloor: B\n<-!-B", 2, 1, "no floor above"),
        ("floor: A\n@->\nfloor: B\n>-<-!-B", 4, 1, "no floor below"),
        ("floor: A,,\n@,>,>\nfloor: B,,\n<,!,B", 2, 5, "only 1 stair up"),
        ("B-!-@->", 1, 7, "no floor below"),
        ("floor: A\n@->\nfloor: B\nfloor: C\n<-!-B", 3, 1, "this floor has no rooms"),
        ("floor: A\n@-!\nfloor: B\n.-B", 3, 1, "the map has no stairs"),
        ("floor: A\n@-Z\nfloor: B\n<-!-B", 2, 3, 'unknown symbol "Z"'),
        ("mode: mansion\nfloor: A\n@->\nfloor: B\n<-.", 4, 1, "Mansion has one floor"),
        ("mode: mansion\n@-.->", 2, 5, "Mansion has one floor"),
        ("@->M", 1, 2, "arrows"),
        ("@ -> M -> ! -> B", 1, 3, "arrows"),
        ("floor: A\n@->M->\nfloor: B\n<-!-B", 2, 2, "arrows"),
    ],
)
def test_a_fault_gets_one_message_with_its_place_and_cause(text, line, column, cause):
    problem = only_problem(checked(text))
    assert (problem.severity, problem.line, problem.column) == ("error", line, column)
    assert cause in problem.message


def test_an_unpaired_stair_in_tiled_is_named_by_its_tile_and_floor(in_tiled):
    report = in_tiled(layer("@>", floor="Yard"), layer(" <!B", " <", floor="Cellar"))
    assert only_problem(report).message.startswith('at (1, 1) of the floor "Cellar": this stair up')


def test_there_may_be_ten_floors():
    def tower(floors):
        return "floor:\n@->\n" + "floor:\n<->\n" * (floors - 2) + "floor:\n<-!-B"

    assert loaded(tower(10)).floor_count == 10
    problem = only_problem(checked(tower(11)))
    assert (problem.line, problem.message) == (21, "this is floor 11, and a map may have 10")


def test_the_floors_together_are_no_larger_than_one_may_be():
    wide, high = "@" + "-." * 254 + "->", "<" + "\n|\n." * 255
    problem = only_problem(checked(f"floor: A\n{wide}\nfloor: B\n{high}"))
    assert (problem.line, "256 x 257 rooms together" in problem.message) == (3, True)


def test_the_proof_of_the_locks_crosses_stairs():
    assert loaded("floor: A\n>-@-L-!-B\nfloor: B\n<-K")
    wasted = only_problem(checked("floor: A\nK-@->\nfloor: B\nL-<-L-!-B"))
    assert "on the locks at 4:1 leaves the game unwinnable" in wasted.message
    assert not checked("floor: A\n@-L->\nfloor: B\nK-<-!-B").ok


def test_a_map_that_said_floor_before_it_had_a_meaning_keeps_its_rooms_and_doors(in_tiled):
    report = checked("floor: 1\n@,M\nfloor: 2\n!,B")
    assert facts(report.layout) == facts(loaded("@,M\n!,B"))
    assert only_problem(report).severity == "warning"
    report = in_tiled(layer("@M", floor="1"), layer("", "!B", floor="2"))
    assert facts(report.layout) == facts(loaded("@,M\n!,B"))
    described = loaded("2 = empty\nStair down\n1 = empty\nFloor: marble\n@,1\n!,B\n.,2")
    assert described.detail((1, 2)).about == "Stair down"
    assert described.detail((1, 0)).about == "Floor: marble"


@pytest.mark.parametrize("name", ["two-floors.csv", "two-floors.tmx"])
def test_an_author_who_may_have_meant_floors_is_told_how_to_make_them(name):
    assert '"floor' in only_problem(check_map(SAMPLES / "misread" / name)).suggestion


def test_check_counts_the_floors_and_the_rooms_and_doors_of_all():
    (record,) = json.loads(run(["check", "--json", SAMPLES / "maps" / "floors.map"]).out)
    assert (record["floors"], sum(record["rooms"].values()), record["doors"]) == (3, 14, 11)
