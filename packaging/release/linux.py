"""What lets the Linux release run on older systems than the one that built it.

A binary needs the version of glibc that it was compiled against, or a later one. The builder's own
Python is as new as the builder, so the release bundles conda-forge's, which is made for old ones.
"""

import re
from collections.abc import Iterator
from pathlib import Path

from release.cache import cached
from release.installing import (
    BUNDLED_PYTHON,
    conda_python,
    pip_install,
    program,
    recipe_of,
    requirements,
)
from release.steps import expect, run, say

# The symbol versions of Ubuntu 22.04's glibc, libstdc++ and libgcc. Debian 12's are no older.
_NEWEST = {"GLIBC": "2.35", "GLIBCXX": "3.4.30", "CXXABI": "1.3.13", "GCC": "12.0.0"}
_REQUIRED = re.compile(rf"^ +0x\w+ 0x\w+ \d+ ({'|'.join(_NEWEST)})_(\S+)$", re.MULTILINE)
"""A line among the version references that `objdump -p` prints."""


def portable_python() -> Path:
    """conda-forge's Python, with the game's libraries and the tools that build it."""
    libraries = requirements("release")

    def make(folder: Path) -> None:
        say(f"Installing Python {BUNDLED_PYTHON} and the libraries in {folder} (first time only)")
        conda_python(folder)
        pip_install(program(folder), *libraries)

    return program(cached("linux-python", (BUNDLED_PYTHON, recipe_of(libraries)), make))


def check_system_libraries(bundle: Path) -> None:
    """Fails if any binary in this folder needs a newer system than Ubuntu 22.04."""
    faults = [
        f"{file.name} needs {version}."
        for file in sorted(bundle.rglob("*"))
        if _is_binary(file)
        for version in too_new(run("objdump", "-p", file))
    ]
    expect(not faults, "\n".join(["The release would not start on Ubuntu 22.04.", *faults]))


def too_new(headers: str) -> Iterator[str]:
    """The symbol versions in the output of `objdump -p` that Ubuntu 22.04 lacks."""
    for library, version in _REQUIRED.findall(headers):
        # Versions with names, such as GLIBC_ABI_DT_RELR of 2.36, count as too new.
        if not version[0].isdigit() or _numbers(version) > _numbers(_NEWEST[library]):
            yield f"{library}_{version}"


def _numbers(version: str) -> list[int]:
    return [int(part) for part in version.split(".")]


def _is_binary(file: Path) -> bool:
    if file.is_symlink() or not file.is_file():
        return False
    with file.open("rb") as content:
        return content.read(4) == b"\x7fELF"
