import numpy as np
import pytest

from roguelike.ui.window.toolkit.geometry import Box
from roguelike.ui.window.toolkit.layers import Fill
from roguelike.ui.window.world.plans import CHAMBER, mood_named
from roguelike.ui.window.world.rooms import light_layer, sight_light
from tests.ui.window.pixels import drawn


@pytest.mark.parametrize(
    ("tint", "lit"),
    [
        ((0.5, 0.25, 0), (50, 25, 0)),
        ((1, 1, 1), (100, 100, 100)),
        ((1.6, 1.2, 0.8), (160, 120, 80)),
    ],
)
def test_light_multiplies_what_lies_below_and_can_brighten_it(tint, lit):
    frame = [
        Fill(Box(0, 0, 8, 8), (100, 100, 100)),
        light_layer(np.array([[tint]], float), 1, True),
    ]
    assert drawn(frame, (8, 8))[4, 4].tolist() == pytest.approx(lit, abs=2)


def test_light_leaves_by_an_open_door_and_is_stopped_by_walls():
    shut, opened = (
        sight_light(CHAMBER, mood_named(""), doors, (1, 1)) for doors in ((), ("east",))
    )
    # Rooms are 22 cells by 13, and the player's is the middle one of nine.
    gained = (opened > shut).any(axis=2)
    assert gained[13 + 8, 44 + 4]
    assert not gained[13 + 4, 44 + 1]
    assert gained.sum() == gained[13:26, 44:].sum()
