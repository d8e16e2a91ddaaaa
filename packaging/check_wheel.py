"""Installs the game in a clean environment outside the checkout, and plays each game there."""

import sys
import tempfile
from argparse import ArgumentParser
from collections.abc import Sequence
from functools import partial
from pathlib import Path

from release.installing import CONSTRAINTS, native_python, pip_install, program
from release.playing import Player
from release.steps import PACKAGING, ROOT, Word, clean_environment, conclude, expect, run, say
from release.tilesets import check_tilesets

_WHERE = "import roguelike.shipped as s; print(s.__file__); print(s.shipped())"


def check(every_way: bool) -> None:
    with tempfile.TemporaryDirectory(prefix="three doors ") as name:
        scratch = Path(name).resolve()
        environment = scratch / "environment"
        run(sys.executable, "-m", "venv", environment)
        python = program(environment)
        wheel = _wheel_of(ROOT, python, scratch / "wheel")
        _check_install("the wheel", wheel, environment)
        check_tilesets(partial(_first_frame, python, scratch))
        say("  drew each game's window in both tilesets")
        if not every_way:
            return
        run(native_python(), "-m", "hatchling", "build", "-t", "sdist", "-d", scratch, cwd=ROOT)
        (sdist,) = scratch.glob("*.tar.gz")
        rebuilt = _wheel_of(sdist, python, scratch / "rebuilt")
        expect(rebuilt.read_bytes() == wheel.read_bytes(), "The sdist gives another wheel.")
        _check_install("the source package", sdist, environment)
        _check_install("the last commit by its git URL", f"git+{ROOT.as_uri()}", environment)
        _check_editable(environment)
        _check_pipx(wheel, python, scratch / "pipx")


def _wheel_of(source: Path, python: Path, folder: Path) -> Path:
    say(f"Building a wheel from {source.name}")
    run(python, "-m", "pip", "wheel", "--no-deps", "--wheel-dir", folder, source)
    (wheel,) = folder.glob("*.whl")
    return wheel


def _reinstall(environment: Path, *source: Word) -> tuple[Path, Path]:
    """Gives the folders in which the game then finds its code and its data."""
    python, env = program(environment), clean_environment()
    run(python, "-m", "pip", "uninstall", "--yes", "roguelike", env=env)
    pip_install(python, "--no-compile", *source)
    module, data = run(python, "-X", "utf8", "-c", _WHERE, env=env, cwd=environment).splitlines()
    return Path(module).parent, Path(data)


def _check_install(what: str, source: Word, environment: Path) -> None:
    say(f"Installing {what} with pip")
    code, data = _reinstall(environment, source)
    expect(data == code and code.is_relative_to(environment), f"The game reads {data}.")
    expect((code / "py.typed").is_file(), "The package is not marked as typed.")
    for file in (file for top in ("data", "assets") for file in (ROOT / top).rglob("*.*")):
        name = file.relative_to(ROOT)
        expect((code / name).exists() or file.name.startswith("."), f"{name} was not installed.")
    Player(
        [program(environment), "-m", "roguelike"], clean_environment(), environment
    ).check_version()
    _play(program(environment, "roguelike"), environment.parent, data)


def _first_frame(python: Path, scratch: Path, name: str, words: Sequence[str]) -> bytes:
    frame, script = scratch / f"{name}.rgb", PACKAGING / "release" / "first_frame.py"
    env = clean_environment(SDL_VIDEO_DRIVER="dummy", SDL_AUDIO_DRIVER="dummy")
    Player([python, "-P", script, frame], env, scratch).saving_in(scratch / name).run(*words)
    return frame.read_bytes()


def _check_editable(environment: Path) -> None:
    say("Installing the checkout as editable")
    _, data = _reinstall(environment, "--editable", ROOT)
    expect(data == ROOT, f"An editable install reads {data}, not the checkout.")
    copies = list(environment.rglob("site-packages/roguelike/*"))
    expect(not copies, f"An editable install made copies: {copies}")


def _check_pipx(wheel: Path, python: Path, folder: Path) -> None:
    say("Installing the wheel with pipx")
    pip_install(python, "pipx")
    env = clean_environment(
        PIPX_HOME=folder,
        PIPX_BIN_DIR=folder / "bin",
        PIPX_MAN_DIR=folder / "man",
        PIP_CONSTRAINT=CONSTRAINTS.as_uri(),
    )
    run(python, "-m", "pipx", "install", wheel, env=env)
    (command,) = (folder / "bin").glob("roguelike*")
    _play(command, folder, ROOT)


def _play(command: Path, scratch: Path, shipped: Path) -> None:
    home = Path(tempfile.mkdtemp(dir=scratch))
    Player([command], clean_environment(), home).saving_in(home).try_everything(
        shipped / "data/maps"
    )


if __name__ == "__main__":
    parser = ArgumentParser(description=__doc__)
    parser.add_argument(
        "--all",
        action="store_true",
        help="also from the source package and a git URL, as editable, and with pipx",
    )
    conclude(partial(check, parser.parse_args().all))
