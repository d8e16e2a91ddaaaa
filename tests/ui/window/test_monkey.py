"""No input crashes the window."""

import pytest

from tests.ui.window import tour
from tests.ui.window.monkey import STARTS, rampage

PLACES = [(walk, screen) for walk, screens in STARTS.items() for screen in screens.split()]


@pytest.mark.parametrize(("walk", "screen"), PLACES)
def test_no_input_crashes_a_screen(walk, screen):
    rampage(walk, screen, seed=1, inputs=40)


def test_the_tour_reaches_every_screen_and_each_is_tried():
    assert {screen for _, screen in PLACES} >= tour.all_screens()
