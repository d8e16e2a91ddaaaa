"""A room can be searched once, which uncovers what is hidden in it."""

import esper
import pytest

from roguelike.components.exploration import Search, Unsearched
from roguelike.components.hazards import Riddle
from roguelike.components.items import Collect, Hidden, Loot, Prize
from roguelike.ecs.world import has
from roguelike.systems.exploration.search import SearchSystem, search_offers


def test_a_search_uncovers_what_is_hidden_and_is_offered_once(stage):
    hero = stage.hero(Search())
    esper.create_entity(Unsearched())
    rope = stage.thing("rope", Hidden())
    assert search_offers()
    SearchSystem().process()
    assert has(rope, Loot)
    assert has(hero, Collect)
    assert not search_offers()


def test_a_search_does_not_uncover_a_riddles_prize(stage):
    stage.hero(Search())
    hammer = stage.thing("mjolnir", Prize())
    SearchSystem().process()
    assert not has(hammer, Loot)


@pytest.mark.parametrize(
    ("thing", "words"),
    [
        (Loot(), "find only dust."),
        (Hidden(), "find something."),
        (Riddle("Who?", ("a", "b", "c", "d"), right=2), "This is a secret room!"),
    ],
)
def test_the_hero_is_told_what_kind_of_find_it_was(stage, thing, words):
    stage.hero(Search())
    stage.thing("thing", thing)
    SearchSystem().process()
    assert stage.told[0].endswith(words)


def test_the_offer_says_that_searching_is_free(stage):
    esper.create_entity(Unsearched())
    (offer,) = search_offers()
    assert (offer.action.id, offer.signal) == ("search", Search())
    assert offer.action.about.startswith("Costs nothing.")


def test_searching_is_refused_with_nothing_to_search_or_beside_monsters(stage):
    hero, system = stage.hero(), SearchSystem()
    assert stage.refusal(system, hero, "search").startswith("There is nothing to search here.")
    assert not stage.refusal(system, hero, "rest")
    esper.create_entity(Unsearched())
    assert not stage.refusal(system, hero, "search")
    stage.monster()
    assert stage.refusal(system, hero, "search") == "The monsters come first."
