import esper
import pytest

from roguelike.components.hazards import Answer, Riddle
from roguelike.components.items import Loot, Prize
from roguelike.ecs.systems import run_systems, signal_next
from roguelike.ecs.world import each
from roguelike.systems.hazards.riddles import RiddleSystem, riddle_offers
from roguelike.systems.items.loot import LootSystem


@pytest.mark.parametrize("index", range(4))
def test_a_riddle_has_one_try_and_only_the_right_answer_wins_the_prize(stage, index):
    stage.hero(Answer(index))
    esper.create_entity(Riddle("Who?", ("a", "b", "c", "d"), right=2, asked=True))
    stage.thing("mjolnir", Prize())
    RiddleSystem().process()
    assert len(each(Loot)) == (index == 2)
    assert each(Prize) == riddle_offers() == []


def test_a_right_answer_has_the_prize_picked_up_at_once(stage):
    hero = stage.hero()
    stage.thing("face", Riddle("Why?", ("a", "b", "c", "d"), 0, asked=True))
    stage.thing("cloak", Prize())
    signal_next(hero, Answer(0))
    told = run_systems([RiddleSystem(), LootSystem()])
    assert [message.kind for message in told] == ["answer", "loot"]
