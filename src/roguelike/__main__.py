"""Makes `python -m roguelike` the same as the `roguelike` command."""

import sys

from roguelike.cli.main import main

if __name__ == "__main__":
    sys.exit(main())
