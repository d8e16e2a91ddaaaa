import pytest

from roguelike.maps.spelling import misspelled

KNOWN = ["start", "trap", "torch", "rope", "goblin", "mode", "title", "run", "boss", "boss key"]


@pytest.mark.parametrize(
    ("typed", "meant"),
    {
        "gobiln": "goblin",
        "tarp": "trap",
        "rnu": "run",
        "robe": "rope",
        "bosskey": "boss key",
    }.items(),
)
def test_a_slip_of_the_fingers_is_near(typed, meant):
    assert misspelled(typed, KNOWN) == meant


@pytest.mark.parametrize("typed", ["orc", "stairs", "code", "tables", "troll", "moss", ""])
def test_another_word_is_not(typed):
    assert misspelled(typed, KNOWN) is None
