"""Real files of every released format, made by tools/make_sample_saves.py."""

import json
import re
import shutil
from dataclasses import replace
from pathlib import Path

import pytest

from roguelike import new_game, restore, snapshot
from roguelike.content import tables
from roguelike.modes.keep.table import keep_rules
from roguelike.modes.mansion.table import mansion_rules, rule_sets
from roguelike.modes.run.table import run_rules
from roguelike.shipped import shipped
from roguelike.storage import schema, settings
from roguelike.storage.home import home_folder
from roguelike.storage.store import Store
from roguelike.ui.session import Session
from roguelike.ui.watching import Watching
from tests.program import run
from tests.storage.saves import ADA, play

SAMPLES = Path(__file__).parents[1] / "samples" / "saves"
MODES = ["run", "keep", "mansion"]


@pytest.fixture(params=sorted(SAMPLES.iterdir()), ids=lambda folder: folder.name)
def facts(request):
    """Puts a sample in the home folder, and gives what its player saw when it was saved."""
    shutil.copytree(request.param, home_folder(), dirs_exist_ok=True)
    return json.loads((request.param / "facts.json").read_bytes())


@pytest.fixture
def retuned(tmp_path, monkeypatch):
    """Rules in which every stat has changed, and a monster of each dungeon has a new name."""
    shutil.copytree(shipped("data", "rules"), tmp_path / "data" / "rules")
    for table in (tmp_path / "data" / "rules").iterdir():
        text = table.read_text(encoding="utf-8").replace("skeleton", "zombie")
        text = re.sub(r"(?m)^stats = .*", lambda line: re.sub(r"\d+", "17", line[0]), text)
        table.write_text(text, encoding="utf-8")
    monkeypatch.setattr(tables, "shipped", tmp_path.joinpath)
    forget_the_rules()
    yield
    forget_the_rules()


def forget_the_rules():
    for rules in (run_rules, keep_rules, mansion_rules, rule_sets):
        rules.cache_clear()


def assert_as_saved(game, facts):
    view = game.view()
    seen = view.player, list(view.position), view.stats, view.items, view.monsters
    assert seen == tuple(facts[key] for key in ("player", "position", "stats", "items", "monsters"))
    assert sorted(action.id for action in game.actions()) == facts["actions"]


def test_the_current_format_has_its_sample():
    versions = len(schema.MIGRATIONS), snapshot.FORMAT, settings.FORMAT
    assert (SAMPLES / "format-{}-{}-{}".format(*versions)).is_dir()


@pytest.mark.parametrize("mode", MODES)
def test_a_saved_game_and_its_snapshot_open_as_saved_and_end_alike(facts, mode):
    game = restore((home_folder() / f"{mode}.snapshot").read_bytes())
    with Store.open() as store:
        session = Session.resume(store, store.saved_games(mode)[0].id)
        assert session.log[-1].text == facts[mode]["last_line"]
        assert_as_saved(game, facts[mode])
        assert_as_saved(session, facts[mode])
        assert play(session) == play(game)
        assert session.outcome == game.outcome is not None


@pytest.mark.parametrize("mode", MODES)
def test_a_game_saved_before_the_rules_were_retuned_plays_to_its_end(facts, mode, retuned):
    assert set(new_game("run").view().stats.values()) == {17}
    with Store.open() as store:
        assert_as_saved(Session.resume(store, store.saved_games(mode)[0].id), facts[mode])
    result = run(f"play {mode} --text --resume", "help", "explain", *[1] * 3000)
    assert (result.status, "The seed was" in result.out) == (0, True)


def test_banked_treasure_and_high_scores_are_still_there(facts):
    with Store.open() as store:
        assert {each.name: each.treasure for each in store.characters()} == facts["banked"]
        assert {each.name: each.treasure for each in store.high_scores()} == facts["banked"]


def test_settings_are_still_read(facts):
    loaded, notice = settings.load_settings()
    assert (notice, loaded.volume, loaded.keys) == (None, 35, {"north": ["Y"]})


def test_the_adventure_that_ended_is_in_the_history_with_its_rank(facts):
    with Store.open() as store:
        (game,) = store.finished_games()
    assert (game.mode, game.board, game.won, game.ranked, game.rank) == (
        "run",
        "medium",
        True,
        True,
        1,
    )
    assert {game.name: game.treasure} == facts["banked"]
    assert game.has_replay == (home_folder() / "run.replay").exists()


def test_a_seed_that_was_played_before_is_not_ranked_again(facts):
    with Store.open() as store:
        seed = int(store.finished_games()[0].seed)
        play(Session.start(store, replace(ADA, seed=seed).with_options(size="medium")))
        assert [game.ranked for game in store.finished_games()] == [False, True]


@pytest.mark.parametrize("mode", MODES)
def test_an_unfinished_game_replays_at_least_from_where_it_was_taken_up(facts, mode):
    with Store.open() as store:
        saved_id = store.saved_games(mode)[0].id
        taken = play(Session.resume(store, saved_id), 1)
        taken += play(session := Session.resume(store, saved_id))
        replay = Watching(store.replay(store.finished_games(saved_id)[0].id))
    replay.seek(replay.length - len(taken))
    assert_as_saved(replay, facts[mode])
    replay.seek(replay.length)
    assert replay.outcome == session.outcome


@pytest.mark.parametrize(
    "file", sorted(SAMPLES.glob("*/*.replay")), ids=lambda file: file.parent.name
)
def test_a_replay_file_plays_to_its_ending_under_retuned_rules(file, retuned):
    replay = Watching(file.read_bytes())
    replay.seek(replay.length)
    banked = json.loads(file.with_name("facts.json").read_bytes())["banked"]
    assert {replay.view().player: replay.outcome.treasure} == banked
