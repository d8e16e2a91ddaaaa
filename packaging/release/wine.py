"""A stand-in for Windows 10 on Linux: a Wine prefix, and a Windows Python to run in it."""

import platform
import shutil
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from release.cache import cached
from release.installing import BUNDLED_PYTHON, conda_python, pip_install, recipe_of, requirements
from release.steps import clean_environment, expect, need, run, say

# pip judges a dependency's conditions by the system it runs on, and so would leave these out.
_ONLY_ON_WINDOWS = ["colorama", "pywin32-ctypes"]
# Wine 8 aborts on this call too. Without it, shutil copies files by itself.
_AT_START = "import _winapi; del _winapi.CopyFile2\n"


def need_wine() -> None:
    expect(
        (sys.platform, platform.machine()) == ("linux", "x86_64"),
        "This runs on x86-64 Linux. On Windows itself, use packaging/build.py.",
    )
    for name in ("wine", "wineserver"):
        need(name, "Wine 8 or later (on Debian and Ubuntu: apt install wine)")


def windows_path(path: Path) -> str:
    return "Z:" + str(path).replace("/", "\\")


def windows_python(native_python: Path) -> Path:
    """The folder of a Windows Python that has the game's libraries, PyInstaller and pytest."""
    libraries = [*requirements("release", "test"), *_ONLY_ON_WINDOWS]

    def make(folder: Path) -> None:
        say(f"Installing Python {BUNDLED_PYTHON} for Windows in {folder} (first time only)")
        conda_python(folder, "--platform", "win-64", CONDA_OVERRIDE_WIN="10")
        # micromamba puts pip where Linux would have it, and Wine takes that `lib` for `Lib`.
        shutil.rmtree(folder / "lib", ignore_errors=True)
        # Asking Wine through this module aborts the process; Python does well without it.
        (folder / "DLLs" / "_wmi.pyd").unlink()
        (folder / "Lib" / "site-packages" / "wine.pth").write_text(_AT_START, encoding="ascii")
        say("Installing the libraries for Windows (first time only)")
        pip_install(
            native_python,
            *("--target", folder / "Lib" / "site-packages", "--platform", "win_amd64"),
            *("--python-version", BUNDLED_PYTHON, "--only-binary", ":all:", "--no-compile"),
            *libraries,
        )

    return cached("windows-python", (BUNDLED_PYTHON, _AT_START, recipe_of(libraries)), make)


def _settings(prefix: Path) -> dict[str, str]:
    inherited = clean_environment()
    unwanted = ("WINE", "DISPLAY", "WAYLAND_DISPLAY", "ROGUELIKE_HOME")
    return {key: value for key, value in inherited.items() if not key.startswith(unwanted)} | {
        "WINEPREFIX": str(prefix),
        "WINEDEBUG": "-all",
        # No offers to install .NET or a browser, no menu entries, no debugger waiting on a crash.
        # Without Vulkan, Wine 8's Direct3D 12 aborts when SDL tries it.
        "WINEDLLOVERRIDES": (
            "ucrtbase=n,b;mscoree=;mshtml=;winemenubuilder.exe=;winedbg.exe=;d3d12="
        ),
        # File names in any script reach Wine, and its code page is 1252 for whoever runs this.
        "LC_ALL": "C.UTF-8",
    }


def _quietly(*words: str, env: dict[str, str]) -> int:
    # Wine's services inherit a command's streams and outlive it, so a pipe would never close.
    null = subprocess.DEVNULL
    return subprocess.call(words, env=env, stdin=null, stdout=null, stderr=null)


def make_prefix(prefix: Path, python: Path) -> None:
    """Sets up an empty Windows 10. It takes one file from `python`: Microsoft's C runtime."""
    say(f"Making a Wine prefix in {prefix}")
    with running(prefix) as env:
        run("wine", "winecfg", "-v", "win10", env=env)
    # Windows 10 has this file. Wine's own version lacks functions that numpy calls.
    runtime = prefix / "drive_c" / "windows" / "system32" / "ucrtbase.dll"
    runtime.unlink()
    shutil.copyfile(python / runtime.name, runtime)


@contextmanager
def running(prefix: Path, **more: str) -> Iterator[dict[str, str]]:
    """Keeps a prefix up, gives the variables for `wine` commands, and ends all that runs in it."""
    env = _settings(prefix) | more
    try:
        _quietly("wineserver", "--persistent", env=env)
        expect(_quietly("wine", "wineboot", env=env) == 0, f"Wine does not start in {prefix}.")
        yield env
    finally:
        _quietly("wineserver", "--kill", env=env)
        _quietly("wineserver", "--wait", env=env)


@contextmanager
def workshop(python: Path, *modules: Path) -> Iterator[dict[str, str]]:
    """The cached prefix, running, in which `python` finds its DLLs and these module folders."""
    recipe = run("wine", "--version"), (python / "ucrtbase.dll").stat().st_size
    prefix = cached("wine", recipe, lambda folder: make_prefix(folder, python))
    with running(
        prefix,
        # Without this a build succeeds, and lacks the DLLs for SQLite and ctypes.
        WINEPATH=windows_path(python / "Library" / "bin"),
        PYTHONPATH=";".join(map(windows_path, modules)),
    ) as env:
        yield env
