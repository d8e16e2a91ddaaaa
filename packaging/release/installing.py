"""Virtual environments, the pinned libraries, and the game's own wheel."""

import os
import sys
import tempfile
import zipfile
from pathlib import Path

from release.cache import cache_folder, cached
from release.steps import ROOT, Word, clean_environment, need, project, run, say

CONSTRAINTS = ROOT / "constraints.txt"
BUNDLED_PYTHON = "3.12"


def program(environment: Path, name: str = "python") -> Path:
    return environment / (f"Scripts/{name}.exe" if os.name == "nt" else f"bin/{name}")


def requirements(*extras: str) -> list[str]:
    optional = project()["optional-dependencies"]
    return [*project()["dependencies"], *(line for extra in extras for line in optional[extra])]


def recipe_of(libraries: list[str]) -> object:
    return sys.version, sys.base_prefix, libraries, CONSTRAINTS.read_bytes()


def pip_install(python: Path, *words: Word) -> None:
    run(
        python, "-m", "pip", "install", "--constraint", CONSTRAINTS, *words, env=clean_environment()
    )


def conda_python(folder: Path, *options: str, **settings: str) -> None:
    """Installs conda-forge's Python in an empty folder. The rest is passed to micromamba."""
    need("micromamba", "micromamba, the mamba project's one-file package manager")
    folder.rmdir()
    run(
        *("micromamba", "create", "--yes", "--prefix", str(folder), *options),
        *("--override-channels", "--channel", "conda-forge", f"python={BUNDLED_PYTHON}"),
        # The packages' licences stay in their cache, so that must last as long as ours.
        env=clean_environment(CONDA_PKGS_DIRS=cache_folder() / "conda", **settings),
    )


def native_python() -> Path:
    """A Python for this system, with the game's libraries and the tools that build it."""
    libraries = requirements("release")

    def make(folder: Path) -> None:
        say(f"Installing the libraries and build tools in {folder} (first time only)")
        run(sys.executable, "-m", "venv", folder)
        pip_install(program(folder), *libraries)

    return program(cached("native", recipe_of(libraries), make))


def unpacked_game(python: Path) -> Path:
    """A folder for PYTHONPATH that holds the checkout as its wheel installs it."""
    say("Building the wheel")
    with tempfile.TemporaryDirectory() as scratch:
        run(python, "-m", "hatchling", "build", "-t", "wheel", "-d", scratch, cwd=ROOT)
        (path,) = Path(scratch).glob("*.whl")
        # Untouched files keep their dates, which lets PyInstaller skip most of its work.
        with zipfile.ZipFile(path) as wheel:
            return cached("game", path.read_bytes(), wheel.extractall)
