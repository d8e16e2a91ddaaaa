"""The real program, ended from outside."""

import json
import os
import shutil
import signal
import subprocess

import pytest

from roguelike.storage import backup
from roguelike.storage.home import home_folder
from tests.program import ADA, COMMAND, PATIENCE, RESUME_ADA, Copy, run
from tests.storage.saves import adas_game, play, sql

pytestmark = pytest.mark.skipif(os.name == "nt", reason="needs POSIX signals")


def assert_closed_cleanly_after(actions):
    files = sorted(home_folder().glob("saves*"))
    assert [file.name for file in files] == ["saves-backup.db", "saves.db"]
    assert [sql("SELECT revision FROM games", file=file) for file in files] == [[(actions,)]] * 2


@pytest.mark.parametrize("name", ["SIGHUP", "SIGTERM"])
def test_a_signal_closes_the_saves_and_renews_the_backup(name):
    with Copy(ADA) as copy:
        copy.read()
        copy.send(1)
        copy.process.send_signal(signal.Signals[name])
        copy.process.wait()
        assert_closed_cleanly_after(1)
        assert copy.finish().status == 128 + signal.Signals[name]


def test_closing_the_terminal_closes_the_saves():
    ours, theirs = os.openpty()
    # A new session takes the first terminal that it opens for its own, and so gets its SIGHUP.
    shell = ["sh", "-c", 'exec "$@" <>"$0" >&0 2>&0', os.ttyname(theirs)]
    with subprocess.Popen([*shell, *COMMAND, *ADA.split()], start_new_session=True) as process:
        try:
            for typed in (b"1\n", b""):
                seen = b""
                while not seen.endswith(b"\n> "):
                    seen += os.read(ours, 4096)
                os.write(ours, typed)
        finally:
            os.close(theirs)
            os.close(ours)
            process.wait(PATIENCE)
    assert_closed_cleanly_after(1)


def test_a_hangup_that_nohup_ignores_does_not_end_the_game():
    with Copy(ADA, ["nohup"]) as copy:
        copy.read()
        copy.process.send_signal(signal.SIGHUP)
        copy.send(1)
        assert copy.finish().status == 0
    assert "after 1 action" in run(RESUME_ADA).out


def test_ctrl_c_while_the_saves_close_waits_for_them(monkeypatch):
    run(ADA)
    real = backup.back_up

    def interrupted(*arguments):
        signal.raise_signal(signal.SIGINT)
        real(*arguments)

    monkeypatch.setattr(backup, "back_up", interrupted)
    assert run(RESUME_ADA, 1).status == 130
    assert_closed_cleanly_after(1)


@pytest.mark.parametrize("name", ["SIGHUP", "SIGKILL"])
def test_a_folder_that_is_carried_away_and_copied_back_keeps_its_treasure(
    tmp_path, monkeypatch, name
):
    moves = play(game := adas_game())
    here, there = home_folder(), tmp_path / "there"
    with Copy("--text") as copy:
        copy.read()
        # The menu's open store keeps the WAL in place while the adventure is banked.
        run(ADA, *moves)
        copy.send("help")
        copy.process.send_signal(signal.Signals[name])
        copy.process.wait()
    shutil.copytree(here, there)
    with monkeypatch.context() as elsewhere:
        elsewhere.setenv("ROGUELIKE_HOME", str(there))
        for _ in range(3):
            run(ADA, *moves)
    shutil.copytree(there, here, dirs_exist_ok=True)
    (ada,) = json.loads(run("characters --json").out)
    assert ada["treasure"] == 4 * game.outcome.treasure > 0
