"""Reads a Windows bundle's binaries, for faults that would show on Windows but not under Wine."""

import io
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import pefile
from PIL import Image

from release.steps import ROOT, version

# All are in System32 on every desktop edition. The Visual C++ runtime is not, and must be bundled.
_WINDOWS_10 = """
    advapi32 bcrypt comctl32 crypt32 gdi32 imm32 iphlpapi kernel32 kernelbase ntdll ole32 oleaut32
    rpcrt4 setupapi shell32 ucrtbase user32 version winmm ws2_32
"""
_API_SETS = ("api-ms-win-core-", "api-ms-win-crt-")
# Wine writes one of these into the header of each DLL that it supplies.
_WINE_MARKS = (b"Wine builtin DLL", b"Wine placeholder DLL")
_SUBSYSTEMS = {"ThreeDoors.exe": "WINDOWS_GUI", "roguelike.exe": "WINDOWS_CUI"}
_ICON_RESOURCES = 3


def is_part_of_windows(name: str) -> bool:
    stem, _, ending = name.lower().rpartition(".")
    return ending == "dll" and (stem.startswith(_API_SETS) or stem in _WINDOWS_10.split())


def dll_faults(bundle: Path) -> Iterator[str]:
    """Binaries that are Wine's, or that import what a bare Windows 10 would not find."""
    binaries = [
        file for file in bundle.rglob("*") if file.suffix.lower() in {".exe", ".dll", ".pyd"}
    ]
    bundled = {file.name.lower() for file in binaries}
    for file in binaries:
        content = file.read_bytes()
        if any(mark in content[:0x100] for mark in _WINE_MARKS):
            yield f"{file.name} is Wine's own."
        for name in _imports(content):
            if name.lower() not in bundled and not is_part_of_windows(name):
                yield f"{file.name} needs {name}, which is neither bundled nor part of Windows 10."


def _imports(content: bytes) -> list[str]:
    tables = ("DIRECTORY_ENTRY_IMPORT", "DIRECTORY_ENTRY_DELAY_IMPORT")
    binary = pefile.PE(data=content, fast_load=True)
    binary.parse_data_directories([pefile.DIRECTORY_ENTRY[f"IMAGE_{table}"] for table in tables])
    return [entry.dll.decode() for table in tables for entry in getattr(binary, table, [])]


def program_faults(bundle: Path) -> Iterator[str]:
    """A console where none belongs, or a program without our icon or version details."""
    for name, subsystem in _SUBSYSTEMS.items():
        program = pefile.PE(data=(bundle / name).read_bytes())
        if (
            program.OPTIONAL_HEADER.Subsystem
            != pefile.SUBSYSTEM_TYPE[f"IMAGE_SUBSYSTEM_{subsystem}"]
        ):
            yield f"{name} is not a {subsystem} program."
        details = {
            key: value
            for blocks in getattr(program, "FileInfo", [])
            for block in blocks
            for table in getattr(block, "StringTable", [])
            for key, value in table.entries.items()
        }
        if details.get(b"ProductVersion") != version().encode():
            yield f"{name} has the wrong version details: {details}"
        if _pixels((ROOT / "assets" / "icon.png").read_bytes()) not in _icons(program):
            yield f"{name} lacks our icon."


def _icons(program: Any) -> Iterator[bytes]:
    for kind in program.DIRECTORY_ENTRY_RESOURCE.entries:
        if kind.id == _ICON_RESOURCES:
            for icon in kind.directory.entries:
                place = icon.directory.entries[0].data.struct
                yield _pixels(program.get_data(place.OffsetToData, place.Size))


def _pixels(picture: bytes) -> bytes:
    with Image.open(io.BytesIO(picture)) as image:
        return image.convert("RGBA").tobytes()


if __name__ == "__main__":
    folder = Path(sys.argv[1])
    sys.exit("\n".join([*dll_faults(folder), *program_faults(folder)]) or 0)
