import pytest

from tests.maps.reports import checked, loaded, only_problem


def test_a_drawing_alone_is_a_keep():
    layout = loaded("@-!-B")
    assert (layout.mode, layout.title, layout.author) == ("keep", "", "")


def test_the_header_gives_title_author_mode_and_format_in_any_case():
    layout = loaded("TITLE: Hole #2: Rats = Bad\nAuthor : Женя\nMode: RUN  # short\nformat: 1\n@-X")
    assert (layout.title, layout.author, layout.mode) == ("Hole #2: Rats = Bad", "Женя", "run")


@pytest.mark.parametrize(
    "title", ["Tomb", "Half-Life", "Chapter 2: The Crypt", "Help!", "1984", "城", "[Draft] Pit"]
)
@pytest.mark.parametrize("picture", ["@-!-B", "#####\n#@!B#\n#####"])
def test_plain_words_above_everything_are_the_title(title, picture):
    assert loaded(f"{title}\n{picture}").title == title


def test_an_unknown_key_is_a_warning_with_the_nearest_known_one():
    report = checked("titel: Pit\n@-!-B")
    assert report.ok
    assert '"title"' in only_problem(report).suggestion


def test_a_key_that_is_near_none_of_ours_gets_no_guess():
    problem = only_problem(checked("date: 1984\n@-!-B"))
    assert problem.message == 'unknown header key "date" is ignored'
    assert "Did you mean" not in problem.suggestion


@pytest.mark.parametrize(
    ("header", "column", "cause"),
    [
        ("mode: kepe", 7, 'unknown mode "kepe" Did you mean "keep"?'),
        ("format: 2", 9, "Update the game"),
        ("format: one", 9, "unknown format"),
        ("title: " + "x" * 61, 8, "61 characters, and the most is 60"),
        ("author: a\u202eb", 9, "control character"),
        ("title: One\ntitle: Two", 1, "given twice"),
    ],
)
def test_a_bad_value_is_an_error_at_its_place(header, column, cause):
    problem = only_problem(checked(f"{header}\n@-!-B"))
    assert (problem.severity, problem.column) == ("error", column)
    assert cause in f"{problem.message} {problem.suggestion}"


@pytest.mark.parametrize(
    ("lines", "mood", "advice"),
    [
        ("Mood: Fiery  # hot", "fiery", ""),
        ("mood: moonlight", "", 'Did you mean "moonlit"?'),
        ("mood: keep", "", 'Did you mean "mode: keep"?'),
        ("mood: cold\nmood: fiery", "cold", "Delete one."),
    ],
)
def test_a_mood_sets_the_light_and_a_faulty_one_only_warns(lines, mood, advice):
    report = checked(f"{lines}\n@-!-B")
    assert (report.layout.mood, "".join(e.suggestion for e in report.problems)) == (mood, advice)
