"""Builds the Tiled tileset from the game's own tiles: `python -m tools.build_tiled_kit`.

Maps remember tiles by number, so new ones go at the end.
"""

from xml.sax.saxutils import quoteattr

import numpy as np
from PIL import Image

from roguelike.content.palette import CLEAR, INK, STEEL, TILE, Drawing, coloured
from roguelike.maps.tiled.tilesets import our_tileset
from tools.art.drawings import drawing

COLUMNS = 7
PLAIN = ["start", "empty", "monster", "trap", "obstacle", "secret", "map"]
PLAIN += ["small key", "locked", "boss key", "boss", "exit", "wall"]
TILES = [(kind, "", "") for kind in PLAIN] + [
    ("empty", "nothing", ""),
    ("monster", "goblin", "goblin"),
    ("monster", "skeleton", "keep skeleton"),
    ("monster", "dark elf", "dark elf"),
    ("empty", "health drink", "health drink"),
    ("empty", "strength potion", "strength potion"),
    ("empty", "rope", "rope"),
    ("stair down", "", ""),
    ("stair up", "", ""),
]
"""Each tile's class, its contents, and the picture of those."""


def tile_picture(kind: str, contents: str, picture: str) -> Drawing:
    if kind == "wall":
        bricks = np.full((TILE, TILE), STEEL[0], np.uint8)
        bricks[3::4] = bricks[0:4, 3::8] = bricks[8:12, 3::8] = INK
        bricks[4:8, 7::8] = bricks[12:16, 7::8] = INK
        return bricks
    if contents and not picture:
        return drawing("room unvisited")
    picture = picture or ("room empty" if kind == "empty" else f"emblem {kind}")
    return np.where(drawing(picture) == CLEAR, drawing("room empty"), drawing(picture))


def tileset_text(width: int, height: int) -> str:
    lines = [
        '<?xml version="1.0" encoding="UTF-8"?>',
        f'<tileset version="1.8" name="Three Doors rooms" tilewidth="{TILE}" tileheight="{TILE}"'
        f' tilecount="{len(TILES)}" columns="{COLUMNS}">',
        f' <image source="rooms.png" width="{width}" height="{height}"/>',
    ]
    # Every Tiled reads `type`. Newer ones show it as the class.
    for number, (kind, contents, _) in enumerate(TILES):
        tile = f' <tile id="{number}" type="{kind}"'
        held = f'<properties><property name="contents" value={quoteattr(contents)}/></properties>'
        lines.append(f"{tile}>{held}</tile>" if contents else f"{tile}/>")
    return "\n".join([*lines, "</tileset>", ""])


def main() -> None:
    rows = -(-len(TILES) // COLUMNS)
    sheet = np.full((rows * TILE, COLUMNS * TILE), CLEAR, np.uint8)
    for number, tile in enumerate(TILES):
        y, x = (each * TILE for each in divmod(number, COLUMNS))
        sheet[y : y + TILE, x : x + TILE] = tile_picture(*tile)
    Image.fromarray(coloured(sheet)).save(our_tileset().with_suffix(".png"))
    our_tileset().write_bytes(tileset_text(COLUMNS * TILE, rows * TILE).encode())


if __name__ == "__main__":
    main()
