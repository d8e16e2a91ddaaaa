"""The icon and the version details that Explorer shows for the two programs."""

import io
import zlib
from pathlib import Path

from PIL import Image

from release.steps import ROOT, version

_SIZES = (16, 32, 48, 64, 128, 256)
_US_ENGLISH, _UNICODE = 0x0409, 0x04B0
# Task Manager and "Open with" name a program by its description.
_DESCRIPTIONS = {"ThreeDoors": "Three Doors", "roguelike": "Three Doors command line"}


def icon_file(folder: Path) -> str:
    """Makes an .ico of assets/icon.png, with hard pixel edges at every size, and gives its path."""
    with Image.open(ROOT / "assets" / "icon.png") as source:
        *smaller, largest = (
            source.convert("RGBA").resize((size, size), Image.Resampling.BOX) for size in _SIZES
        )
    made = io.BytesIO()
    largest.save(made, "ICO", sizes=[(size, size) for size in _SIZES], append_images=smaller)
    # PyInstaller goes by a file's name, so a new icon needs a new one.
    content = made.getvalue()
    path = folder / f"icon-{zlib.crc32(content):08x}.ico"
    if not path.exists():
        path.write_bytes(content)
    return str(path)


def version_details(program: str) -> object:
    from PyInstaller.utils.win32 import versioninfo as info

    numbers = (*map(int, version().split(".")), 0, 0, 0)[:4]
    licence = (ROOT / "LICENSE").read_text(encoding="utf-8").splitlines()
    details = {
        "FileDescription": _DESCRIPTIONS[program],
        "FileVersion": version(),
        "InternalName": program,
        "LegalCopyright": next(line for line in licence if line.startswith("Copyright")),
        "OriginalFilename": f"{program}.exe",
        "ProductName": "Three Doors",
        "ProductVersion": version(),
    }
    strings = [info.StringStruct(key, value) for key, value in details.items()]
    return info.VSVersionInfo(
        ffi=info.FixedFileInfo(filevers=numbers, prodvers=numbers),
        kids=[
            info.StringFileInfo([info.StringTable(f"{_US_ENGLISH:04X}{_UNICODE:04X}", strings)]),
            info.VarFileInfo([info.VarStruct("Translation", [_US_ENGLISH, _UNICODE])]),
        ],
    )
