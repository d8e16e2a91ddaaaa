"""A snapshot from a stranger obeys the limits of a map."""

import json

import pytest

from roguelike import GameError, new_game, restore
from tests.storage.saves import sealed


def fighting(mode):
    """A game in a fight, as a tree of its parts. In The Descent, a die can be taken back."""
    game = new_game(mode, seed=7)
    verb = "take back" if mode == "descent" else "attack"
    while not any(action.id.startswith(verb) for action in game.actions()):
        game.act(game.actions()[0].id)
    return json.loads(game.snapshot().partition(b"\n")[2])


def restored(parts):
    return restore(sealed(json.dumps(parts).encode()))


def crowd(entities):
    entities += [next(each for each in entities if "monster" in each)] * 6


@pytest.mark.parametrize("mode", ["run", "keep", "descent"])
def test_a_room_holds_at_most_six_monsters(mode):
    crowd((parts := fighting(mode))["now"]["entities"])
    with pytest.raises(GameError, match="monsters, and the most is 6"):
        restored(parts)


@pytest.mark.parametrize("mode", ["run", "keep", "descent"])
def test_so_does_a_room_that_has_yet_to_be_entered(mode):
    parts = fighting(mode)
    name = parts["setup"]["rules"]["monsters"][0]["name"]
    parts["setup"]["map"]["details"].append([[1, 1], {"contents": [name] * 7}])
    with pytest.raises(GameError, match="a room holds 7 monsters"):
        restored(parts)


@pytest.mark.parametrize(
    ("harm", "cause"),
    [
        (crowd, "the most is 6"),
        (lambda entities: entities[1]["identity"].update(about="x" * 10_001), "10000 characters"),
        (lambda entities: entities[1]["identity"].update(slot=10**10), "larger than"),
    ],
)
def test_the_world_in_a_take_back_point_has_the_same_limits(harm, cause):
    parts = fighting("descent")
    harm(parts["now"]["entities"][0]["take back point"]["world"]["entities"])
    with pytest.raises(GameError, match=cause):
        restored(parts)


@pytest.mark.parametrize(("field", "most"), [("title", 60), ("author", 60), ("intro", 4000)])
def test_a_maps_texts_are_no_longer_than_in_its_file(field, most):
    parts = fighting("run")
    parts["setup"]["map"][field] = "x" * most
    restored(parts)
    parts["setup"]["map"][field] += "x"
    with pytest.raises(GameError, match=f"{field} is longer than {most} characters"):
        restored(parts)


def test_a_fight_too_large_for_any_map_gets_no_forecast():
    parts = fighting("run")
    entities = parts["now"]["entities"]
    monster = next(each for each in entities if "monster" in each)
    entities[:] = [each for each in entities if "monster" not in each]
    for n in range(6):
        entities.append(monster | {"health": {"now": 30 - n, "full": 30 - n}})
    assert restored(parts).view().forecast is None
