import pytest

import roguelike
from roguelike.modes.bots import make_bot
from roguelike.simulation.series import play_out
from tests.bots.dungeons import choices, layout

HEROES = ("ranger", "paladin", "thief", "sorcerer")
HORDE = "1 = monster: dark elf x3\n. = empty: nothing\n@ = start: nothing"


def steps(style, games=4, **options):
    for seed in range(games):
        yield from choices("keep", style, seed, **{"hero": HEROES[seed % 4]} | options)


def test_the_reckless_bot_always_fights_and_never_rests():
    for view, _, chosen in steps("reckless"):
        assert chosen != "rest"
        assert chosen.startswith("attack") == bool(view.foes)


def test_the_careful_bot_rests_but_never_beside_monsters_or_at_bad_odds():
    rests = [(view, actions) for view, actions, chosen in steps("careful") if chosen == "rest"]
    assert rests
    for view, actions in rests:
        assert not view.foes
        assert next(action.chance for action in actions if action.id == "rest") > 0.5


def test_the_resting_bot_passes_up_no_rest_that_could_heal_it():
    for view, actions, chosen in steps("resting", games=2):
        can_rest = any(action.id == "rest" and action.chance for action in actions)
        if can_rest and not view.foes:
            assert not chosen.startswith(("go", "traverse"))


def test_the_careful_bot_takes_the_long_way_round_a_horde():
    keep = layout(f"1-!-B\n| |\n@-.\n{HORDE}")
    at_horde = {
        chosen.split()[0]
        for view, _, chosen in steps("careful", map=keep, hero="thief")
        if "dark elf" in view.monsters
    }
    assert at_horde == {"flee"}


def test_the_careful_bot_slips_past_a_horde_that_it_cannot_go_round():
    keep = layout(f"@-1-!-B\n{HORDE}")
    at_horde = {
        chosen
        for view, _, chosen in steps("careful", map=keep, hero="thief")
        if "dark elf" in view.monsters
    }
    assert at_horde == {"avoid east"}


@pytest.mark.parametrize("style", ["careful", "reckless"])
def test_a_bot_guesses_at_riddles(style):
    keep, kinds = layout("@-S-!-B\nS = secret: cloak of mobility"), []
    for seed in range(40):
        views = (view for view, _, _ in choices("keep", style, seed, map=keep))
        kinds.append("cloak of mobility" in next(v for v in views if v.foes).items)
    # One in four is 10 of 40, with a standard deviation under 3.
    assert 2 <= sum(kinds) <= 18


@pytest.mark.parametrize("style", ["careful", "reckless"])
def test_a_key_spent_on_the_wrong_lock_ends_as_stuck_and_lost(style):
    keep = layout("L-@-K\n  |\n  .-.-L-!-B")
    trial = play_out(roguelike.new_game("keep", seed=1, map=keep), make_bot("keep", style))
    assert (trial.ending, trial.won, trial.graves) == ("stuck", False, ())
