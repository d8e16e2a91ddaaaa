"""What SQLite does differently on macOS, and what POSIX does to its locks."""

import os
import sqlite3
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace
from urllib.parse import urlsplit
from urllib.request import url2pathname

import pytest

from roguelike.errors import GameError
from roguelike.game import new_game
from roguelike.storage import drafts
from roguelike.storage.files import beside
from roguelike.storage.store import Store
from tests.program import ADA, RESUME_ADA, run
from tests.storage.saves import save_file

LOCKED = """
import fcntl, sys
try:
    fcntl.lockf(open(sys.argv[1], "r+b"), fcntl.LOCK_EX | fcntl.LOCK_NB)
except OSError:
    print("locked")
"""


@pytest.fixture(params=["on opening", "on reading"])
def apples_sqlite(request, monkeypatch):
    """Refuses "ro" on a file in WAL mode that has no WAL, and lists what it has refused."""
    real, refused = sqlite3.connect, []

    def refuse(*_):
        error = sqlite3.OperationalError("unable to open database file")
        error.sqlite_errorcode = sqlite3.SQLITE_CANTOPEN
        raise error

    def connect(address, **options):
        if str(address).endswith("?mode=ro"):
            file = Path(url2pathname(urlsplit(address).path))
            if not beside(file, "-wal").exists() and file.read_bytes()[18] == 2:
                refused.append(file)
                if request.param == "on opening":
                    refuse()
                options["factory"] = type("Refusing", (sqlite3.Connection,), {"execute": refuse})
        return real(address, **options)

    monkeypatch.setattr(sqlite3, "connect", connect)
    return refused


def test_games_start_and_resume_under_apples_sqlite(apples_sqlite):
    assert run(ADA, 1).status == 0
    assert "after 1 action" in run(RESUME_ADA).out
    assert save_file() in apples_sqlite


def test_commits_ask_macos_to_empty_the_drives_cache():
    with Store.open() as store, store._database.writing() as connection:
        assert connection.execute("PRAGMA fullfsync").fetchone() == (1,)


def test_whole_files_ask_macos_to_empty_the_drives_cache(tmp_path, monkeypatch):
    asked = []
    fcntl = SimpleNamespace(F_FULLFSYNC=51, fcntl=lambda _, command: asked.append(command))
    (file := tmp_path / "draft").touch()
    with monkeypatch.context() as macos:
        macos.setattr(sys, "platform", "darwin")
        macos.setitem(sys.modules, "fcntl", fcntl)
        drafts.flush(file)
    assert asked == [51]


@pytest.mark.skipif(os.name == "nt", reason="Windows keeps a lock until its own handle closes")
@pytest.mark.parametrize("suffix", ["", "-shm"])
@pytest.mark.parametrize("link", [None, os.symlink, os.link])
def test_the_save_file_offered_as_a_map_stays_locked(tmp_path, suffix, link):
    with Store.open():
        offered = file = beside(save_file(), suffix)
        if link:
            link(file, offered := tmp_path / "castle.map")
        with pytest.raises(GameError) as refusal:
            new_game("keep", map=offered)
        assert subprocess.check_output([sys.executable, "-c", LOCKED, file]) == b"locked\n"
    assert "save file, not a map" in str(refusal.value)
