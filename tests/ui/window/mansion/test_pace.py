"""The computer's cards stay long enough to be read, and longer when they are held."""

import pytest

from roguelike.modes.base.request import Request
from roguelike.storage.settings import load_settings
from roguelike.ui.window.toolkit.events import Hover


def at_a_card(sit, **settings):
    sitting = sit(**settings).open(Request.of("mansion", players=3, bots=3, seed=3))
    while sitting.screen != "CardPopup":
        sitting.wait(0.05)
    return sitting, sitting.top


def point(sitting, place):
    sitting.app.handle(Hover(place))
    return sitting.frame.words


@pytest.mark.parametrize(("settings", "speed"), [({}, 180), ({"bot_pace": "slow"}, 120)])
def test_a_card_stays_for_as_long_as_its_words_take(sit, settings, speed):
    sitting, card = at_a_card(sit, **settings)
    # The buttons and the line below the card are not there to be read each time.
    shown = len(sitting.frame.words.split())
    sitting.wait((shown - 20) * 60 / speed)
    assert sitting.top is card
    sitting.wait(20 * 60 / speed + 1)
    assert sitting.top is not card


def test_a_card_waits_under_the_pointer_and_goes_on_when_it_leaves(sit):
    sitting, card = at_a_card(sit)
    assert "closes by itself" in sitting.frame.words
    assert "waits while you point" in point(sitting, sitting.frame.box.middle)
    sitting.wait(300)
    assert "closes by itself" in point(sitting, (1, 1))
    sitting.wait(0.5)
    assert sitting.top is card
    sitting.wait(0.6)
    assert sitting.top is not card


def test_a_pointer_that_was_left_lying_holds_no_card_until_it_moves(sit):
    sitting = sit().open(Request.of("mansion", players=3, bots=3, seed=3))
    x, y = sitting.frame.box.middle
    point(sitting, (x, y))
    while sitting.screen != "CardPopup":
        sitting.wait(0.05)
    assert "closes by itself" in sitting.frame.words
    assert "waits while you point" in point(sitting, (x + 1, y))


@pytest.mark.parametrize(("keys", "pace"), [("H", "fast"), ("DOWN", "steady"), ("", "wait")])
def test_a_key_or_the_setting_holds_a_card_until_it_is_dismissed(sit, keys, pace):
    sitting, card = at_a_card(sit, bot_pace=pace)
    sitting.press(*keys.split())
    sitting.wait(300)
    assert sitting.top is card
    sitting.press("SPACE")
    assert sitting.top is not card


def test_pace_and_ambience_are_set_by_key_or_mouse_and_saved(sit):
    sitting = sit()
    sitting.press("F2", "N8")
    sitting.click("Ambience Off")
    saved, _ = load_settings()
    assert (saved.bot_pace, saved.ambience, saved.volume) == ("brisk", 0, 70)
