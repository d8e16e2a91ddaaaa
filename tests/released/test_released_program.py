"""A program written against release 1.0.0 still runs."""

import os
import subprocess
import sys
from pathlib import Path

import roguelike

PROGRAM = Path(__file__).with_name("released_program.py")


def test_every_documented_name_command_and_flag_still_works():
    done = subprocess.run(
        [sys.executable, PROGRAM],
        env=os.environ | {"PYTHONPATH": str(Path(roguelike.__file__).parents[1])},
        capture_output=True,
        text=True,
        errors="replace",
        timeout=600,
    )
    assert done.returncode == 0, done.stdout + done.stderr
