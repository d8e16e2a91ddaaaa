"""The public interface, and what it does with bad input."""

import copy
import gc
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import esper
import pytest

import roguelike
from roguelike.modes.base.options import parse_seed


def transcript(game):
    lines = []
    while game.outcome is None:
        lines += [message.text for message in game.act(game.actions()[0].id)]
    return lines


def test_the_package_offers_the_types_of_what_a_game_gives():
    game = roguelike.new_game("run", seed=7)
    assert isinstance(game, roguelike.Game)
    assert isinstance(game.view(), roguelike.View)
    while actions := game.actions():
        assert isinstance(actions[0], roguelike.Action)
        assert all(isinstance(each, roguelike.Message) for each in game.act(actions[0].id))
    assert isinstance(game.outcome, roguelike.Outcome)
    assert set(roguelike.__all__) <= set(dir(roguelike))


def test_an_action_carries_its_verb_and_target(tmp_path):
    (file := tmp_path / "a.map").write_text("@-1-!-B\n\n1 = monster: goblin x2")
    game = roguelike.new_game("keep", hero="paladin", map=file, seed=1)
    game.act("go east")
    parts = {action.id: (action.verb, action.target) for action in game.actions()}
    assert parts["attack goblin 2"] == ("attack", "goblin 2")
    assert parts["avoid east"] == ("avoid", "east")
    assert parts["flee"] == ("flee", "")


def test_playing_imports_no_window_and_no_storage():
    code = "import roguelike, sys; roguelike.new_game('keep').view(); print(*sys.modules)"
    loaded = subprocess.run(
        [sys.executable, "-c", code], capture_output=True, text=True, check=True
    )
    assert not {"tcod", "PIL", "rich", "sqlite3"} & set(loaded.stdout.split())


@pytest.mark.parametrize(
    ("id", "told"),
    [
        ("go north", "There is no door to the north"),
        ("flee", "There are no monsters here"),
        *((id, 'Choose "go south" or "go east"') for id in ("", "GO EAST", None, 3, ["go east"])),
    ],
)
def test_an_illegal_action_raises_with_the_reason_and_changes_nothing(id, told):
    game = roguelike.new_game("run", corner="top-left", seed=1)
    before = game.snapshot()
    with pytest.raises(roguelike.GameError, match=told):
        game.act(id)
    assert game.snapshot() == before


def test_nothing_can_be_done_once_the_game_is_over():
    game = roguelike.new_game("run", seed=1)
    transcript(game)
    with pytest.raises(roguelike.GameError, match="is over"):
        game.act("go east")


@pytest.mark.parametrize(
    ("mode", "options", "cause"),
    [
        ("chess", {}, "no game called"),
        ("run", {"hero": "knigt"}, 'Did you mean "knight"'),
        ("run", {"hero": 3}, "must be knight, wizard or thief"),
        ("keep", {"hero": "knight"}, "no hero called"),
        ("run", {"size": "huge"}, "no size called"),
        ("run", {"corner": "middle"}, "no corner called"),
        ("keep", {"size": "small"}, 'no option "size"'),
        ("run", {"seed": "7"}, "not a whole number"),
        ("run", {"seed": 1.5}, "not a whole number"),
        ("run", {"seed": 10**5000}, "too long"),
        ("run", {"name": " \u200b\u3164"}, "looks empty"),
        ("run", {"name": "x" * 21}, "too long"),
        ("run", {"name": "a\x1b[2J"}, "control character"),
        ("run", {"name": 5}, "must be text"),
        ("keep", {"map": 5}, "path of a file"),
        ("keep", {"map": "no-such.map"}, "no-such.map"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_option_is_refused_with_its_cause(mode, options, cause):
    with pytest.raises(roguelike.GameError, match=cause) as raised:
        roguelike.new_game(mode, **options)
    assert "\x1b" not in str(raised.value)


@pytest.mark.parametrize("seed", [0, -1, -(2**63), 2**64 - 1])
def test_negative_and_64_bit_seeds_play_and_are_kept(seed):
    assert parse_seed(f" {seed} ") == seed
    game = roguelike.new_game("run", seed=seed)
    twin = roguelike.restore(game.snapshot())
    assert twin.view().seed == seed
    assert transcript(twin) == transcript(game)


@pytest.mark.parametrize("text", ["", "seven", "1.5", "1e3", "0x10", "1_0"])
def test_a_typed_seed_must_be_a_whole_number(text):
    with pytest.raises(roguelike.GameError, match="not a whole number"):
        parse_seed(text)


@pytest.mark.parametrize("name", ["[red]x", "{0}", "%s", "Женя", "orc"])
def test_a_name_is_shown_as_typed(name):
    game = roguelike.new_game("run", name=name, seed=1)
    transcript(game)
    assert game.view().player == name
    assert game.outcome.summary[0].startswith(name)


def test_a_copy_is_a_game_of_its_own():
    game = roguelike.new_game("run", seed=3)
    twin = copy.deepcopy(game)
    assert transcript(twin) == transcript(game)


def test_a_game_leaves_the_callers_esper_world_active_and_frees_its_own():
    gc.collect()
    before = esper.current_world, set(esper.list_worlds())
    game = roguelike.new_game("run", seed=1)
    transcript(game)
    del game
    assert (esper.current_world, set(esper.list_worlds())) == before


def test_games_in_different_threads_do_not_disturb_each_other():
    def play(seed):
        return transcript(roguelike.new_game("run", size="large", seed=seed))

    with ThreadPoolExecutor(4) as threads:
        assert list(threads.map(play, range(60))) == list(map(play, range(60)))


@pytest.mark.parametrize(
    ("mode", "options", "named"),
    [
        ("run", {"seed": "7"}, 'the str "7"'),
        ("run", {"size": 4}, 'small, medium or large, not the int "4"'),
        ("run", {"hero": 10**5000}, "the int"),
        ("run", {"hero": "WIZZARD"}, 'Did you mean "wizard"'),
        ("keep", {"map": b"keep.map"}, "the bytes"),
        ("mansion", {"players": "4"}, 'the str "4"'),
    ],
)
def test_an_option_that_only_looks_right_is_told_what_it_is(mode, options, named):
    with pytest.raises(roguelike.GameError, match=named):
        roguelike.new_game(mode, **options)


def test_an_action_given_in_place_of_its_id_is_told_so():
    game = roguelike.new_game("run", seed=1)
    with pytest.raises(roguelike.GameError, match="by its id"):
        game.act(game.actions()[0])


@pytest.mark.parametrize(
    ("mode", "options"),
    [(10**5000, {}), (None, {}), ("run", {"map": "x" * 50_000})],
    ids=["number", "none", "path"],
)
def test_a_huge_or_missing_argument_is_a_short_game_error(mode, options):
    with pytest.raises(roguelike.GameError) as refusal:
        roguelike.new_game(mode, **options)
    assert len(str(refusal.value)) < 300


def test_a_game_its_view_and_its_actions_print_what_they_are():
    game = roguelike.new_game("run", name="Ada", corner="top-left", seed=1)
    assert repr(game) == "<Game 'run', seed 1, Ada to act>"
    assert repr(game.view()) == "<View of 'run': Ada at (0, 0), health 9 of 9>"
    assert repr(game.view().map) == "<FoggedMap 4 x 4, 16 rooms known>"
    assert repr(game.actions()) == "[<Action 'go south'>, <Action 'go east'>]"
    while game.outcome is None:
        game.act(game.actions()[0].id)
    assert repr(game) == f"<Game 'run', seed 1, over: {game.outcome.ending}>"
