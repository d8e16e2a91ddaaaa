import io

import pytest

from roguelike.modes.base.request import Request
from roguelike.ui.text.home import run_text
from roguelike.ui.text.terminal import Terminal
from tests.ui.text.talk import replies

ADA = "play run --name Ada --hero knight --seed 1"
TWO_WAYS = "mode: run\n\n1-@-X\n\n1 = empty: coins"


@pytest.mark.parametrize("flag", ["--text", "--screen-reader"])
def test_an_ending_says_what_was_left_behind(flag, tmp_path):
    (file := tmp_path / "a.map").write_text(TWO_WAYS)
    ending = replies(f"{ADA} {flag}", "e", "leave", map=file)[-1]
    assert "Left behind: 2 treasure." in ending
    assert "exit was" not in ending
    assert "$" not in ending


def test_an_ending_says_where_the_goal_lay_if_it_was_not_reached(tmp_path):
    (file := tmp_path / "a.map").write_text("@-1-!\n    |\n    B\n\n1 = monster: dark elf x3")
    ending = replies("play keep --text --hero thief --seed 1", "e", *["f"] * 20, map=file)[-1]
    assert "The boss was 1 south and 1 east of you.\nThe boss key was 1 east of you." in ending


def test_an_ending_names_the_hatches():
    (ending,) = replies("play mansion --screen-reader --players 2 --bots 2 --seed 2")
    assert "The hatches were in the " in ending


@pytest.mark.parametrize("reader", [False, True])
def test_a_terminal_draws_the_revealed_map_but_not_for_a_screen_reader(reader, tmp_path):
    (file := tmp_path / "a.map").write_text(TWO_WAYS)
    screen = io.StringIO()
    terminal = Terminal(io.TextIOWrapper(io.BytesIO(b"e\nleave\n")), screen, drawn=True)
    terminal.reader = reader
    run_text(terminal, Request.of("run", name="Ada", hero="knight", map=file))
    assert ("[$]- . - @" in screen.getvalue(), "$ left" in screen.getvalue()) == (not reader,) * 2
