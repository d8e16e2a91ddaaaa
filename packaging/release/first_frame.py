"""Runs an installed game's window and writes its first frame to a file as RGB.

Usage: python first_frame.py FILE ARGUMENT...
"""

import sys
from pathlib import Path
from unittest.mock import patch

from tcod.sdl.render import Renderer

from roguelike.cli.main import main


def _write_and_leave(renderer: Renderer) -> None:
    Path(sys.argv[1]).write_bytes(renderer.read_pixels(format="RGB").tobytes())
    sys.exit(0)


if __name__ == "__main__":
    with patch.object(Renderer, "present", _write_and_leave):
        sys.exit(main(sys.argv[2:]))
