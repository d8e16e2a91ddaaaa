import esper

from roguelike.components.exploration import Search, Unsearched
from roguelike.components.hazards import Riddle
from roguelike.components.items import Collect, Hidden, Loot, Prize
from roguelike.ecs.world import has
from roguelike.grid.layout import Kind
from roguelike.systems.exploration.search import SearchSystem, search_offers
from roguelike.systems.hazards.riddles import RiddleSystem, riddle_offers


def test_a_search_uncovers_what_is_hidden_and_is_offered_once(stage):
    hero = stage.hero(Search())
    esper.create_entity(Unsearched())
    rope = stage.thing("rope", Hidden())
    assert search_offers()
    SearchSystem().process()
    assert has(rope, Loot)
    assert has(hero, Collect)
    assert not search_offers()


def test_searching_a_secret_room_asks_its_riddle_but_gives_no_prize(stage):
    explored = stage.map("S", visited=[(0, 0)])
    explored.looks[0, 0] = Kind.EMPTY
    stage.hero(Search(), at=(0, 0))
    esper.create_entity(Unsearched(), Riddle("Who?", ("a", "b", "c", "d"), right=2))
    hammer = stage.thing("mjolnir", Prize())
    assert not riddle_offers()
    SearchSystem().process()
    RiddleSystem().process()
    assert [offer.action.id for offer in riddle_offers()] == [f"answer {n}" for n in (1, 2, 3, 4)]
    assert explored.looks[0, 0] == Kind.SECRET
    assert not has(hammer, Loot)
