"""Makes a release with the Python that runs it: the programs, what goes with them, the archive."""

import shutil
import sys
from pathlib import Path

import PyInstaller.__main__

from release.licences import UNTRACED
from release.linux import check_system_libraries
from release.manual import write_manual
from release.steps import PACKAGING, ROOT, StepError, release_archive, this_system


def assemble() -> None:
    work = ROOT / "build" / this_system()
    spec = PACKAGING / "three_doors.spec"
    places = (f"--workpath={work}", f"--distpath={work}")
    PyInstaller.__main__.run([str(spec), "--noconfirm", "--log-level=WARN", *places])
    folder = work / "Three Doors"
    if sys.platform == "linux":
        check_system_libraries(folder)
    _add_papers(folder, work / spec.stem / "licences")
    archive = release_archive(this_system())
    kind, ending = ("zip", ".zip") if archive.suffix == ".zip" else ("gztar", ".tar.gz")
    shutil.make_archive(str(archive).removesuffix(ending), kind, work, folder.name)
    for line in (folder / "licences" / "_index.txt").read_text(encoding="utf-8").splitlines():
        if line.startswith(UNTRACED):
            print(f"{line}. Add it before you pass this release on.")
    print(f"Wrote dist/{archive.name}, {archive.stat().st_size / 1e6:.1f} MB")


def _add_papers(folder: Path, licences: Path) -> None:
    shutil.copytree(licences, folder / "licences")
    shutil.copytree(ROOT / "data" / "maps", folder / "maps")
    shutil.copytree(ROOT / "assets" / "tiled", folder / "maps" / "tiled")
    write_manual(ROOT, folder / "manual")
    shutil.copy(ROOT / "LICENSE", folder / "LICENSE.txt")
    shutil.copy(PACKAGING / "read-me.txt", folder / "Read me.txt")


if __name__ == "__main__":
    try:
        assemble()
    except StepError as error:
        sys.exit(str(error))
