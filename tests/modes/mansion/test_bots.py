import pytest

import roguelike
from roguelike.components.events import Change
from roguelike.modes.mansion.bots import CarefulGuest, RecklessGuest
from tests.mansion_stage import Scene, kinds


def choice(bot, scene):
    return bot().choose(scene.view, scene.game.actions())


def test_before_the_haunt_a_bot_makes_for_the_nearest_unexplored_room():
    scene = Scene([4, 2, 3, 5])
    scene.act("roll", 3)
    assert choice(CarefulGuest, scene) == "go east"


@pytest.mark.parametrize(("bot", "step"), [(CarefulGuest, "go west"), (RecklessGuest, "go east")])
def test_the_careful_bot_shuns_the_hunter_and_the_reckless_one_does_not(bot, step):
    scene = Scene([4, 5], insane=1)
    scene.act("roll", 3)
    assert choice(bot, scene) == step


def test_a_cornered_bot_fights_its_way_out():
    scene = Scene([0, 1], insane=1)
    scene.act("roll", 3)
    assert choice(CarefulGuest, scene) == "go east"


@pytest.mark.parametrize(("steps", "step"), [(2, "go east"), (1, "go west")])
def test_the_careful_hunter_picks_the_weakest_player_that_it_can_reach(steps, step):
    scene = Scene([6, 4, 5], insane=2, events={7: Change({"stamina": -2})})
    scene.walk("east")
    scene.act("roll", steps)
    assert choice(CarefulGuest, scene) == step


def test_the_hunter_heads_for_its_prey_through_rooms_that_nobody_knows():
    scene = Scene([10, 2], insane=0)
    scene.act("roll", 3)
    assert choice(CarefulGuest, scene) == choice(RecklessGuest, scene) == "go west"


def test_the_hunter_steps_out_and_back_to_fight_in_its_own_room():
    scene = Scene([10, 10], insane=0)
    scene.act("roll", 2)
    scene.act(choice(CarefulGuest, scene))
    assert "fight" in kinds(scene.act(choice(CarefulGuest, scene)))


@pytest.mark.parametrize("bot", [CarefulGuest, RecklessGuest])
def test_bots_finish_their_games_and_either_side_can_win(bot):
    endings = set()
    for seed in range(20):
        game = roguelike.new_game("mansion", players=2 + seed % 5, seed=seed)
        while not game.outcome:
            assert game.view().table.turns < 300
            game.act(bot().choose(game.view(), game.actions()))
        endings.add(game.outcome.ending)
    assert endings >= {"hatch", "haunt"}
