"""Redraws the pictures of the map pages by following them: `python -m tools.make_map_pictures`."""

import re
import shutil
import tempfile
from collections.abc import Iterator
from contextlib import chdir
from itertools import chain
from pathlib import Path

from roguelike.cli.main import main as roguelike
from roguelike.maps.tiled.tilesets import our_tileset

GUIDE = Path(__file__).resolve().parents[1] / "docs" / "maps.md"
REFERENCE, ADVENTURES = GUIDE.with_name("map-reference.md"), GUIDE.with_name("adventures.md")


def commands(page: Path, folder: Path) -> Iterator[tuple[list[str], str]]:
    """A page's commands with the output that it shows. Its maps are saved as they come up."""
    shutil.copytree(our_tileset().parent, folder, dirs_exist_ok=True)
    text = page.read_text(encoding="utf-8")
    for language, file, block in re.findall(r"```(\w+) ?(\S*)\n(.*?)```", text, re.DOTALL):
        if language == "text":
            (folder / file).write_text(block, encoding="utf-8")
            continue
        for step in block.split("$ roguelike ")[1:]:
            command, _, shown = step.partition("\n")
            yield command.split(), shown


def main() -> None:
    pictures = GUIDE.parent / "pictures"
    pictures.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory() as scratch, chdir(scratch):
        for words, _ in chain(*(commands(page, Path()) for page in (GUIDE, REFERENCE, ADVENTURES))):
            if words[0] != "play" and roguelike(words):
                raise SystemExit(f"This failed: roguelike {' '.join(words)}")
            if "--png" in words:
                shutil.copy(words[-1], pictures)


if __name__ == "__main__":
    main()
