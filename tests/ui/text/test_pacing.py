import pytest

from roguelike.storage.settings import Settings, load_settings
from roguelike.ui.session.log import LogLine
from roguelike.ui.text.pacing import pause_after
from tests.ui.text.talk import MANSION, replies


def test_the_computer_pauses_for_news_to_be_read_and_not_for_a_step():
    step, news = LogLine("enter", "", "word " * 9), LogLine("event", "", "word " * 30)
    assert pause_after([step], Settings()) == pytest.approx(0.55)
    assert pause_after([step, news], Settings()) == pytest.approx(0.55 + 10)


def test_the_pace_is_typed_and_kept():
    _, wrong, right, *_ = replies(f"{MANSION} --text", "pace warp", "pace fast", "quit")
    assert wrong.endswith("steady. Type pace and slow, steady, brisk or fast.")
    assert right.endswith("now fast.")
    assert load_settings()[0].bot_pace == "fast"
