"""Plays Three Doors from a bare clone. Any arguments go to the `roguelike` command."""

import sys

from tools.environment import run_in

if __name__ == "__main__":
    sys.exit(run_in("play", ".", ["-m", "roguelike", *sys.argv[1:]]))
