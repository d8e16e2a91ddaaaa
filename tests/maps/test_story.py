import pytest

from tests.maps.reports import checked, loaded, only_problem


def test_a_map_has_an_intro_and_an_ending_as_they_were_typed():
    layout = loaded('intro: Room #1 — "dark".\nending: “Light at last.”\n@-!-B')
    assert (layout.intro, layout.ending) == ('Room #1 — "dark".', "Light at last.")


@pytest.mark.parametrize(
    ("lines", "cause", "kept"),
    [
        (f"intro: {'o' * 4001}", "the most is 4000", ""),
        ("intro: One.\nintro: Two.", "given twice", "One."),
    ],
)
def test_a_faulty_intro_is_left_out_with_a_warning(lines, cause, kept):
    report = checked(f"{lines}\n@-!-B")
    assert cause in only_problem(report).message
    assert report.layout.intro == kept


def test_quoted_lines_under_a_legend_line_describe_its_rooms():
    layout = loaded("""
        @-1-!-B
        1 = empty
            “A sign says "Keep out: #1".”  # a comment
            "You go in."
        ! = boss key
    """)
    assert layout.detail((1, 0)).about == 'A sign says "Keep out: #1". You go in.'
    assert layout.detail((2, 0)).about == ""


@pytest.mark.parametrize(
    ("lines", "line", "cause"),
    [
        ('"It is dark."\n1 = empty', 2, "no legend line stands above"),
        ('1 = empty\n"It is dark.', 3, "no closing quote"),
        (f'1 = empty\n"{"o" * 4001}"', 3, "the most is 4000"),
    ],
)
def test_a_faulty_description_is_one_error_on_its_own_line(lines, line, cause):
    problem = only_problem(checked(f"@-1-!-B\n{lines}"))
    assert (problem.severity, problem.line) == ("error", line)
    assert cause in problem.message
