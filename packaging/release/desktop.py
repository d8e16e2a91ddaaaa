"""A virtual screen on which programs are started, typed at and photographed."""

import os
import subprocess
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from release.steps import Word, expect, need, run

_PROGRAMS = {"Xvfb": "xvfb", "openbox": "openbox", "xdotool": "xdotool", "import": "imagemagick"}
_PATIENCE = 90


def wait_until(holds: Callable[[], object], complaint: str) -> None:
    deadline = time.monotonic() + _PATIENCE
    while not holds():
        expect(time.monotonic() < deadline, complaint)
        time.sleep(0.2)


@contextmanager
def started(*words: Word, **options: Any) -> Iterator[subprocess.Popen[bytes]]:
    """A program in the background, which is ended if it outlasts the block."""
    null = subprocess.DEVNULL
    with subprocess.Popen(words, stdin=null, stdout=null, stderr=null, **options) as process:
        try:
            yield process
        finally:
            process.terminate()


class Desktop:
    def __init__(self, display: str) -> None:
        self.display = display
        self._env = os.environ | {"DISPLAY": display}

    def wait_for_window(self, title: str) -> None:
        """Waits until a window of this title has the keyboard and has drawn something."""
        wait_until(lambda: self._ask("getwindowname") == title, f"No window {title} opened.")
        wait_until(lambda: self._colours() > 2, f"The window {title} stays blank.")

    def press(self, *keys: str) -> None:
        run("xdotool", "key", "--delay", "400", *keys, env=self._env)

    def photograph(self, path: Path) -> None:
        time.sleep(1.5)
        run("import", "-window", "root", path, env=self._env)

    def pixels(self) -> bytes:
        """What the active window shows, as RGB."""
        with tempfile.NamedTemporaryFile() as file:
            self._capture("-depth", "8", f"rgb:{file.name}")
            return Path(file.name).read_bytes()

    def _ask(self, *question: str) -> str:
        words = ["xdotool", "getactivewindow", *question]
        return subprocess.run(words, env=self._env, capture_output=True, text=True).stdout.strip()

    def _colours(self) -> int:
        return int(self._capture("-format", "%k", "info:"))

    def _capture(self, *output: str) -> str:
        """Reads the active window from the screen. Reading it directly can fail under Wine."""
        return run("import", "-screen", "-window", self._ask(), *output, env=self._env)


@contextmanager
def desktop() -> Iterator[Desktop]:
    for name, package in _PROGRAMS.items():
        need(name, f"the package {package}")
    reading, writing = os.pipe()
    screen = ("-screen", "0", "1400x900x24", "-noreset")
    with started("Xvfb", *screen, "-displayfd", str(writing), pass_fds=[writing]):
        os.close(writing)
        with os.fdopen(reading, encoding="ascii") as pipe:
            display = f":{pipe.readline().strip()}"
        expect(display != ":", "Xvfb does not start.")
        with started("openbox", env=os.environ | {"DISPLAY": display}):
            yield Desktop(display)
