"""Traces each file that goes into a bundle to its makers, and gathers their licences."""

import json
import shutil
import subprocess
import sys
import sysconfig
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from importlib.metadata import distribution, distributions
from pathlib import Path

from release.steps import PACKAGING, ROOT, emptied

UNTRACED = "No licence was found for"

_TEXT_NAMES = ("LICEN", "COPYING", "NOTICE", "AUTHORS")
_PYTHON = Path(sys.base_prefix)


@dataclass(frozen=True)
class Work:
    """Somebody's software or font, and the files that state its terms."""

    name: str
    version: str
    texts: tuple[Path, ...]


def write_licences(sources: Iterable[str], folder: Path) -> None:
    """Fills a folder with the licences of these files and of what every bundle holds."""
    owners = dict(_conda_files()) | dict(_wheel_files())
    works, untraced = set(_in_every_bundle()), []
    # A namespace package has a dash for its source.
    for source in (Path(source) for source in sources if source != "-"):
        if work := owners.get(source) or _debian_work(source):
            works.add(work)
        elif not source.is_relative_to(_PYTHON):
            untraced.append(f"{UNTRACED} {source.name}")
    emptied(folder)
    lines = ["Three Doors includes these works. Each one's terms are in the file of its name.", ""]
    for work in sorted(works, key=lambda work: work.name.lower()):
        if not work.texts:
            untraced.append(f"{UNTRACED} {work.name}")
        lines.append(f"{work.name} {work.version}".strip())
        with (folder / f"{work.name}.txt").open("ab") as file:
            for text in work.texts:
                heading = f"===== {text.parent.name}/{text.name} =====\n\n" * (len(work.texts) > 1)
                file.write(heading.encode() + text.read_bytes() + b"\n\n")
    (folder / "_index.txt").write_text("\n".join([*lines, *untraced, ""]), encoding="utf-8")


def _in_every_bundle() -> Iterator[Work]:
    # PyInstaller's part is the start-up code inside both programs.
    yield _wheel_work("pyinstaller")
    yield Work("fonts", "", tuple(sorted((ROOT / "assets" / "fonts").glob("*.txt"))))
    for text in (PACKAGING / "licences").glob("*.txt"):
        yield Work(text.stem, "", (text,))
    # Only this copy has the terms of the DLLs that come with python.org's Python for Windows.
    places = (_PYTHON, Path(sysconfig.get_path("stdlib")))
    texts = tuple(text for place in places for text in place.glob("LICENSE*.txt"))
    yield Work("Python", sys.version.split()[0], texts)


def _wheel_work(name: str) -> Work:
    wheel = distribution(name)
    texts = [
        Path(str(file.locate()))
        for file in wheel.files or ()
        if file.parts[0].endswith(".dist-info")
        and ("licenses" in file.parts or file.name.upper().startswith(_TEXT_NAMES))
    ]
    return Work(name, wheel.version, tuple(sorted(texts, key=lambda text: len(text.parts))))


def _wheel_files() -> Iterator[tuple[Path, Work]]:
    for wheel in distributions():
        work = _wheel_work(wheel.name)
        yield from ((Path(str(file.locate())), work) for file in wheel.files or ())


def _conda_files() -> Iterator[tuple[Path, Work]]:
    """A Python from conda takes its DLLs from packages, whose licences stay in conda's cache."""
    for record in _PYTHON.glob("conda-meta/*.json"):
        package = json.loads(record.read_bytes())
        if package["name"] == "python" or (PACKAGING / f"licences/{package['name']}.txt").exists():
            continue
        found = Path(package["extracted_package_dir"], "info", "licenses").rglob("*")
        texts = [t for t in found if t.is_file() and t.suffix.lower() not in {".rtf", ".docx"}]
        work = Work(package["name"], package["version"], tuple(sorted(texts)))
        yield from ((_PYTHON / file, work) for file in package["files"])


def _debian_work(source: Path) -> Work | None:
    if ".so." not in source.name or not shutil.which("dpkg-query"):
        return None
    search = ["dpkg-query", "--search", f"*/{source.resolve().name}"]
    for line in subprocess.run(search, capture_output=True, text=True).stdout.splitlines():
        name, path = line.partition(":")[0], Path(line.partition(": ")[2])
        text = Path("/usr/share/doc", name, "copyright")
        if path.resolve() == source.resolve() and text.is_file():
            return Work(name, "", (text,))
    return None
