import pytest

import roguelike
from roguelike.components.hazards import Riddle
from roguelike.dice.rolls import Dice
from roguelike.ecs.world import each
from roguelike.simulation.series import RiddleSkill, Series, play_out
from tests.bots.dungeons import choices, layout


class Dreamer:
    def choose(self, view, actions):
        return "show health"


def test_a_bot_that_gets_nowhere_is_stopped_and_has_lost():
    result = play_out(roguelike.new_game("keep", seed=1, map=layout("@-!-B")), Dreamer())
    assert (result.ending, result.won, result.actions) == ("unfinished", False, 5000 + 3 * 50)


def test_heroes_take_turns_and_seeds_count_up():
    series = Series("run", "careful", 10, {}, ("knight", "thief"))
    views = [series.game(number).view() for number in range(3)]
    started = [(view.seed, view.figure.kind) for view in views]
    assert started == [(10, "knight"), (11, "thief"), (12, "knight")]


def test_a_grave_is_where_the_hero_fell():
    keep = layout("@-1-!-B\n1 = monster: dark elf x6")
    result = Series("keep", "reckless", 0, {"map": keep}).play(0)
    assert (result.ending, result.graves) == ("defeated", ((1, 0),))


def test_only_a_haul_carried_out_counts():
    series = Series("run", "reckless", 0, {"hero": "wizard", "size": "medium"})
    results_of = [series.play(number) for number in range(12)]
    assert {(result.won, result.treasure > 0) for result in results_of} == {
        (True, True),
        (False, False),
    }


def test_a_win_in_the_mansion_is_the_insane_players():
    results = set()
    for seed in range(5):
        result = Series("mansion", "careful", seed, {"players": 3}).play(0)
        *_, (last, _, _) = choices("mansion", "careful", seed, players=3)
        insane = [seat.figure.kind for seat in last.table.seats if seat.insane]
        assert result.won == any(result.players[kind] for kind in insane)
        results.add(result.won)
    assert results == {True, False}


def at_a_riddle(seed):
    game = roguelike.new_game("keep", seed=seed, map=layout("S-@-!-B"))
    game.act("go west")
    game.act("search")
    return game


@pytest.mark.parametrize(
    ("percent", "answers", "least", "most"), [(0, 20, 0, 0), (80, 100, 68, 92), (100, 20, 20, 20)]
)
def test_so_many_answers_win_the_prize(percent, answers, least, most):
    # Of 100 answers at 80%, three standard deviations are 12.
    prizes = 0
    for seed in range(answers):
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
