"""The game starts wherever the clone lies, and no stray file or package hides what it imports."""

import os
import shutil
import subprocess
import sys
import sysconfig
from ast import literal_eval
from pathlib import Path

import pytest

import roguelike
from tests.program import PATIENCE

TOP = Path(__file__).parents[1]
BOT = "import random\ndef choose(view, actions):\n    return random.choice(actions).id\n"
SIMULATE = ["simulate", "run", "--games", "1", "--bot", "random.py"]
OUR_FOLDERS = ["benchmarks", "tests", "tools"]
# pip is in every new environment, so this installs with no network.
PROJECT = '[project]\ndependencies = ["pip"]\noptional-dependencies = {}\n'


def python(*arguments, cwd, **variables):
    """What Python prints when it is started as a user would start it. It must end well."""
    usual = {name: value for name, value in os.environ.items() if not name.startswith("PYTHON")}
    done = subprocess.run(
        [sys.executable, *map(str, arguments)],
        cwd=cwd,
        env=usual | {name: str(value) for name, value in variables.items()},
        capture_output=True,
        text=True,
        errors="replace",
        timeout=PATIENCE,
    )
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def write_decoys(folder, names):
    """Writes modules that end any program that imports them."""
    for name in names:
        (folder / f"{name}.py").write_text("raise SystemExit(f'{__file__} was imported')")


@pytest.fixture(scope="module")
def foreign(tmp_path_factory):
    """A folder of other people's packages, whose names are the same as ours."""
    folder = tmp_path_factory.mktemp("foreign")
    for name in [*OUR_FOLDERS, "environment", "msgspec", "roguelike"]:
        (folder / name).mkdir()
        write_decoys(folder / name, ["__init__"])
    return folder


@pytest.fixture(scope="module")
def clone(tmp_path_factory, foreign):
    """A clone full of decoys, which play.py has set up. It then borrows our own libraries."""
    top = tmp_path_factory.mktemp("clone") / "Zoë Álvarez"
    for name in ("src", "data", "assets", "tools"):
        shutil.copytree(TOP / name, top / name)
    write_decoys(top, [*sys.stdlib_module_names, "msgspec", "pip", "pytest", "roguelike"])
    for name in ("play.py", "test.py", "constraints.txt"):
        shutil.copy(TOP / name, top)
    (top / "pyproject.toml").write_text(PROJECT)
    (top / "random.py").write_text(BOT)

    main = top / "src" / "roguelike" / "__main__.py"
    main.write_text("import sysconfig; print(ascii(sysconfig.get_path('purelib')))")
    installed = Path(literal_eval(python("play.py", cwd=top, PYTHONPATH=foreign)))
    shutil.copy(TOP / main.relative_to(top), main)
    assert not [file for file in installed.glob("*.pth") if b"Zo" in file.read_bytes()]
    libraries = [sysconfig.get_path("purelib"), str(foreign)]
    (installed / "borrowed.pth").write_text(f"import sys; sys.path += {libraries!a}")
    return top


def test_play_py_plays_a_bot_that_is_named_like_a_standard_module(clone, foreign):
    assert "random.py" in python("play.py", *SIMULATE, cwd=clone, PYTHONPATH=foreign)


def test_test_py_and_the_programs_that_tests_start_import_no_decoy(clone, foreign):
    shutil.copytree(clone / ".venv-play", clone / ".venv-test", symlinks=True)
    (clone / "tests").mkdir()
    for file in (TOP / "tests").glob("*.py"):
        shutil.copy(file, clone / "tests")
    (clone / "tests" / "test_one.py").write_text(
        "import subprocess, tools.synth\n"
        "from tests.program import COMMAND\n"
        "def test_one():\n"
        "    subprocess.run([*COMMAND, '--version'], check=True)\n"
    )
    arguments = "tests/test_one.py", "-n1", "--import-mode=importlib"
    assert "1 passed" in python("test.py", *arguments, cwd=clone, PYTHONPATH=foreign)


def test_the_module_and_its_workers_ignore_the_current_folder(tmp_path):
    # Python imports these from the current folder itself, before it runs any module.
    (tmp_path / "first.py").write_text("import sys; print(*sys.modules)")
    write_decoys(tmp_path, sys.stdlib_module_names - {*python("-m", "first", cwd=tmp_path).split()})
    (tmp_path / "random.py").write_text(BOT)
    source = Path(roguelike.__file__).parents[1]
    assert "random.py" in python("-m", "roguelike", *SIMULATE, cwd=tmp_path, PYTHONPATH=source)


def test_our_folders_win_over_installed_packages_of_their_names(foreign):
    python("-c", f"import {', '.join(OUR_FOLDERS)}", cwd=TOP, PYTHONPATH=foreign)
