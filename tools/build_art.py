"""Builds the tile sheet, its index and the icon from text: `python -m tools.build_art`."""

import json
import sys
from pathlib import Path

import numpy as np
from PIL import Image

from roguelike.errors import GameError
from roguelike.ui.pictures.palette import CLEAR, COLOURS
from roguelike.ui.pictures.sheet import TILE, Box, Drawing, coloured
from tools.drawings import read_drawings

ASSETS = Path(__file__).resolve().parents[1] / "assets"
SHEET_WIDTH = 20 * TILE
ICON_SIDE = 256


def packed(drawings: dict[str, Drawing]) -> tuple[Drawing, dict[str, Box]]:
    """All drawings on one sheet, each at a corner of the tile grid, and where they are."""
    boxes: dict[str, Box] = {}
    x = y = bottom = 0
    for name in sorted(drawings, key=lambda name: _whole_tiles(len(drawings[name]))):
        height, width = drawings[name].shape
        if x + width > SHEET_WIDTH:
            x, y = 0, bottom
        boxes[name] = x, y, width, height
        x, bottom = x + _whole_tiles(width), y + _whole_tiles(height)
    sheet = np.full((bottom, SHEET_WIDTH), CLEAR, np.uint8)
    for name, (x, y, width, height) in boxes.items():
        sheet[y : y + height, x : x + width] = drawings[name]
    return sheet, boxes


def _whole_tiles(pixels: int) -> int:
    return -(-pixels // TILE) * TILE


def build(source: Path, assets: Path) -> None:
    """Writes `tilesets/sheet.png`, `tilesets/sheet.json` and `icon.png` under `assets`."""
    drawings = read_drawings(source)
    sheet, boxes = packed(drawings)
    folder = assets / "tilesets"
    folder.mkdir(parents=True, exist_ok=True)
    image = Image.fromarray(sheet)
    image.putpalette([channel for colour in COLOURS for channel in colour])
    image.save(folder / "sheet.png", transparency=CLEAR, optimize=True)
    lines = ",\n".join(f"  {json.dumps(name)}: {list(box)}" for name, box in boxes.items())
    (folder / "sheet.json").write_text(f"{{\n{lines}\n}}\n", encoding="utf-8", newline="\n")
    icon = Image.fromarray(coloured(drawings["icon"]))
    icon.resize((ICON_SIDE, ICON_SIDE), Image.Resampling.NEAREST).save(assets / "icon.png")


if __name__ == "__main__":
    try:
        build(ASSETS / "tilesets" / "source", ASSETS)
    except GameError as error:
        sys.exit(str(error))
