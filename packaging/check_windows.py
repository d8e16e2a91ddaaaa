"""Checks the Windows zip in dist/ as a player would meet it, in a fresh Wine prefix."""

import getpass
import tempfile
import zipfile
from pathlib import Path

from release.console_checks import check_console
from release.desktop import desktop
from release.installing import native_python, unpacked_game
from release.licences import UNTRACED
from release.playing import Player
from release.steps import (
    PACKAGING,
    ROOT,
    clean_environment,
    conclude,
    emptied,
    expect,
    release_archive,
    run,
    say,
)
from release.window_checks import WindowChecks
from release.wine import make_prefix, need_wine, running, windows_python

_LARGEST = 45_000_000
_PAPERS = ("Read me.txt", "LICENSE.txt", "manual/README.html", "manual/docs/architecture.html")
_CODE_PAGES = r"HKLM\System\CurrentControlSet\Control\Nls\Codepage"


def check() -> None:
    need_wine()
    archive = release_archive("windows-x64")
    expect(archive.is_file(), f"There is no {archive}. Run packaging/build_windows.py first.")
    native = native_python()
    with tempfile.TemporaryDirectory() as name, desktop() as screen:
        scratch = Path(name)
        folder = _unpacked(archive, scratch / "Мои игры (new)")
        run(native, "-m", "release.binaries", folder, cwd=PACKAGING)
        say("Every DLL is bundled or part of Windows 10, and none is Wine's own")
        say("Both programs have the icon and version details; only roguelike.exe has a console")
        before = _listing(folder)
        prefix, pictures = emptied(scratch / "prefix"), emptied(ROOT / "build" / "screenshots")
        make_prefix(prefix, windows_python(native))
        env = clean_environment(PYTHONPATH=unpacked_game(native))
        linux = Player([native, "-m", "roguelike"], env, scratch).saving_in(scratch / "linux")
        with running(prefix, DISPLAY=screen.display) as env:
            code_page = run("wine", "reg", "query", _CODE_PAGES, "/v", "ACP", env=env)
            expect("1252" in code_page, f"The code page is not the one to test: {code_page}")
            exe = Player(["wine", folder / "roguelike.exe"], env, folder)
            check_console(exe, linux, scratch / "Сохранения")
            data = prefix / f"drive_c/users/{getpass.getuser()}/Saved Games/three-doors"
            WindowChecks(exe, screen, data, pictures).run()
        expect(_listing(folder) == before, "The game wrote beside its exe.")
        say(f"Nothing was written beside the exe. Screenshots are in {pictures}")


def _unpacked(archive: Path, place: Path) -> Path:
    size = archive.stat().st_size
    say(f"{archive.name} is {size / 1e6:.1f} MB")
    expect(size < _LARGEST, "The zip is too large.")
    with zipfile.ZipFile(archive) as packed:
        packed.extractall(place)
    (folder,) = place.iterdir()
    for paper in _PAPERS:
        expect((folder / paper).is_file(), f"The zip lacks {paper}.")
    index = (folder / "licences" / "_index.txt").read_text(encoding="utf-8")
    expect(UNTRACED not in index, index)
    return folder


def _listing(folder: Path) -> dict[Path, int]:
    return {file: file.stat().st_mtime_ns for file in folder.rglob("*") if file.is_file()}


if __name__ == "__main__":
    conclude(check)
