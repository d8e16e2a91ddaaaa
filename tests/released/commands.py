"""Runs `python -m roguelike` inside this process, which is quicker and names no inner module."""

import io
import json
import os
import re
import runpy
import sys
import tempfile
from contextlib import chdir, contextmanager, redirect_stderr, redirect_stdout
from pathlib import Path
from unittest.mock import patch

import roguelike


@contextmanager
def fresh_home():
    """Works in an empty folder, and gives the place of the saves, which is not yet made."""
    with tempfile.TemporaryDirectory() as folder, chdir(folder):
        home = Path(folder, "home")
        with patch.dict(os.environ, ROGUELIKE_HOME=str(home)):
            os.environ.pop("PYTHONIOENCODING", None)
            yield home


def command(line, *typed, status=0):
    """Runs a command line with these lines piped in, requires its status, and gives its output."""
    words = line.split() if isinstance(line, str) else list(map(str, line))
    keys = io.TextIOWrapper(io.BytesIO("".join(f"{each}\n" for each in typed).encode()), "utf-8")
    out, err = (io.TextIOWrapper(io.BytesIO(), "utf-8", newline="\n") for _ in range(2))
    found = 0
    with (
        patch.multiple(sys, stdin=keys, argv=["roguelike", *words]),
        redirect_stdout(out),
        redirect_stderr(err),
    ):
        try:
            runpy.run_module("roguelike", run_name="__main__")
        except SystemExit as end:
            found = end.code or 0
    out, err = (stream.detach().getvalue().decode() for stream in (out, err))
    assert found == status, f"roguelike {line}: status {found}\n{out[-2000:]}{err}"
    assert not status or (out + err).strip(), f"roguelike {line} gave no cause"
    return out


def as_json(line):
    return json.loads(command(f"{line} --json"))


def screens(output):
    """What is written before each prompt, and after the last."""
    return re.split(r"^> ", output, flags=re.MULTILINE)


def first_choices(mode, seed, **options):
    """The ids that play a new game to its end, each the first that is offered."""
    game, ids = roguelike.new_game(mode, seed=seed, **options), []
    while game.outcome is None:
        ids.append(game.actions()[0].id)
        game.act(ids[-1])
        assert len(ids) < 20_000, "taking the first action must come to an end"
    return ids
