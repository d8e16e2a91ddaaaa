"""Real files of every released format, made by tools/make_sample_saves.py."""

import json
import re
import shutil
from dataclasses import replace

import pytest

from roguelike import new_game, restore
from roguelike.content import tables
from roguelike.ecs import snapshot
from roguelike.ecs.messages import Message
from roguelike.modes.descent.table import descent_rules
from roguelike.modes.keep.table import keep_rules
from roguelike.modes.mansion.table import mansion_rules, rule_sets
from roguelike.modes.run.table import run_rules
from roguelike.shipped import shipped
from roguelike.storage import settings
from roguelike.storage.files import FORMATS
from roguelike.storage.home import home_folder
from roguelike.storage.store import Store
from roguelike.ui.session.playing import Session
from roguelike.ui.session.recording import messages_of
from roguelike.ui.session.replay import Replay
from roguelike.ui.session.watching import Watching
from tests.program import run
from tests.storage.saves import ADA, SAMPLES, play


def installed(folder):
    """Puts a sample in the home folder, and gives what its player saw when it was saved."""
    shutil.copytree(folder, home_folder(), dirs_exist_ok=True)
    return json.loads((folder / "facts.json").read_bytes())


@pytest.fixture(params=sorted(SAMPLES.iterdir()), ids=lambda folder: folder.name)
def facts(request):
    return installed(request.param)


@pytest.fixture(
    params=sorted(SAMPLES.glob("*/*.snapshot")), ids=lambda file: f"{file.parent.name}-{file.stem}"
)
def saved(request):
    """The facts of one unfinished game, with its snapshot, its id and its mode."""
    file = request.param
    facts = installed(file.parent)[file.stem]
    with Store.open() as store:
        # The samples that give no id have one game of each mode.
        (game,) = (
            each
            for each in store.saved_games()
            if (each.id == facts["id"] if "id" in facts else each.mode == file.stem)
        )
    return facts | {"snapshot": file.read_bytes(), "id": game.id, "mode": game.mode}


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
    for rules in (run_rules, keep_rules, mansion_rules, rule_sets, descent_rules):
        rules.cache_clear()


def assert_as_saved(game, facts):
    view = game.view()
    seen = view.player, list(view.position), view.stats, view.items, view.monsters
    assert seen == tuple(facts[key] for key in ("player", "position", "stats", "items", "monsters"))
    assert sorted(action.id for action in game.actions()) == facts["actions"]


def test_the_current_format_has_a_sample_of_every_game():
    versions = {kind: FORMATS[kind] for kind in ("record", "game", "replay")}
    versions |= {"snapshot": snapshot.FORMAT, "settings": settings.FORMAT}
    name = "-".join(f"{kind}{version}" for kind, version in versions.items())
    files = (SAMPLES / name).glob("*.snapshot")
    assert {restore(file.read_bytes()).mode for file in files} >= {
        "run",
        "keep",
        "mansion",
        "descent",
    }


def test_a_saved_game_opens_as_saved_ends_as_its_snapshot_does_and_replays_from_there(saved):
    game = restore(saved["snapshot"])
    with Store.open() as store:
        session = Session.resume(store, saved["id"])
        assert session.log[-1].text == saved["last_line"]
        assert_as_saved(game, saved)
        assert_as_saved(session, saved)
        taken = play(session, 1)
        taken += play(session := Session.resume(store, saved["id"]))
        replay = Watching(store.replay(store.finished_games(saved["id"])[0].id))
    assert taken == play(game)
    replay.seek(replay.length - len(taken))
    assert_as_saved(replay, saved)
    replay.seek(replay.length)
    assert replay.outcome == session.outcome == game.outcome is not None


def test_a_game_saved_before_the_rules_were_retuned_plays_to_its_end(saved, retuned):
    assert set(new_game("run").view().stats.values()) == {17}
    with Store.open() as store:
        assert_as_saved(Session.resume(store, saved["id"]), saved)
        for other in store.saved_games(saved["mode"]):
            if other.id != saved["id"]:
                store.delete_game(other.id)
    result = run(f"play {saved['mode']} --text --resume", "help", "explain", *[1] * 3000)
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


@pytest.mark.parametrize(
    "file", sorted(SAMPLES.glob("*/*.replay")), ids=lambda file: file.parent.name
)
def test_a_replay_file_plays_to_its_ending_under_retuned_rules(file, retuned):
    replay = Watching(file.read_bytes())
    replay.seek(replay.length)
    banked = json.loads(file.with_name("facts.json").read_bytes())["banked"]
    assert {replay.view().player: replay.outcome.treasure} == banked


@pytest.mark.parametrize(
    "file", sorted(SAMPLES.glob("*/recordings/*.replay")), ids=lambda file: file.stem
)
def test_a_recording_still_has_its_lines_and_a_class_to_animate_each(file):
    facts = json.loads((file.parents[1] / "facts.json").read_bytes())["recordings"][file.stem]
    replay = Replay(file.read_bytes())
    watching = Watching(file.read_bytes())
    watching.seek(watching.length)
    assert [len(watching.log), watching.outcome.summary[0]] == facts
    for number in range(1, replay.reach(replay.length) + 1):
        assert all(type(each).__base__ is not Message for each in messages_of(replay.step(number)))
