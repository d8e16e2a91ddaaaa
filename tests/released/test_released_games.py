"""Games saved by release 1.0.0 play on as they did in it."""

import pytest

import roguelike
from tests.released.walks import follow, recorded_walks


@pytest.mark.parametrize("name", recorded_walks())
def test_a_released_snapshot_plays_to_the_same_end(name):
    follow(name, roguelike.restore(recorded_walks()[name]["snapshot"].encode()))


@pytest.mark.parametrize("name", [n for n, walk in recorded_walks().items() if "midway" in walk])
def test_a_released_snapshot_from_mid_play_plays_to_the_same_end(name):
    taken, snapshot = recorded_walks()[name]["midway"]
    follow(name, roguelike.restore(snapshot.encode()), taken)
