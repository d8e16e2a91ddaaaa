import roguelike
from roguelike.simulation.series import Series, play_out
from tests.bots.dungeons import choices, layout


class Dreamer:
    def choose(self, view, actions):
        return "show health"


def test_a_bot_that_gets_nowhere_is_stopped_and_has_lost():
    trial = play_out(roguelike.new_game("keep", seed=1, map=layout("@-!-B")), Dreamer())
    assert (trial.ending, trial.won, trial.actions) == ("unfinished", False, 5000 + 3 * 50)


def test_heroes_take_turns_and_seeds_count_up():
    series = Series("run", "careful", 10, {}, ("knight", "thief"))
    views = [series.start(number)[0].view() for number in range(3)]
    started = [(view.seed, view.figure.kind) for view in views]
    assert started == [(10, "knight"), (11, "thief"), (12, "knight")]


def test_a_grave_is_where_the_hero_fell():
    keep = layout("@-1-!-B\n1 = monster: dark elf x6")
    trial = Series("keep", "reckless", 0, {"map": keep}).play(0)
    assert (trial.ending, trial.graves) == ("defeated", ((1, 0),))


def test_only_a_haul_carried_out_counts():
    series = Series("run", "reckless", 0, {"hero": "wizard", "size": "medium"})
    trials = [series.play(number) for number in range(12)]
    assert {(trial.won, trial.treasure > 0) for trial in trials} == {(True, True), (False, False)}


def test_a_win_in_the_mansion_is_the_insane_players():
    results = set()
    for seed in range(12):
        trial = Series("mansion", "careful", seed, {"players": 3}).play(0)
        *_, (last, _, _) = choices("mansion", "careful", seed, players=3)
        insane = [seat.figure.kind for seat in last.table.seats if seat.insane]
        assert trial.won == any(trial.players[kind] for kind in insane)
        results.add(trial.won)
    assert results == {True, False}
