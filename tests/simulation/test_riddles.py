import pytest

import roguelike
from roguelike.components.hazards import Riddle
from roguelike.dice.rolls import Dice
from roguelike.ecs.world import each
from roguelike.simulation.riddles import RiddleSkill
from tests.bots.dungeons import layout


def at_a_riddle(seed):
    game = roguelike.new_game("keep", seed=seed, map=layout("S-@-!-B"))
    game.act("go west")
    game.act("search")
    return game


@pytest.mark.parametrize(("percent", "least", "most"), [(0, 0, 0), (80, 68, 92), (100, 100, 100)])
def test_so_many_answers_win_the_prize(percent, least, most):
    # Of 100 answers at 80%, three standard deviations are 12.
    prizes = 0
    for seed in range(100):
        game = at_a_riddle(seed)
        game.act(RiddleSkill(percent, Dice(seed, "answers")).applied_to("answer 1", game))
        prizes += bool(game.view().items)
    assert least <= prizes <= most


def test_a_riddle_that_no_table_holds_is_known_too():
    game = at_a_riddle(0)
    with game._world:
        ((_, riddle),) = each(Riddle)
        riddle.question, riddle.answers, riddle.right = "Which?", ("a", "b", "c", "d"), 2
    assert RiddleSkill(100, Dice(0)).applied_to("answer 1", game) == "answer 3"


def test_a_bot_may_still_walk_away_from_a_riddle():
    assert RiddleSkill(100, Dice(0)).applied_to("go east", at_a_riddle(0)) == "go east"
