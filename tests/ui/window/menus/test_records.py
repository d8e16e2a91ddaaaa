"""Endings, odds, fighting on, scores, the history and replays."""

import pytest

from roguelike import new_game
from roguelike.modes.base.request import Request
from roguelike.storage.home import home_folder
from roguelike.ui.window.toolkit.events import Click, Dropped
from tests.ui.window import tour
from tests.ui.window.scripts import escaped, script


def keep(sitting, path, seed=1, hero="paladin"):
    return sitting.open(Request.of("keep", hero=hero, map=path, seed=seed))


def test_a_game_that_is_closed_while_its_last_dice_roll_keeps_its_ending(sit, drawn):
    first = keep(sit(motion=True), drawn("@-!-B\n"))
    first.press("RIGHT", "RIGHT")
    while first.session.outcome is None:
        first.wait(3)
        first.press("N1")
    assert first.top.playback.undecided
    first.close()
    second = sit()
    second.wait(0)
    second.click("Continue", "See the ending", "Leave", "Back")
    assert "Continue" not in second.frame.words


def test_the_chance_with_healing_is_as_large_as_the_chance_without(sit, drawn):
    sitting = sit()
    *_, _ = tour.keep_rooms(sitting, "Ada", drawn)
    view = sitting.top.view
    sizes = {each.text: each.box.h for each in sitting.frame.written}
    plain, healed = (f"{chance:.0%}" for chance in (view.forecast, view.forecast_with_items))
    assert plain != healed
    assert sizes[healed] == max(each.box.h for each in sitting.frame.written if each.text == plain)
    assert f"Costs ≈{view.expected_cost:.1f} health" in sizes


@pytest.mark.parametrize("motion", [False, True])
def test_fighting_on_attacks_until_the_hero_is_hurt_or_a_monster_dies(sit, drawn, motion):
    path, longest = drawn("@-1-!-B\n1 = monster: skeleton x2\n"), 0
    for seed in range(4):
        twin = new_game("keep", hero="paladin", map=path, seed=seed)
        twin.act("go east")
        start, blows = twin.view(), 0
        while (twin.view().figure.health, len(twin.view().foes)) == (start.figure.health, 2):
            twin.act(twin.actions()[0].id)
            blows += 1
        sitting = keep(sit(motion=motion), path, seed)
        sitting.press("RIGHT", "SPACE")
        sitting.wait(60)
        assert sitting.session.revision == 1 + blows
        longest = max(longest, blows)
    assert longest > 1


@pytest.mark.parametrize("key", ["SPACE", "TAB"])
def test_any_input_stops_the_fighting_on(sit, drawn, key):
    sitting = keep(sit(motion=True), drawn("@-1-!-B\n1 = monster: goblin\n"), seed=0)
    sitting.press("RIGHT")
    sitting.wait(3)
    sitting.click("fight on")
    assert "Stop" in sitting.frame.words
    sitting.press(key)
    sitting.wait(60)
    assert sitting.session.revision == 2


def test_an_ending_tells_the_rank_and_each_size_has_its_table(sit):
    sitting = sit()
    # Only the first game on a seed is ranked, whatever its size.
    for size, seeds in (("small", range(20)), ("medium", range(20, 40))):
        escaped(sitting, size, seeds)
        assert f"Number 1 in the high scores for {size}" in sitting.frame.words
    sitting.click("Leave", "High scores")
    assert "High scores: small" in sitting.frame.words
    sitting.press("N")
    assert "High scores: medium" in sitting.frame.words


def test_the_revealed_map_shows_what_was_missed(sit, drawn):
    path = drawn("mode: run\n1-.-@-X\n. = empty: nothing\n1 = empty: gemstones\n")
    sitting = sit().open(Request.of("run", name="Ada", hero="knight", map=path, seed=1))
    sitting.click("go east", "leave", "Reveal the map", "West", "West", "West")
    assert "Missed here: gemstones" in sitting.frame.words


def test_a_replay_steps_both_ways_plays_to_its_end_and_saves_nothing(sit):
    sitting = sit()
    actions = escaped(sitting)
    last, store = sitting.session.view(), sitting.context.store
    saves = store.saved_games(), store.characters(), store.finished_games()
    sitting.context.settings.motion = True
    sitting.press("R")
    first = sitting.top.view
    sitting.press("RIGHT", "RIGHT", "LEFT")
    assert f"Ada chose: {actions[0].capitalize()}" in sitting.frame.words
    assert f"Action 1 of {len(actions)}" in sitting.frame.words
    sitting.press("HOME")
    assert sitting.top.view == first
    sitting.press("SPACE")
    sitting.wait(3)
    sitting.press("SPACE")
    paused = sitting.top.replay.position
    sitting.wait(600)
    assert 0 < paused == sitting.top.replay.position < len(actions)
    sitting.app.handle(Click(sitting.spot("progress").box.middle))
    assert abs(sitting.top.replay.position - len(actions) / 2) <= 0.5
    sitting.click("Play")
    sitting.wait(600)
    assert (sitting.top.view, sitting.app.wake_at()) == (last, None)
    assert (store.saved_games(), store.characters(), store.finished_games()) == saves


def test_a_written_replay_is_watched_by_dropping_it_and_a_cut_one_gets_its_cause(sit):
    sitting = sit()
    escaped(sitting)
    sitting.click("Leave", "Back", "History", "Write to a file game 1", "OK")
    (path,) = (home_folder() / "replays").iterdir()
    sitting.app.handle(Dropped(path))
    assert sitting.screen == "DungeonReplay"
    path.write_bytes(path.read_bytes()[:-20])
    sitting.app.handle(Dropped(path))
    assert "cut short" in sitting.frame.words


def test_after_a_first_win_a_new_game_offers_a_fresh_keep_first(sit):
    seed, actions = script("keep", "slain", hero="ranger")
    sitting = sit().open(Request.of("keep", hero="ranger", seed=seed))
    play = sitting.top
    for action in actions:
        play.act(action)
    sitting.click("See the ending", "Leave", "New game")
    sitting.wait(1)  # The picker checks its maps over several frames.
    assert "Cleared by the ranger" in sitting.frame.words
    sitting.press("N1", "N1")
    assert sitting.session.request.random_map


def test_a_second_game_on_a_seed_says_at_once_that_it_is_not_ranked(sit):
    ada = {"name": "Ada", "hero": "knight", "size": "small", "corner": "top-left", "seed": 5}
    assert "ranked" not in sit().open(Request.of("run", **ada)).frame.words
    assert "ranked" in sit().open(Request.of("run", **ada)).frame.words
