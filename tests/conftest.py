import signal
import sys
from pathlib import Path
from tempfile import mkdtemp
from types import ModuleType

import pytest
from hypothesis import settings

from roguelike.ecs.world import World
from tests.descent_stage import Run
from tests.stage import Stage

# pytest loads `tests` by its path, and this does the same for `tools`. With the top of the clone on
# the import path instead, a stray file there could hide any module.
sys.modules["tools"] = ModuleType("tools")
sys.modules["tools"].__path__ = [str(Path(__file__).parents[1] / "tools")]

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")

# A shell's background job ignores Ctrl+C, and so would every game that the tests start.
signal.signal(signal.SIGINT, signal.default_int_handler)


@pytest.fixture(scope="session")
def _homes(tmp_path_factory):
    # They have a folder of their own, because pytest lists its top one for every `tmp_path`.
    return tmp_path_factory.mktemp("homes")


@pytest.fixture(autouse=True)
def _own_home(_homes, monkeypatch):
    """No test may touch the saves of whoever runs it."""
    monkeypatch.setenv("ROGUELIKE_HOME", mkdtemp(dir=_homes))


@pytest.fixture
def stage():
    """A fresh world with scripted dice, for testing one system alone."""
    with World():
        stage = Stage()
        yield stage
        stage.check_messages()


@pytest.fixture
def descent(monkeypatch):
    """A game of The Descent in which monsters and dice can be chosen."""
    return Run(monkeypatch)
