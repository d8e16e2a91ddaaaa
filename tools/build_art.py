"""Builds the tilesets and the icon from text and code: `python -m tools.build_art`."""

import json
import sys
from pathlib import Path

from PIL import Image

from roguelike.content.palette import TILE, coloured
from roguelike.errors import GameError
from roguelike.ui.window.toolkit.tilesets.fonts import SHEET_HEIGHTS
from tools.art.cards import card_pictures
from tools.art.chamber import chamber_pictures
from tools.art.chart import chart_pictures
from tools.art.drawings import Box, Picture, drawing, our_drawings
from tools.art.endings import ending_pictures
from tools.art.fixtures import fixture_pictures
from tools.art.haunts import haunt_endings, marked_rooms
from tools.art.house import house_pictures
from tools.art.landscapes import landscape_pictures
from tools.art.lettering import letter_sheet, letters
from tools.art.stairs import stair_pictures
from tools.art.title import logo, title_picture

ASSETS = Path(__file__).resolve().parents[1] / "assets"
SHEET_WIDTH = 48 * TILE
ICON_SIDE = 256


def pictures() -> dict[str, Picture]:
    """All that goes on the sheet, by name."""
    found = {"logo": logo()} | marked_rooms()
    for name, colours in our_drawings().items():
        kind, _, subject = name.partition(" ")
        if kind == "card":
            found |= card_pictures(subject)
        elif kind != "letter":
            found[name] = coloured(colours)
    found |= stair_pictures() | landscape_pictures()
    return found | chamber_pictures() | house_pictures() | fixture_pictures() | chart_pictures()


def packed(pictures: dict[str, Picture]) -> tuple[Image.Image, dict[str, Box]]:
    """All pictures on one sheet, each at a corner of the tile grid, and where they are."""
    boxes: dict[str, Box] = {}
    x = y = bottom = 0
    for name in sorted(pictures, key=lambda name: _whole_tiles(len(pictures[name]))):
        height, width, _ = pictures[name].shape
        if x + width > SHEET_WIDTH:
            x, y = 0, bottom
        boxes[name] = x, y, width, height
        x, bottom = x + _whole_tiles(width), y + _whole_tiles(height)
    sheet = Image.new("RGBA", (SHEET_WIDTH, bottom))
    for name, box in boxes.items():
        sheet.paste(Image.fromarray(pictures[name]), box[:2])
    return sheet, boxes


def _whole_tiles(pixels: int) -> int:
    return -(-pixels // TILE) * TILE


def built() -> dict[str, Image.Image | str]:
    """Each file under `assets/` that is built, and what belongs in it."""
    sheet, boxes = packed(pictures())
    index = ",\n".join(f"  {json.dumps(name)}: {list(box)}" for name, box in boxes.items())
    icon = Image.fromarray(coloured(drawing("icon")))
    files: dict[str, Image.Image | str] = {
        "icon.png": icon.resize((ICON_SIDE, ICON_SIDE), Image.Resampling.NEAREST),
        "tilesets/pixel/tiles.png": sheet,
        "tilesets/pixel/tiles.json": f"{{\n{index}\n}}\n",
        "tilesets/text/letters.txt": letters(),
    }
    for height in SHEET_HEIGHTS:
        files[f"tilesets/text/{height // 2}x{height}.png"] = letter_sheet(height)
    for name, scene in ({"title": title_picture()} | ending_pictures() | haunt_endings()).items():
        files[f"tilesets/scenes/{name.replace(' ', '-')}.png"] = Image.fromarray(scene[..., :3])
    return files


def build() -> None:
    for name, content in built().items():
        (ASSETS / name).parent.mkdir(parents=True, exist_ok=True)
        if isinstance(content, str):
            (ASSETS / name).write_text(content, encoding="utf-8", newline="\n")
        else:
            content.save(ASSETS / name, optimize=True)


if __name__ == "__main__":
    try:
        build()
    except GameError as error:
        sys.exit(str(error))
