import esper
import pytest

from roguelike.components.hazards import Answer, Riddle
from roguelike.components.items import Loot, Prize
from roguelike.systems.hazards import riddles
from roguelike.world import each


@pytest.mark.parametrize("index", range(4))
def test_a_riddle_has_one_try_and_only_the_right_answer_wins_the_prize(stage, index):
    stage.hero(Answer(index))
    esper.create_entity(Riddle("Who?", ("a", "b", "c", "d"), right=2, asked=True))
    stage.thing("mjolnir", Prize())
    riddles.RiddleSystem().process()
    assert len(each(Loot)) == (index == 2)
    assert each(Prize) == riddles.offers() == []
