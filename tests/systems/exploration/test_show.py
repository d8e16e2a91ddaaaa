"""The hero can look at their health, their items and the Map at no cost."""

import pytest

from roguelike.components.battle import TurnSpent
from roguelike.components.exploration import Show
from roguelike.components.items import Chart, Loot
from roguelike.ecs.world import has
from roguelike.systems.exploration.show import ShowSystem, show_offers


def test_the_map_is_offered_only_once_it_is_carried(stage):
    stage.thing("map", Chart(), Loot())
    assert [offer.action.id for offer in show_offers()] == ["show health", "show items"]
    stage.carried("map", Chart())
    assert "show map" in [offer.action.id for offer in show_offers()]


@pytest.mark.parametrize(
    ("what", "words"), [("health", "2 of 5"), ("items", "key x3"), ("map", "1 of 3 rooms")]
)
def test_showing_tells_the_player_and_costs_no_turn(stage, what, words):
    stage.map("..", "#.", visited=[(1, 1)])
    hero = stage.hero(Show(what), health=(2, 5))
    stage.carried("key", count=3)
    ShowSystem().process()
    assert words in stage.messages[0].text
    assert not has(hero, TurnSpent)


def test_the_map_names_the_doors_to_unexplored_rooms(stage):
    stage.map("...", visited=[(0, 0), (1, 0)])
    stage.hero(Show("map"), at=(1, 0))
    ShowSystem().process()
    assert stage.messages[0].unexplored == ("east",)


def test_showing_the_map_is_refused_until_it_is_found(stage):
    hero = stage.hero()
    assert stage.refusal(ShowSystem(), hero, "show map") == "You have not found the Map yet."
    assert not stage.refusal(ShowSystem(), hero, "show health")
    assert not stage.refusal(ShowSystem(), hero, "use map")
    stage.carried("map", Chart())
    assert not stage.refusal(ShowSystem(), hero, "show map")
