from roguelike.queries.keeping import kept_while, once_a_choice
from roguelike.world import Journal, World, run_systems, the
from tests.stage import Stage


def counting():
    asked = []
    return lambda subject: asked.append(subject) or len(asked)


def test_a_query_is_answered_once_only_while_the_game_waits_for_a_choice(stage):
    query = once_a_choice(counting())
    assert [query(2), query(2)] == [1, 2]
    the(Journal).answers = {}
    assert [query(2), query(2)] == [3, 3]
    run_systems([])
    assert [query(2), query(2)] == [4, 5]


def test_a_kept_answer_lasts_until_its_state_changes(stage):
    query = kept_while(len)(counting())
    assert [query(word) for word in ("ab", "cd", "efg", "hi")] == [1, 1, 2, 3]


def test_each_world_keeps_its_own_answers(stage):
    query = kept_while(len)(counting())
    query("ab")
    with World():
        Stage()
        assert query("ab") == 2
    assert query("ab") == 1
