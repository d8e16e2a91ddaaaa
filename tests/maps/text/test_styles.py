import pytest

from roguelike.modes.maps import check_text
from tests.maps.reports import only_problem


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
