import pytest

from roguelike.modes.maps import check_text
from tests.maps.reports import only_problem

CLEAN = "  K-.-M\n  |   |\n@-.-M-T\n  |   |\n  !-.-B"


@pytest.mark.parametrize(
    ("text", "place", "cause"),
    [
        (CLEAN[1:], (1, 2), "this line stands 1 column too far left"),
        (CLEAN.replace("@", " @"), (3, 2), "this line stands 1 column too far right"),
        (CLEAN.replace("-.-B", "-.--B"), (5, 8), "from here on, this line stands 1 column too"),
        (CLEAN.replace("@-.", "@- "), (3, 3), "a room is missing"),
        (CLEAN.replace("M-T", "MM-T"), (3, 6), "touch"),
        (CLEAN.replace("!-.", "!-Kennel"), (5, 5), "one character, not a word"),
        (CLEAN.replace("K-.", "K-12"), (1, 6), "touch"),
        (CLEAN.replace("M", "Q"), (1, 7), 'unknown symbol "Q"'),
        (CLEAN.replace("B", "D"), (5, 7), 'unknown symbol "D"'),
        (CLEAN + "   the dragon", (5, 11), "beside the map"),
        (CLEAN + "  <- boss", (5, 10), "beside the map"),
        (CLEAN.replace("M\n", "M   goblins here\n"), (1, 11), "beside the map"),
        ("@-!-B   the dragon", (1, 9), "beside the map"),
        (CLEAN + "\nThese are notes\nof two lines", (6, 1), "these words"),
        ("#####\n#@!B#\n##=##", (3, 1), "open below"),
        ("#######\n#@-!-B#\n#######", (2, 3), "walls, not doors"),
        ("@-1-!-B\n1: trap", (2, 2), "= after its symbol"),
        ("@-1-!-B\n1 - trap", (2, 2), "= after its symbol"),
        ("@-1-!-B\n1 monster: goblin", (2, 2), "has no ="),
        ("@-1-!-B\n1. = trap", (2, 1), "one letter or digit"),
        ("@-M-X-M-X", (1, 5), "no exit rooms, and this map has 2"),
        ("mdoe: run\n@-1-X\n1 = monster: orc", (1, 1), 'unknown header key "mdoe"'),
        ("mode = run\n@-1-X\n1 = monster: orc", (1, 6), "a colon after its key"),
        ("@-.-.", (1, 1), "no boss and no boss key"),
        ("@-. !-B", (1, 5), "cannot be reached"),
        ('[[items]]\nname = "pie"\n\n@-!-B', (1, 1), "the tables stand above the drawing"),
    ],
)
def test_one_slip_is_one_error_on_its_own_line(text, place, cause):
    problem = only_problem(check_text(text))
    assert (problem.severity, problem.line, problem.column) == ("error", *place)
    assert cause in problem.message


def test_a_noted_row_that_the_plan_can_do_without_is_left_out_with_a_warning():
    report = check_text("#####\n#@!B#\n#.###  the cellar\n#####")
    assert (report.layout.room_count, only_problem(report).line) == (3, 3)
