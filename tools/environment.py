"""Sets up a virtual environment inside the clone, for `play.py` and `test.py`.

It needs nothing but the standard library, as it runs before anything is installed.
"""

import hashlib
import os
import signal
import subprocess
import sys
from pathlib import Path

TOP = Path(__file__).resolve().parents[1]
OLDEST_PYTHON = (3, 11)
# A missing wheel should fail at once, not start a compiler that the player may not have.
_WHEELS_ONLY = "--only-binary=numpy,pillow,msgspec,tcod,cffi"


def run_in(name: str, requirement: str, arguments: "list[str]") -> int:
    """Runs Python in the environment `.venv-NAME`, which is made first if it is not up to date."""
    if sys.version_info < OLDEST_PYTHON:
        sys.exit(f"Three Doors needs Python 3.11 or later, and this is {sys.version.split()[0]}.")
    folder = TOP / f".venv-{name}"
    python = folder / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
    stamp, wanted = folder / "installed.txt", _fingerprint()
    if not (python.exists() and stamp.exists() and stamp.read_text("ascii") == wanted):
        print(f"Setting up {folder.name}. This happens once, and takes a minute.", file=sys.stderr)
        _install(folder, python, requirement)
        stamp.write_text(wanted, "ascii")
    if os.name != "nt":
        os.execv(python, [str(python), *arguments])
    # Windows cannot replace a process. Ctrl+C reaches the child too, which decides what it means.
    signal.signal(signal.SIGINT, lambda *_: None)
    return subprocess.call([python, *arguments])


def _install(folder: Path, python: Path, requirement: str) -> None:
    venv = [sys.executable, "-m", "venv", "--clear", str(folder)]
    if subprocess.run(venv, capture_output=True).returncode == 0:
        pip = [str(python), "-m", "pip"]
    elif _succeeds([*venv, "--without-pip"]) and _succeeds([sys.executable, "-m", "pip", "-V"]):
        pip = [sys.executable, "-m", "pip", "--python", str(python)]
    else:
        sys.exit(
            f"Python could not make {folder}. Check that the folder can be written to. "
            "On Debian and Ubuntu, also install the package python3-venv."
        )
    install = [*pip, "install", "-q", "--disable-pip-version-check", _WHEELS_ONLY]
    install += ["--editable", requirement]
    # The pinned versions are the tested ones, but a newer Python may have no wheels of them.
    pinned = [*install, "--constraint", "constraints.txt"]
    if not _succeeds(pinned, quietly=True) and not _succeeds(install):
        sys.exit("The libraries could not be installed; pip says why above. Are you online?")


def _succeeds(command: "list[str]", quietly: bool = False) -> bool:
    # Standard input and output are the game's: a piped script must not be read or written here.
    said = subprocess.DEVNULL if quietly else sys.stderr
    return not subprocess.call(command, cwd=TOP, stdin=subprocess.DEVNULL, stdout=said, stderr=said)


def _fingerprint() -> str:
    files = [(TOP / name).read_bytes() for name in ("pyproject.toml", "constraints.txt")]
    return hashlib.sha256(repr((files, str(TOP), sys.version)).encode()).hexdigest()
