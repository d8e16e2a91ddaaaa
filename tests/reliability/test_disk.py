"""The real program on a disk that really refuses."""

import os
import shutil
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

import pytest

from roguelike.storage.home import home_folder
from tests.program import ADA, RESUME_ADA, Copy, run
from tests.storage.saves import adas_game, saved_files

linux = pytest.mark.skipif(sys.platform != "linux", reason="needs Linux's limits on a process")
posix = pytest.mark.skipif(os.name == "nt", reason="needs POSIX permissions and deletion")


def first_words(count=2):
    game = adas_game()
    return [game.act(game.actions()[0].id)[-1].text for _ in range(count)]


def on_a_small_disk():
    """A command prefix that gives the program a home of 600 kB, which only it has mounted."""
    script = 'mount -t tmpfs -o size=600k tmpfs "$ROGUELIKE_HOME" && exec "$@"'
    prefix = ["unshare", "--map-root-user", "--mount", "sh", "-c", script, "sh"]
    if not shutil.which("unshare") or subprocess.run([*prefix, "true"]).returncode:
        pytest.skip("this system lets no process mount a disk of its own")
    return prefix


def bound_by_permissions():
    """A command prefix under which even root cannot write to what is read-only."""
    if os.geteuid():
        return []
    prefix = ["setpriv", "--bounding-set", "-dac_override", "--inh-caps", "-dac_override"]
    if not shutil.which("setpriv") or subprocess.run([*prefix, "true"]).returncode:
        pytest.skip("root cannot give up its privileges here")
    return prefix


@linux
def test_a_full_disk_is_explained_and_the_same_dice_fall_once_there_is_room():
    with Copy(ADA, on_a_small_disk()) as copy:
        copy.read()
        assert first_words()[0] in copy.send(1)
        filler = Path(f"/proc/{copy.process.pid}/root{home_folder()}/filler")
        with suppress(OSError):
            filler.write_bytes(bytes(1_000_000))
        # The game's file has room for a few more actions in its last page.
        words, taken = first_words(20), 1
        while "the disk is full" not in (refusal := copy.send(1)):
            taken += 1
        assert words[taken] not in refusal
        assert "the disk is full" in copy.send("")
        filler.unlink()
        assert words[taken] in copy.send("")
        assert copy.finish().status == 0


@linux
def test_leaving_while_the_disk_refuses_loses_nothing_saved_before():
    import resource

    with Copy(ADA) as copy:
        copy.read()
        copy.send(1)
        # The next action is cut off in the middle.
        limit = saved_files("*.game")[0].stat().st_size + 100
        resource.prlimit(copy.process.pid, resource.RLIMIT_FSIZE, (limit, limit))
        assert "try again" in copy.send(1)
        assert copy.finish().status == 1
    resumed = run(RESUME_ADA, 1).out
    assert ("after 1 action." in resumed, "damaged" in resumed) == (True, False)
    assert first_words()[1] in resumed


@posix
def test_a_read_only_folder_is_explained_and_can_be_tried_again():
    prefix = bound_by_permissions()
    home_folder().chmod(0o555)
    with Copy(ADA, prefix) as copy:
        try:
            assert "read-only" in copy.read()
        finally:
            home_folder().chmod(0o755)
        assert "seed 7" in copy.send("")
        assert first_words()[0] in copy.send(1)


@posix
def test_read_only_saves_can_be_looked_at_and_an_action_can_be_tried_again():
    prefix = bound_by_permissions()
    run(ADA, 1)
    paths = [home_folder(), *home_folder().rglob("*")]
    for path in paths:
        path.chmod(0o555)
    with Copy(RESUME_ADA, prefix) as copy:
        try:
            assert "after 1 action." in copy.read()
            refusal = copy.send(1)
            assert ("read-only" in refusal, first_words()[1] in refusal) == (True, False)
        finally:
            for path in paths:
                path.chmod(0o755)
        assert first_words()[1] in copy.send("")


def test_a_file_in_the_place_of_the_folder_is_explained():
    home_folder().rmdir()
    home_folder().write_text("mine")
    for words in (ADA, "characters"):
        result = run(words)
        assert (result.status, "ROGUELIKE_HOME" in result.err) == (1, True)
    assert home_folder().read_text() == "mine"


@posix
def test_a_game_whose_folder_has_vanished_is_saved_anew_as_soon_as_it_can_be():
    with Copy(ADA) as copy:
        copy.read()
        shutil.rmtree(home_folder())
        home_folder().touch()
        assert "try again" in copy.send(1)
        home_folder().unlink()
        assert "vanished" in copy.send("")
    assert "after 1 action." in run(RESUME_ADA).out
