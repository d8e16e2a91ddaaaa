import esper
import pytest

from roguelike.components.items import (
    Loot,
    Prize,
)
from roguelike.components.rooms import Riddle
from roguelike.components.signals import (
    Answer,
)
from roguelike.systems import riddles
from roguelike.world import each


@pytest.mark.parametrize("index", range(4))
def test_a_riddle_has_one_try_and_only_the_right_answer_wins_the_prize(stage, index):
    stage.hero(Answer(index))
    esper.create_entity(Riddle("Who?", ("a", "b", "c", "d"), right=2, asked=True))
    stage.thing("mjolnir", Prize())
    riddles.RiddleSystem().process()
    assert len(each(Loot)) == (index == 2)
    assert each(Prize) == riddles.offers() == []
