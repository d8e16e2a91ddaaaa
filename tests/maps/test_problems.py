from roguelike.maps.problems import MOST_PROBLEMS
from roguelike.modes.maps import check_text
from roguelike.text.prose import is_control
from tests.maps.reports import only_problem


def test_control_characters_of_the_file_and_its_name_are_spelled_out():
    report = check_text("title: \x1b[2J\n@-\x07-!-B\n1 = monster: \x9b\u202e", "\x1b]0;x.map")
    assert len(report.problems) == 4
    assert not any(map(is_control, report.describe().replace("\n", "")))


def test_the_caret_stands_under_its_character_after_tabs_and_wide_letters():
    problem = only_problem(check_text('@-1-!-B\n1 =\tempty "食堂": soup'))
    assert problem.column == 17
    assert problem.caret == len('1 =     empty "": ') + 4


def test_a_long_line_is_cut_down_to_the_part_around_the_caret():
    problem = only_problem(check_text("@" + "-." * 100 + "-Q" + "-." * 100 + "-!-B"))
    assert (problem.column, problem.source[problem.caret]) == (203, "Q")
    assert len(problem.source) < 110


def test_checking_stops_at_a_flood_of_problems_and_says_so():
    report = check_text("\n".join(["@-" * 99 + "@"] * 100))
    assert len(report.problems) == MOST_PROBLEMS + 1
    assert "stopped" in report.problems[-1].message
