"""Running the steps of a build or a check: saying what happens, and stopping with the cause."""

import os
import platform
import re
import shutil
import subprocess
import sys
import time
import tomllib
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any, NoReturn

ROOT = Path(__file__).resolve().parents[2]
PACKAGING = ROOT / "packaging"

_SYSTEMS = {"win32": "windows", "darwin": "macos"}
_MACHINES = {"amd64": "x64", "x86_64": "x64", "aarch64": "arm64"}

Word = str | Path


class StepError(Exception):
    """A step went wrong. Its text says how."""


def project() -> dict[str, Any]:
    """The `[project]` table of pyproject.toml."""
    return dict(tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"])


def version() -> str:
    """The game's version. It is read as text, since the game is not installed here."""
    source = (ROOT / "src" / "roguelike" / "__init__.py").read_text(encoding="utf-8")
    return str(re.findall(r'^__version__ = "(.+)"', source, re.MULTILINE)[0])


def this_system() -> str:
    machine = platform.machine().lower()
    return f"{_SYSTEMS.get(sys.platform, sys.platform)}-{_MACHINES.get(machine, machine)}"


def release_archive(system: str) -> Path:
    # A zip would lose the links and the permission to run that the other systems need.
    ending = "zip" if system.startswith("windows") else "tar.gz"
    return ROOT / "dist" / f"three-doors-{version()}-{system}.{ending}"


def say(text: str) -> None:
    print(f"* {text}", flush=True)


def expect(holds: object, complaint: str) -> None:
    if not holds:
        raise StepError(complaint)


def need(program: str, source: str) -> None:
    expect(shutil.which(program), f"This needs `{program}` on the PATH. Install {source}.")


def run(
    *words: Word,
    env: Mapping[str, str] | None = None,
    cwd: Path | None = None,
    typed: str = "",
    status: int = 0,
    seconds: float = 1800,
) -> str:
    """Runs a command and gives its output. What it complains of is shown only if it fails."""
    command = " ".join(map(str, words))
    try:
        done = subprocess.run(
            words, env=env, cwd=cwd, input=typed.encode(), capture_output=True, timeout=seconds
        )
    except subprocess.TimeoutExpired:
        raise StepError(f"Still running after {seconds} s: {command}") from None
    output, errors = (
        stream.decode(errors="replace").replace("\r\n", "\n")
        for stream in (done.stdout, done.stderr)
    )
    expect(
        done.returncode == status,
        f"{output[-2000:]}{errors[-6000:]}\nExit status {done.returncode}, not {status}: {command}",
    )
    return output


def clean_environment(**settings: Word) -> dict[str, str]:
    """Our variables, without those that would lead another Python to this one's modules."""
    kept = {key: value for key, value in os.environ.items() if not key.startswith("PYTHON")}
    return kept | {key: str(value) for key, value in settings.items()}


def emptied(folder: Path) -> Path:
    if folder.exists():
        shutil.rmtree(folder)
    folder.mkdir(parents=True)
    return folder


def conclude(script: Callable[[], None]) -> NoReturn:
    """Runs a whole script, and exits with its verdict."""
    start = time.monotonic()
    sys.stdout.reconfigure(errors="backslashreplace")  # type: ignore[union-attr]
    try:
        script()
    except StepError as error:
        sys.exit(f"Failed. {error}")
    except KeyboardInterrupt:
        sys.exit("Stopped.")
    say(f"Done in {time.monotonic() - start:.0f} s")
    sys.exit(0)
