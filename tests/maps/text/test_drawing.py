import pytest

from roguelike.grid.directions import EAST, NORTH, SOUTH, WEST
from roguelike.grid.layout import Kind
from roguelike.modes.maps import check_text
from tests.maps.reports import checked, facts, loaded, only_problem

CLEAN = "@-.-M\n  | |\n  !-K-B"


def test_each_symbol_is_its_kind_of_room():
    layout = loaded("@-.-M-T-O-S-K-L-!-?-B")
    assert [layout.kind((x, 0)).word for x in range(11)] == [
        *("empty", "empty", "monster", "trap", "obstacle", "secret"),
        *("small key", "locked", "boss key", "map", "boss"),
    ]


def test_doors_join_only_the_rooms_at_their_ends():
    layout = loaded("@-.\n|\n!-B")
    assert layout.doors.tolist() == [
        [EAST.bit | SOUTH.bit, WEST.bit],
        [NORTH.bit | EAST.bit, WEST.bit],
    ]
    assert loaded(CLEAN).kind((0, 1)) == Kind.ROCK


@pytest.mark.parametrize(
    "text",
    [
        "@ - . - M\n    |   |\n    ! - K - B",
        "@--.----M\n   |    |\n   |    |\n   !- - K-B",
        CLEAN.lower(),
        CLEAN.replace("\n", "  \n\n"),
        "    " + CLEAN.replace("\n", "\n    "),
        "\t" + CLEAN.replace("\n", "\n\t"),
        CLEAN.replace("-", "–"),
        CLEAN.replace("-", "—"),
        CLEAN.replace("-", "─").replace("|", "│"),
        CLEAN.replace(" ", "\u00a0"),
        CLEAN.replace("@", "\u200b@"),
        f"```text\n{CLEAN}\n```",
        f"#########\n# My map #\n#########\n#@-.-B\n{CLEAN}  # the boss\n#done",
        "@\t-\t.\t-\tM\n\t\t|\t\t|\n\t\t!\t-\tK\t-\tB",
        "@-------.-M\n\t| |\n\t!-K-B",
        "@---.-M\n\t| |\n\t!-K-B",
        "@-.-M\n\t| |\n\t!-K-B",
    ],
)
def test_a_drawing_typed_another_way_is_the_same_map(text):
    report = check_text(text)
    assert report.problems == (), report.describe()
    assert facts(report.layout) == facts(loaded(CLEAN))


@pytest.mark.parametrize(
    ("text", "place", "cause"),
    [
        ("-@-!-B", (1, 1), "leads to nothing"),
        ("@-!-B\n  |", (2, 3), "leads to nothing"),
        ("  |\n@-!-B", (1, 3), "leads to nothing"),
        ("@-!\n |\nB-.", (2, 2), "leads to nothing"),
        ("@---!\n|   |\n.-.-B", (1, 2), "skips a column"),
        ("@-.\n| |\n| .\n| |\n!-B", (2, 1), "skips a row"),
        ("@-MM-!-B", (1, 4), "touch"),
        ("@.M\n.!B", (1, 1), "neither doors nor a frame"),
        ("@ . M\n. ! B", (1, 1), "neither doors nor a frame"),
        ("@-!-B\nBeware of the dragon", (2, 1), "these words"),
        ("@-.-.-.-!\n\t|\n\tB", (2, 1), "one map if a tab is 8 columns wide"),
        pytest.param("@" + "\t" * 9000 + "-!-B", (1, 2), "too long", id="endless tabs"),
        ("@-\x1b[31m!\x1b[0m-B", (1, 3), "control character"),
        ("@-!-B\0", (1, 6), "control character"),
        (" @-Q-!-B", (1, 4), 'unknown symbol "Q"'),
    ],
)
def test_a_fault_in_a_drawing_is_one_error_at_its_place(text, place, cause):
    problem = only_problem(check_text(text))
    assert (problem.severity, problem.line, problem.column) == ("error", *place)
    assert cause in problem.message


def test_a_banner_of_hashes_does_not_make_a_drawing_a_plan():
    assert loaded("#######\n#Crypt#\n#######\n@-!-B").width == 3


def test_a_column_counts_a_tab_as_one_character():
    problem = only_problem(check_text("\t@-Q-!-B"))
    assert (problem.column, problem.source[problem.caret]) == (4, "Q")


@pytest.mark.parametrize("door", ["-", "\n|\n"])
def test_256_rooms_a_side_are_the_most(door):
    loaded(door.join("@!" + "." * 253 + "B"))
    assert "256 x 256" in only_problem(checked(door.join("@!" + "." * 254 + "B"))).message
