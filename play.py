"""Plays Three Doors from a bare clone. Any arguments go to the `roguelike` command."""

import os
import sys

if __name__ == "__main__":
    # Python searches this script's folder first, where a stray file could hide any module.
    sys.path[0] = os.path.join(os.path.dirname(os.path.realpath(__file__)), "tools")
    from environment import run_in

    sys.exit(run_in("play", ["-m", "roguelike", *sys.argv[1:]]))
