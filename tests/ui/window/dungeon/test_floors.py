"""Stairs and the maps of several floors, in the window."""

import pytest

from roguelike.modes.base.request import Request
from tests.maps.reports import SAMPLES


@pytest.fixture
def at_the_well(sit):
    sitting = sit().open(
        Request.of("keep", hero="ranger", map=SAMPLES / "maps" / "floors.map", seed=1)
    )
    sitting.press("D", "D")
    return sitting


def test_each_stair_key_goes_only_its_own_way(at_the_well):
    at_the_well.press("LESS", "GREATER", "GREATER", "COMMA", "PERIOD")
    assert at_the_well.taken[2:] == ["descend", "ascend", "descend"]


def test_a_stair_is_clicked_in_the_room_or_on_the_compass(at_the_well):
    at_the_well.click("stair down", "ascend")
    assert at_the_well.taken[2:] == ["descend", "ascend"]


def test_the_large_map_turns_to_another_floor_and_walks_there(at_the_well):
    at_the_well.press("GREATER", "D", "M", "PAGEUP", "A", "RETURN")
    at_the_well.wait(5)
    assert at_the_well.taken[5:] == ["go west", "ascend", "go west"]
