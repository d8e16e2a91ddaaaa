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


WITHOUT_TYPO = "  K-.-M\n  |   |\n@-.-M-T\n  |   |\n  !-.-B"


@pytest.mark.parametrize(
    ("text", "place", "cause"),
    [
        (WITHOUT_TYPO[1:], (1, 2), "this line stands 1 column too far left"),
        (WITHOUT_TYPO.replace("@", " @"), (3, 2), "this line stands 1 column too far right"),
        (
            WITHOUT_TYPO.replace("-.-B", "-.--B"),
            (5, 8),
            "from here on, this line stands 1 column too",
        ),
        (WITHOUT_TYPO.replace("@-.", "@- "), (3, 3), "a room is missing"),
        (WITHOUT_TYPO.replace("M-T", "MM-T"), (3, 6), "touch"),
        (WITHOUT_TYPO.replace("!-.", "!-Kennel"), (5, 5), "one character, not a word"),
        (WITHOUT_TYPO.replace("K-.", "K-12"), (1, 6), "touch"),
        (WITHOUT_TYPO.replace("M", "Q"), (1, 7), 'unknown symbol "Q"'),
        (WITHOUT_TYPO.replace("B", "D"), (5, 7), 'unknown symbol "D"'),
        (WITHOUT_TYPO + "   the dragon", (5, 11), "beside the map"),
        (WITHOUT_TYPO + "  <- boss", (5, 10), "beside the map"),
        (WITHOUT_TYPO.replace("M\n", "M   goblins here\n"), (1, 11), "beside the map"),
        ("@-!-B   the dragon", (1, 9), "beside the map"),
        (WITHOUT_TYPO + "\nThese are notes\nof two lines", (6, 1), "these words"),
        ("#####\n#@!B#\n##=##", (3, 1), "open below"),
        ("#######\n#@-!-B#\n#######", (2, 3), "walls, not doors"),
        ("@-1-!-B\n1: trap", (2, 2), "= after its symbol"),
        ("@-1-!-B\n1 - trap", (2, 2), "= after its symbol"),
        ("@-1-!-B\n1 monster: goblin", (2, 2), "has no ="),
        ("@-1-!-B\n1. = trap", (2, 1), "one visible character"),
        ("@-M-X-M-X", (1, 5), "no exit rooms, and this map has 2"),
        ("mdoe: run\n@-1-X\n1 = monster: orc", (1, 1), 'unknown header key "mdoe"'),
        ("mode = run\n@-1-X\n1 = monster: orc", (1, 6), "a colon after its key"),
        ("@-.-.", (1, 1), "no boss and no boss key"),
        ("@-. !-B", (1, 5), "cannot be reached"),
        ('[[items]]\nname = "pie"\n\n@-!-B', (1, 1), "the tables stand above the drawing"),
    ],
)
def test_one_typo_is_one_error_on_its_own_line(text, place, cause):
    problem = only_problem(check_text(text))
    assert (problem.severity, problem.line, problem.column) == ("error", *place)
    assert cause in problem.message


def test_a_noted_row_that_the_plan_can_do_without_is_left_out_with_a_warning():
    report = check_text("#####\n#@!B#\n#.###  the cellar\n#####")
    assert (report.layout.room_count, only_problem(report).line) == (3, 3)
