import pytest

from roguelike.modes.mansion.map_rules import FAIR_HOUSE
from tests.maps.reports import checked, loaded, only_problem


@pytest.mark.parametrize(
    ("text", "column", "cause"),
    [
        (".-!-B", 1, "no start"),
        ("@-!-@-B", 5, "a second start; the first is at 1:1"),
        ("@-!", 1, "no boss,"),
        ("@-B", 1, "no boss key"),
        ("@-! B", 5, "the boss cannot be reached"),
        ("@-!-X-B", 5, "Dungeon Keep has no exit rooms"),
        ("mode: run\n@-T-X", 3, "Dungeon Run has no trap rooms"),
        ("mode: run\n@-M", 1, "no exit"),
        ("mode: run\n@-M X", 1, "cannot be reached from the start"),
        ("mode: run\n.-X .", 5, "from the top-right or bottom-right corner"),
        ("mode: run\nM-X", 1, "no start"),
        ("mode: mansion\n@-M" + "-." * 12, 3, "The Haunted Mansion has no monster rooms"),
        ("mode: mansion\n@" + "-." * 11, 1, "13 rooms with the start, and only 12"),
    ],
)
def test_a_map_that_its_game_cannot_be_played_on_is_an_error(text, column, cause):
    problem = only_problem(checked(text))
    assert (problem.severity, problem.column) == ("error", column)
    assert cause in problem.message


def test_a_run_map_needs_no_start():
    assert loaded("mode: run\n.-M-X-.").start is None


def test_thirteen_rooms_make_a_house():
    legend = '\n1 = empty "Attic"\n@ = start "Hall"'
    layout = checked("mode: mansion\n@-1" + "-." * 11 + legend).layout
    assert [layout.detail((x, 0)).name for x in range(3)] == ["Hall", "Attic", ""]


def test_a_house_gets_a_warning_until_it_is_large_enough_for_a_fair_haunt():
    assert only_problem(checked("mode: mansion\n@" + "-." * (FAIR_HOUSE - 2))).severity == "warning"
    loaded("mode: mansion\n@" + "-." * (FAIR_HOUSE - 1))


def test_rooms_cut_off_from_the_start_do_not_count_for_a_house():
    assert not checked("mode: mansion\n@" + "-." * 11 + " .").ok


@pytest.mark.parametrize("text", ["@-!-B .-M", "mode: run\n@-.-X .-M"])
def test_an_island_is_one_warning(text):
    problem = only_problem(checked(text))
    assert (problem.severity, problem.column) == ("warning", 7)


def test_thousands_of_islands_leave_a_map_playable():
    report = checked("@-!-B\n" + (". " * 100 + "\n") * 100)
    assert report.ok
    assert len(report.problems) == 50
