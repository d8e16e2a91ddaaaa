"""Builds the release for the system that this runs on, into dist/."""

import os
import sys

from release.installing import native_python, unpacked_game
from release.linux import portable_python
from release.steps import PACKAGING, clean_environment, conclude, run, say


def build() -> None:
    python = portable_python() if sys.platform == "linux" else native_python()
    modules = os.pathsep.join(map(str, (unpacked_game(python), PACKAGING)))
    say("Running PyInstaller, and packing the release")
    env = clean_environment(PYTHONPATH=modules)
    say(run(python, "-P", "-X", "utf8", "-m", "release.assembly", env=env).strip())


if __name__ == "__main__":
    conclude(build)
