"""An event's card has the walls of the place in which it is met."""

import pytest

from roguelike.content.pictures import borrowed
from roguelike.ui.window.play.popups import CardPopup
from roguelike.view import Card, Figure
from tests.ui.window.pixels import drawn

HERO = Figure("Ada", "knight", "knight", "", {}, 1, 1)


def has_floorboards(sitting, mode, mood, picture):
    """Whether the floor at the card's lower left is brown wood, and not blue-grey stone."""
    popup = CardPopup(sitting.context, mode, Card("Well", "Deep.", picture), HERO, (), None)
    popup.place_mood = mood
    sitting.app.attempt(popup.begin)
    pictures = (part for part in sitting.frame.parts if getattr(part, "scale", 1) > 1)
    card = next(each for each in pictures if each.console.ch.shape == (3, 4))
    floor = drawn([card._replace(x=0, y=0, scale=1)], (60, 46))[36:42, 4:12]
    red, _, blue = floor.mean(axis=(0, 1))
    return red > blue


@pytest.mark.parametrize("picture", ["book", "ferryman", "orc", "dot|RR", borrowed("rock"), "gone"])
@pytest.mark.parametrize(
    ("mode", "mood", "is_a_house"),
    [
        ("keep", "", False),
        ("descent", "mossy", False),
        ("run", "moonlit", True),
        ("mansion", "", True),
        ("mansion", "cold", True),
    ],
)
def test_only_a_house_has_cards_with_wallpaper_and_floorboards(
    sit, mode, mood, is_a_house, picture
):
    assert has_floorboards(sit(), mode, mood, picture) == is_a_house
