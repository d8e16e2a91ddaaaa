"""Games saved by release 1.0.0 play on as they did in it."""

import pickle

import pytest

import roguelike
from roguelike.game import Game
from roguelike.view import Action, Outcome
from tests.released.walks import RECORDS, follow, recorded_walks


def _unpickled(name):
    return pickle.loads((RECORDS / f"{name}.pickle").read_bytes())


@pytest.mark.parametrize("name", recorded_walks())
def test_a_released_snapshot_plays_to_the_same_end(name):
    follow(name, roguelike.restore(recorded_walks()[name]["snapshot"].encode()))


@pytest.mark.parametrize("name", [n for n, walk in recorded_walks().items() if "midway" in walk])
def test_a_released_snapshot_from_mid_play_plays_to_the_same_end(name):
    taken, snapshot = recorded_walks()[name]["midway"]
    follow(name, roguelike.restore(snapshot.encode()), taken)


@pytest.mark.parametrize("mode", ["run", "keep", "mansion"])
def test_a_released_pickle_of_a_game_plays_to_the_same_end(mode):
    name, taken, game = _unpickled(mode)
    assert isinstance(game, Game)
    follow(name, game, taken)


def test_a_released_pickle_of_actions_loads():
    name, taken, actions = _unpickled("actions")
    step = recorded_walks()[name]["steps"][taken - 1]
    assert all(isinstance(action, Action) and action.label for action in actions)
    assert [action.id for action in actions] == step["actions"]
    assert [action.chance for action in actions] == step["chances"]


def test_a_released_pickle_of_an_outcome_loads():
    name, outcome = _unpickled("outcome")
    assert isinstance(outcome, Outcome)
    winners, treasure = recorded_walks()[name]["steps"][-1]["outcome"]
    assert (outcome.winners, outcome.treasure) == (winners, treasure)
