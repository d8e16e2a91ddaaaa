"""Ways to play the real program: in this process for speed, or in one of its own."""

import io
import os
import subprocess
import sys
import threading
from contextlib import redirect_stderr, redirect_stdout
from dataclasses import dataclass
from unittest.mock import patch

from roguelike.cli.main import main

PATIENCE = 90
COMMAND = [sys.executable, "-m", "roguelike"]
ADA = "play run --text --name Ada --hero knight --size small --corner top-left --seed 7"
RESUME_ADA = "play run --text --resume --name Ada"


@dataclass
class Result:
    status: int
    out: str
    err: str


def run(words, *lines):
    """Runs a command line in this process, with these lines piped in."""
    typed = b"".join((x if isinstance(x, bytes) else str(x).encode()) + b"\n" for x in lines)
    out, err = io.StringIO(), io.StringIO()
    keys = io.TextIOWrapper(io.BytesIO(typed), encoding="utf-8")
    with patch.object(sys, "stdin", keys), redirect_stdout(out), redirect_stderr(err):
        status = main(_split(words))
    return Result(status, out.getvalue(), err.getvalue())


class Copy:
    """A copy of the game in a process of its own, answered prompt by prompt."""

    def __init__(self, words, wrapper=(), **environment):
        pipe = subprocess.PIPE
        self.process = subprocess.Popen(
            [*wrapper, *COMMAND, *_split(words)],
            stdin=pipe,
            stdout=pipe,
            stderr=pipe,
            bufsize=0,
            env=os.environ | environment,
        )
        # A copy that waits for a line which never comes must fail its test, not hang it.
        self._watchdog = threading.Timer(PATIENCE, self.process.kill)
        self._watchdog.start()

    def __enter__(self):
        return self

    def __exit__(self, *error):
        self._watchdog.cancel()
        self.process.kill()
        self.process.__exit__(*error)

    def read(self):
        """What it writes up to its next prompt, or until it exits."""
        text = b""
        while not text.endswith(b"\n> ") and (more := self.process.stdout.read(65536)):
            text += more
        return text.decode(errors="replace").replace("\r\n", "\n")

    def send(self, line):
        self.process.stdin.write(f"{line}\n".encode())
        return self.read()

    def finish(self, typed=b""):
        out, err = (
            stream.decode(errors="replace").replace("\r\n", "\n")
            for stream in self.process.communicate(typed)
        )
        assert "Traceback" not in err, err
        return Result(self.process.returncode, out, err)


def _split(words):
    return words.split() if isinstance(words, str) else [str(word) for word in words]
