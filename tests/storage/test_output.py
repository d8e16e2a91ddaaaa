"""No command writes its file over the saves."""

import os
import shutil

import pytest

from roguelike.shipped import shipped
from roguelike.storage.home import home_folder
from roguelike.storage.store import Store
from roguelike.ui.session.playing import Session
from tests.program import run
from tests.storage.saves import ADA, play, saved_files

COMMANDS = {
    "generate": ["generate", "--force", "--output"],
    "replay": ["replay", "1", "--force", "--output"],
    "preview": ["preview", shipped("data", "maps", "first-steps.map"), "--png"],
    "simulate": ["simulate", "keep", "--games", "1", "--png"],
}
needs_links = pytest.mark.skipif(os.name == "nt", reason="links need a privilege there")


@pytest.fixture(scope="module")
def played_folder(tmp_path_factory):
    with Store.open(tmp_path_factory.mktemp("played")) as store:
        play(Session.start(store, ADA))
    return store.folder


@pytest.fixture(autouse=True)
def finished_game(played_folder):
    shutil.copytree(played_folder, home_folder(), dirs_exist_ok=True)


def assert_refused(command, path):
    result = run([*COMMANDS[command], path])
    assert (result.status, result.out) == (1, "")
    assert f"{path} is a name of the saves" in result.err
    with Store.open() as store:
        assert len(store.finished_games()) == 1
        assert not store.take_notices()


@pytest.mark.parametrize("command", COMMANDS)
def test_every_command_that_writes_refuses_the_save_file(command):
    assert_refused(command, saved_files("*.replay")[0])


@pytest.mark.parametrize(
    "name", ["saves.db-wal", "SAVES.DB", "settings.json", "maps/../saves.db", "games/a", "index"]
)
def test_their_other_names_are_refused_whether_the_files_exist_or_not(name):
    assert_refused("generate", home_folder() / name)


@needs_links
@pytest.mark.parametrize("link", [os.symlink, os.link])
def test_a_link_to_the_save_file_is_refused(tmp_path, link):
    link(saved_files("*.replay")[0], tmp_path / "picture.png")
    assert_refused("preview", tmp_path / "picture.png")


@needs_links
def test_saves_that_are_kept_elsewhere_through_a_link_are_refused(tmp_path):
    (home_folder() / "records").rename(tmp_path / "mine")
    (home_folder() / "records").symlink_to(tmp_path / "mine")
    assert_refused("generate", tmp_path / "mine" / "a.record")


def test_other_files_may_be_written_beside_the_saves_or_have_their_name(tmp_path):
    for path in home_folder() / "saves.map", tmp_path / "saves.db":
        assert run([*COMMANDS["generate"], path]).status == 0
        assert path.read_text(encoding="utf-8").startswith("title: ")
