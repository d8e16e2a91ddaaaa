"""A menu that is left open past midnight UTC starts the new day's daily game."""

from datetime import UTC, datetime

import pytest

from roguelike.ui.session import starting
from roguelike.ui.text.terminal import Terminal
from tests.program import run
from tests.ui.window.sitting import Sitting


@pytest.fixture
def clock(monkeypatch):
    """It stands at a minute to midnight on 14 February 2031, until its `day` is changed."""

    class Clock:
        day = 14

        @classmethod
        def now(cls, zone):
            return datetime(2031, 2, cls.day, 23, 59, tzinfo=UTC)

    monkeypatch.setattr(starting, "datetime", Clock)
    return Clock


@pytest.mark.parametrize(("before", "after"), [("N2", "Y"), ("N1 Y", "RETURN RETURN")])
def test_in_the_window(clock, before, after):
    sitting = Sitting()
    sitting.press(*before.split())
    assert sitting.frame.words
    clock.day = 15
    sitting.press(*after.split())
    while sitting.screen in ("CharacterList", "NameEntry"):
        sitting.press("RETURN")
    assert sitting.session.view().seed == 20310215
    sitting.close()


@pytest.mark.parametrize("answers_before", [0, 1, 2])
def test_in_text_mode(clock, monkeypatch, answers_before):
    ask, asked = Terminal.ask, []

    def ask_late(*arguments, **options):
        clock.day = 15 if len(asked) >= answers_before else 14
        asked.append(ask(*arguments, **options))
        return asked[-1]

    monkeypatch.setattr(Terminal, "ask", ask_late)
    out = run("--text", "daily", "run", "Ada", "1", "Bo").out
    assert ", seed 20310215." in out
    assert ", seed 20310214." not in out
