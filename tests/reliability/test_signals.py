"""The real program, ended from outside."""

import json
import os
import shutil
import signal
import subprocess
import sys

import pytest

from roguelike.storage.home import home_folder
from roguelike.storage.store import Store
from tests.program import ADA, COMMAND, PATIENCE, RESUME_ADA, Copy, run
from tests.storage.saves import adas_game, play

pytestmark = pytest.mark.skipif(os.name == "nt", reason="needs POSIX signals")


def assert_saved_after(actions):
    store = Store.open()
    assert ([game.revision for game in store.saved_games()], store.take_notices()) == (
        [actions],
        [],
    )


@pytest.mark.parametrize("name", ["SIGHUP", "SIGTERM"])
def test_a_signal_ends_the_program_silently_with_all_saved(name):
    with Copy(ADA) as copy:
        copy.read()
        copy.send(1)
        copy.process.send_signal(signal.Signals[name])
        copy.process.wait()
        assert_saved_after(1)
        result = copy.finish()
        assert (result.status, result.err) == (128 + signal.Signals[name], "")


def test_closing_the_terminal_loses_nothing():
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
    assert_saved_after(1)


def test_a_hangup_that_nohup_ignores_does_not_end_the_game():
    with Copy(ADA, ["nohup"]) as copy:
        copy.read()
        copy.process.send_signal(signal.SIGHUP)
        copy.send(1)
        assert copy.finish().status == 0
    assert "after 1 action" in run(RESUME_ADA).out


def test_a_signal_inside_a_callback_that_swallows_exceptions_still_ends_the_program():
    program = """
import signal, weakref
from roguelike.cli import main

def hang_up_in_a_callback(_):
    weakref.finalize(set(), signal.raise_signal, signal.SIGHUP)
    return 0

main._run = hang_up_in_a_callback
main.main([])
"""
    ended = subprocess.run([sys.executable, "-c", program], capture_output=True)
    assert (ended.returncode, ended.stderr) == (128 + signal.SIGHUP, b"")


@pytest.mark.parametrize("name", ["SIGHUP", "SIGKILL"])
def test_a_folder_that_is_carried_away_and_copied_back_keeps_its_treasure(
    tmp_path, monkeypatch, name
):
    moves = play(game := adas_game())
    here, there = home_folder(), tmp_path / "there"
    with Copy("--text") as copy:
        copy.read()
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
