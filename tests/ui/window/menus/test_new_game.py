"""A game that the window has never heard of plays in it."""

from tests.scratch import Scratch

PLAY = """
from tests.ui.window.sitting import Sitting

for way in ("mouse", "keyboard"):
    sitting = Sitting(motion=True)
    for name in ("The Well", "Help", "Back", "Type a seed", "3", "Confirm", "oak", "draw", "stop"):
        assert sitting.frame.faults() == [], name
        if way == "mouse":
            sitting.click(name)
        elif name == "3":
            sitting.type(name)
        else:
            sitting.press(sitting.spot(name).keys[0])
        sitting.wait(3)
    print(sitting.frame.words)
    sitting.click("See the ending")
    assert sitting.frame.faults() == []
    print(sitting.screen, sitting.frame.words)
    sitting.close()
"""


def test_a_fourth_game_is_on_the_title_screen_and_plays_to_its_ending(tmp_path):
    lines = Scratch(tmp_path).with_tiny_game().python("-c", PLAY).splitlines()
    for playing, ending in (lines[:2], lines[2:]):
        assert "2 Bucket" in playing
        assert "The bucket comes up" in playing
        assert ending.startswith("EndingScreen")
        assert "Jill keeps" in ending
