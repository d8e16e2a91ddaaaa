import roguelike
from roguelike.simulation.series import Series, play_out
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
    for seed in range(12):
        result = Series("mansion", "careful", seed, {"players": 3}).play(0)
        *_, (last, _, _) = choices("mansion", "careful", seed, players=3)
        insane = [seat.figure.kind for seat in last.table.seats if seat.insane]
        assert result.won == any(result.players[kind] for kind in insane)
        results.add(result.won)
    assert results == {True, False}
