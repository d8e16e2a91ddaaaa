"""Sets up a virtual environment inside the clone, for `play.py` and `test.py`.

It needs nothing but the standard library, as it runs before anything is installed.

The environment holds only the libraries, and the game is found through `PYTHONPATH`. An editable
install would rely on a .pth file, which Python misreads on Windows if the path has accents, and
skips in an iCloud folder on macOS.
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


def run_in(name: str, arguments: "list[str]") -> int:
    """Runs Python in the environment `.venv-NAME`, which is made first if it is not up to date."""
    if sys.version_info < OLDEST_PYTHON:
        sys.exit(f"Three Doors needs Python 3.11 or later, and this is {sys.version.split()[0]}.")
    if os.pathsep in str(TOP):
        sys.exit(f'Python cannot work in {TOP}, as the path has a "{os.pathsep}". Move the folder.')
    # The user's own value is dropped, since its packages would hide the environment's.
    os.environ["PYTHONPATH"] = str(TOP / "src")
    folder = TOP / f".venv-{name}"
    python = folder / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
    libraries = _libraries(name)
    stamp, wanted = folder / "installed.txt", _fingerprint(libraries)
    if not (python.exists() and stamp.exists() and stamp.read_text("ascii") == wanted):
        print(f"Setting up {folder.name}. This happens once, and takes a minute.", file=sys.stderr)
        _install(folder, python, libraries)
        stamp.write_text(wanted, "ascii")
    command = _command(python, *arguments)
    if os.name != "nt":
        os.execv(python, command)
    # Windows cannot replace a process. Ctrl+C reaches the child too, which decides what it means.
    signal.signal(signal.SIGINT, lambda *_: None)
    return subprocess.call(command)


def _command(python: "Path | str", *arguments: str) -> "list[str]":
    # -P keeps the current folder off the import path, so a random.py there hides nothing.
    return [str(python), "-P", *arguments]


def _libraries(extra: str) -> "list[str]":
    """What the game requires, and the optional dependencies of this name if there are any."""
    import tomllib  # Not at the top, since an older Python must get as far as being refused.

    project = tomllib.loads((TOP / "pyproject.toml").read_text("utf-8"))["project"]
    return project["dependencies"] + project["optional-dependencies"].get(extra, [])


def _install(folder: Path, python: Path, libraries: "list[str]") -> None:
    venv = _command(sys.executable, "-m", "venv", "--clear", str(folder))
    outer_pip = _command(sys.executable, "-m", "pip")
    if subprocess.run(venv, capture_output=True).returncode == 0:
        pip = _command(python, "-m", "pip")
    elif _succeeds([*venv, "--without-pip"]) and _succeeds([*outer_pip, "-V"]):
        pip = [*outer_pip, "--python", str(python)]
    else:
        sys.exit(
            f"Python could not make {folder}. Check that the folder can be written to. "
            "On Debian and Ubuntu, also install the package python3-venv."
        )
    install = [*pip, "install", "-q", "--disable-pip-version-check", _WHEELS_ONLY, *libraries]
    # The pinned versions are the tested ones, but a newer Python may have no wheels of them.
    pinned = [*install, "--constraint", "constraints.txt"]
    if not _succeeds(pinned, quietly=True) and not _succeeds(install):
        sys.exit("The libraries could not be installed; pip says why above. Are you online?")


def _succeeds(command: "list[str]", quietly: bool = False) -> bool:
    # Standard input and output are the game's: a piped script must not be read or written here.
    said = subprocess.DEVNULL if quietly else sys.stderr
    return not subprocess.call(command, cwd=TOP, stdin=subprocess.DEVNULL, stdout=said, stderr=said)


def _fingerprint(libraries: "list[str]") -> str:
    pins = (TOP / "constraints.txt").read_bytes()
    return hashlib.sha256(repr((libraries, pins, str(TOP), sys.version)).encode()).hexdigest()
