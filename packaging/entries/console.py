"""What roguelike.exe runs: the whole command line."""

import multiprocessing
import sys

if __name__ == "__main__":
    # A worker of `simulate --jobs` is this same exe, and must become one before reading options.
    multiprocessing.freeze_support()
    from roguelike.cli.main import main

    sys.exit(main())
