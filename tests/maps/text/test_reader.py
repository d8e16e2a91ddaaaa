import pytest

from tests.maps.reports import checked, facts, loaded, only_problem

DRAWING = "M-@-!\n    |\n    B"
PLAN = "-----\n-M@!-\n---B-\n-----"


@pytest.mark.parametrize(
    "text",
    [
        DRAWING.replace("!", "!  # the first row"),
        f"```{DRAWING}```",
        f"```{PLAN}\n```",
        f"```text keep.map\n{DRAWING}```",
        f"```c++\n{DRAWING}\n```",
        f"~~~ text\n{DRAWING}\n~~~",
    ],
)
def test_a_comment_or_a_code_fence_may_share_a_line_with_a_row(text):
    assert facts(loaded(text)) == facts(loaded(DRAWING))


@pytest.mark.parametrize("picture", [DRAWING, PLAN])
@pytest.mark.parametrize("above", ["Pit #2", "Pit #2\n======", "Pit #2\n-----", "```title: Pit #2"])
def test_a_title_may_be_underlined_or_follow_a_fence(above, picture):
    assert facts(loaded(f"{above}\n{picture}")) == facts(loaded(f"title: Pit #2\n{DRAWING}"))


@pytest.mark.parametrize("line", ["made by: Ada", "created-by: Ada"])
def test_an_unknown_key_of_two_words_is_not_taken_for_the_title(line):
    report = checked(f"{line}\n{DRAWING}")
    assert "unknown header key" in only_problem(report).message
    assert "Did you mean" not in only_problem(report).suggestion
    assert report.layout.title == ""


@pytest.mark.parametrize("lid", ["+---+", "-----", "┌───┐"])
def test_a_frame_with_bars_for_sides_is_one_error(lid):
    assert "| is a door" in only_problem(checked(f"{lid}\n|@!B|\n{lid}")).message


def test_plain_words_above_a_title_line_are_not_dropped_in_silence():
    report = checked(f"Beware of the rats\ntitle: Pit\n{DRAWING}")
    assert (report.layout.title, only_problem(report).line) == ("Pit", 1)


def test_a_title_in_double_brackets_does_not_begin_the_tables():
    assert loaded(f"[[Draft]] Pit\n{DRAWING}").title == "[[Draft]] Pit"
