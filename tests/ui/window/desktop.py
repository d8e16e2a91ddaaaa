"""A real X server with a window manager, and a pair of hands for the game's window on it."""

import json
import os
import queue
import shutil
import subprocess
import sys
import threading
import time
from contextlib import ExitStack, contextmanager
from pathlib import Path

import pytest

PATIENCE = 60
"""Seconds. Nothing waits this long unless it has failed."""
_TOOLS = ("Xvfb", "xdotool", "openbox", "setxkbmap")
needs_x11 = pytest.mark.skipif(
    not all(map(shutil.which, _TOOLS)), reason=f"needs {', '.join(_TOOLS)}"
)
_KEYSYMS = {"RETURN": "Return", "ESCAPE": "Escape", "SPACE": "space", "F1": "F1", "F2": "F2"}


def keysym(code):
    if code in {"UP", "DOWN", "LEFT", "RIGHT", "HOME", "END"}:
        return code.capitalize()
    return _KEYSYMS.get(code) or code[-1].lower()


@contextmanager
def _running(command, **options):
    with subprocess.Popen(command, **options) as process:
        try:
            yield process
        finally:
            process.terminate()
            try:
                process.wait(PATIENCE)
            except subprocess.TimeoutExpired:
                process.kill()


@contextmanager
def desktop(size="1366x768", config=None):
    """Gives the environment in which programs open on a desktop of their own."""
    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    server = [
        "Xvfb",
        "-displayfd",
        "1",
        "-screen",
        "0",
        f"{size}x24",
        "-noreset",
        "-nolisten",
        "tcp",
    ]
    with ExitStack() as stack:
        xvfb = stack.enter_context(_running(server, **quiet | {"stdout": subprocess.PIPE}))
        own = {k: v for k, v in os.environ.items() if not k.startswith(("SDL_", "WAYLAND", "XMOD"))}
        environment = own | {"DISPLAY": f":{int(xvfb.stdout.readline())}"}
        manager = ["openbox", "--sm-disable", *(["--config-file", config] if config else [])]
        stack.enter_context(_running(manager, env=environment, **quiet))
        deadline = time.monotonic() + PATIENCE
        while subprocess.run(["xdotool", "get_desktop"], env=environment, **quiet).returncode:
            assert time.monotonic() < deadline, "the window manager did not start"
            time.sleep(0.02)
        yield environment


@contextmanager
def game(environment, home, *arguments, opengl=False, double_clicks=False, **settings):
    """The game's window, once it has the keyboard."""

    text = json.dumps({"motion": False, "scale": 1} | settings)
    (home / "settings.json").write_text(text, encoding="utf-8")
    environment = environment | {"ROGUELIKE_HOME": str(home)}
    # Whether two clicks in one place are a double click must not depend on the machine's speed.
    environment |= {"SDL_MOUSE_DOUBLE_CLICK_TIME": "60000" if double_clicks else "0"}
    if opengl:
        environment |= {"SDL_RENDER_DRIVER": "opengl,software"}
    command = [sys.executable, str(Path(__file__).with_name("probe.py")), *arguments]
    with _running(command, env=environment, stdout=subprocess.PIPE) as process:
        yield Hands(process, environment)


class Hands:
    def __init__(self, process, environment):
        self.process, self.environment = process, environment
        self._reports = queue.Queue()
        threading.Thread(target=self._read, daemon=True).start()
        self.state = None
        self._sent = 0
        self.window = self.until(lambda state: state["focused"])["window"]

    def _read(self):
        for line in self.process.stdout:
            self._reports.put(json.loads(line))
        self._reports.put(None)

    def x(self, *arguments):
        command = ["xdotool", *map(str, arguments)]
        return subprocess.check_output(command, env=self.environment, text=True, timeout=PATIENCE)

    def until(self, holds):
        deadline = time.monotonic() + PATIENCE
        while self.state is None or not self._reports.empty() or not holds(self.state):
            assert time.monotonic() < deadline, f"the window stayed at {self.state}"
            last, self.state = self.state, self._reports.get(timeout=PATIENCE)
            assert self.state is not None, f"the game has ended, after {last}"
        return self.state

    def send(self, *arguments):
        """Gives the window one key or click, and waits until it has dealt with it."""
        self._sent += 1
        self.x(*arguments)
        return self.until(lambda state: state["inputs"] >= self._sent)

    def key(self, *symbols):
        for symbol in symbols:
            self.send("key", "--delay", 0, symbol)

    def press(self, *names):
        """Presses the key that each button shows."""
        for name in names:
            self.key(keysym(self.until(lambda s, n=name: n in s["spots"])["spots"][name][1][0]))

    def point_at(self, name):
        """A hand never rests on the very same pixel twice."""
        state = self.until(lambda state: name in state["spots"])
        x, y = (at * state["zoom"][3] for at in state["spots"][name][0])
        return "mousemove", "--window", self.window, x + self._sent % 2 * 4, y

    def click(self, *names):
        for name in names:
            self.send(*self.point_at(name), "mousedown", 1, "mouseup", 1)

    def drag(self, source, goal):
        """The window hears of the button's release only after the press that `send` waits for."""
        self.send(*self.point_at(source), "mousedown", 1)
        self.x(*self.point_at(goal), "mouseup", 1)

    def double_click(self, name):
        self._sent += 1
        return self.send(*self.point_at(name), "click", "--repeat", 2, "--delay", 80, 1)
