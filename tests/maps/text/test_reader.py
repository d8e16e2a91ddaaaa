import pytest

from roguelike.modes.maps import check_text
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
    assert loaded(f"#####\n[[Draft]] Pit\n{DRAWING}").title == "[[Draft]] Pit"


@pytest.mark.parametrize(
    ("text", "style"),
    [
        ("┌───┬───┐\n│ @ │ ! │\n├───┼───┤\n│ M │ B │\n└───┴───┘", "lines for walls"),
        ("+-+-+\n|@ !|\n+ +-+\n|B|\n+-+", "lines for walls"),
        ("| @ | M |\n|---|---|\n| ! | B |", "Markdown table"),
        ("#######\n#@-M-!#\n#  |  #\n#  B  #\n#######", "doors inside its frame"),
        ("(@)-(M)-(!)\n     |\n    (B)", "brackets"),
        ("[@] [M] [!]\n     |\n    [B]", "brackets"),
        ("start - boss key - boss", "words for its rooms"),
        ("Start -> Monster -> Boss key -> Boss", "words for its rooms"),
        ("Pit\nentrance - hall - key\n  |\n dragon", "words for its rooms"),
        ("@ -> M -> ! -> B", "arrows"),
        ("@ → M → !\n    ↓\n    B", "arrows"),
        ("  @\n / \\\n!   B", "slanting"),
        ("@-!-┐\n    |\nB-M-┘", "bend or fork"),
        ("******\n*@.!B*\n******", "neither doors nor a frame"),
        ("#######\n#@  M #\n#  ## #\n#B   !#\n#######", "a space"),
        ("🟩⬜🔑🐉\n⬛⬜⬛⬛", "neither doors nor a frame"),
    ],
)
def test_a_style_that_is_not_read_is_named_once_with_an_example_that_is(text, style):
    problem = only_problem(check_text(text))
    assert style in problem.message
    assert "@" in problem.suggestion
