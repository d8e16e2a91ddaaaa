"""Makes `python -m roguelike` the same as the `roguelike` command."""

import os
import sys

if __name__ == "__main__":
    # `-m` puts the current folder first on the import path, where a bot named random.py would hide
    # the standard module. The folder stays only if the game itself was found there.
    first, source = sys.path[0], os.path.dirname(os.path.dirname(__file__))
    if first != source and os.path.isdir(first) and os.path.samefile(first, os.curdir):
        del sys.path[0]
    from roguelike.cli.main import main

    sys.exit(main())
