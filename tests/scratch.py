"""A copy of the game's source and data, for trying what the manual says can be added."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

TOP = Path(__file__).parents[1]


class Scratch:
    def __init__(self, folder):
        self.top, self.package = folder, folder / "src" / "roguelike"
        for name in ("src", "data", "assets"):
            shutil.copytree(TOP / name, folder / name)

    def edit(self, file, old, new):
        """Replaces the first `old` in a file."""
        text = (self.top / file).read_text("utf-8")
        assert old in text
        (self.top / file).write_text(text.replace(old, new, 1), "utf-8")

    def with_tiny_game(self):
        """Adds the Well: its folder, its table, and its name in the registry."""
        shutil.copytree(TOP / "tests" / "tiny_game" / "well", self.package / "modes" / "well")
        shutil.copy(TOP / "tests" / "tiny_game" / "well.toml", self.top / "data" / "rules")
        self.edit("src/roguelike/modes/registry.py", '"mansion"', '"mansion", "well"')
        return self

    def with_fixtures(self):
        """Adds a tests folder that has the suite's fixtures, and no tests."""
        (self.top / "tests").mkdir()
        for name in ("__init__.py", "conftest.py", "descent_stage.py", "stage.py"):
            shutil.copy(TOP / "tests" / name, self.top / "tests")
        return self

    def python(self, *arguments, typed=""):
        """What Python prints with this copy in the place of the game. It must end well."""
        # The copy's own tests, if it has any, come before the suite's.
        path = self.top / "src", self.top, TOP
        done = subprocess.run(
            [sys.executable, *map(str, arguments)],
            input=typed,
            capture_output=True,
            encoding="utf-8",
            cwd=self.top,
            env=os.environ | {"PYTHONPATH": os.pathsep.join(map(str, path)), "PYTHONUTF8": "1"},
            timeout=120,
        )
        assert done.returncode == 0, done.stdout + done.stderr
        return done.stdout
