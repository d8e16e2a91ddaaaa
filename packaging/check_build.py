"""Unpacks what packaging/build.py made for this system, and plays each game from it."""

import os
import shutil
import tempfile
from pathlib import Path

from release.playing import Player
from release.steps import clean_environment, conclude, expect, release_archive, say, this_system


def check() -> None:
    archive = release_archive(this_system())
    expect(archive.is_file(), f"There is no {archive}. Run packaging/build.py first.")
    with tempfile.TemporaryDirectory(prefix="три двери ") as name:
        scratch = Path(name)
        say(f"Unpacking {archive.name}")
        shutil.unpack_archive(archive, scratch)
        folder = scratch / "Three Doors"
        command = folder / ("roguelike.exe" if os.name == "nt" else "roguelike")
        player = Player([command], clean_environment(), scratch).saving_in(scratch)
        player.try_everything(folder / "maps")


if __name__ == "__main__":
    conclude(check)
