# PyInstaller's recipe: two programs that share one _internal folder. release/assembly.py runs it.

import sys
from importlib.metadata import distribution
from pathlib import Path

from PyInstaller.building.api import COLLECT, EXE, PYZ
from PyInstaller.building.build_main import Analysis
from PyInstaller.config import CONF
from PyInstaller.utils.hooks import collect_data_files, collect_submodules

from release.binaries import is_part_of_windows
from release.identity import icon_file, version_details
from release.licences import write_licences
from release.steps import PACKAGING

PROGRAMS = {"windowed": "ThreeDoors", "console": "roguelike"}
# Optional imports of our libraries that the game never reaches.
UNUSED = """
    _hashlib _ssl _wmi ssl readline curses tkinter unittest doctest pdb pydoc pydoc_data
    setuptools pkg_resources _distutils_hack packaging pytest _pytest hypothesis
    numpy.f2py numpy.testing
    PIL._avif PIL._webp PIL._imagingcms PIL._imagingtk PIL.ImageTk PIL.ImageQt
    pygments markdown_it mdurl
""".split()
# Each program holds its own copy of the other modules. These large ones lie once in _internal.
SHARED = ("roguelike", "numpy", "PIL")
# Every Linux has these, and an older copy would keep its graphics drivers from loading.
ON_EVERY_LINUX = ("libstdc++.so", "libgcc_s.so")

work = Path(CONF["workpath"])
# tomli's compiled modules import one with a generated name, which PyInstaller has no hook for.
compiled = [file.name.split(".")[0] for file in distribution("tomli").files if "__mypyc" in file.name]
analysis = Analysis(
    [str(PACKAGING / "entries" / f"{entry}.py") for entry in PROGRAMS],
    datas=collect_data_files("roguelike"),
    hiddenimports=[*collect_submodules("roguelike"), *collect_submodules("tomli"), *compiled],
    # PyInstaller would add __main__ itself, take that for a change, and redo its work every time.
    excludes=[*UNUSED, "__main__"],
    module_collection_mode=dict.fromkeys(SHARED, "pyc"),
)
binaries = [
    (name, source, kind)
    for name, source, kind in analysis.binaries
    if not (is_part_of_windows(Path(name).name) or name.startswith(ON_EVERY_LINUX))
]
write_licences([source for _, source, _ in analysis.pure + binaries], work / "licences")

modules = PYZ(analysis.pure)
programs = [
    EXE(
        modules,
        [script for script in analysis.scripts if script[0] == entry or script[0] not in PROGRAMS],
        exclude_binaries=True,
        name=name,
        console=entry == "console",
        upx=False,
        **(
            {"icon": icon_file(work), "version": version_details(name)}
            if sys.platform == "win32"
            else {}
        ),
    )
    for entry, name in PROGRAMS.items()
]
COLLECT(*programs, binaries, analysis.datas, upx=False, name="Three Doors")
