import pytest
from msgspec.structs import replace

import roguelike
from roguelike.modes.bots import make_bot
from tests.bots.dungeons import choices

BOTS = [(mode, style) for mode in ("run", "keep", "mansion") for style in ("careful", "reckless")]


@pytest.mark.parametrize(("mode", "style"), BOTS)
def test_a_bot_chooses_alike_with_no_game_behind_it_and_the_wrong_seed(mode, style):
    seen = list(choices(mode, style, 5))
    blind = make_bot(mode, style, seed=99)
    for view, actions, chosen in seen:
        assert blind.choose(replace(view, seed=99), actions) == chosen


@pytest.mark.parametrize("mode", ["run", "keep", "mansion"])
@pytest.mark.parametrize("style", ["careful", "random"])
def test_choosing_leaves_the_game_and_its_dice_alone(mode, style):
    game, bot = roguelike.new_game(mode, seed=3), make_bot(mode, style, 3)
    for _ in range(5):
        before = game.snapshot()
        chosen = bot.choose(game.view(), game.actions())
        assert game.snapshot() == before
        game.act(chosen)


def test_the_random_bot_takes_every_action_about_as_often():
    game, bot = roguelike.new_game("keep", seed=1), make_bot("keep", "random")
    view, actions = game.view(), game.actions()
    picks = [bot.choose(view, actions) for _ in range(400 * len(actions))]
    # The standard deviation of each count is under 20.
    assert all(abs(picks.count(action.id) - 400) < 80 for action in actions)


def test_an_unknown_style_is_refused_with_the_nearest_one():
    with pytest.raises(roguelike.GameError, match="careful"):
        make_bot("keep", "carefull")
