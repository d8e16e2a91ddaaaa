"""Has the real Tiled save one picture in every way it can: `python -m tools.export_tiled_samples`.

The picture is that of `tests/samples/tiled/twin.map`. It takes two tilesets, a group, a hidden
layer, walls, and flipped and rotated tiles. `objects/` has a picture with objects of each shape.
"""

import base64
import gzip
import os
import struct
import subprocess
import zlib
from pathlib import Path

from roguelike.maps.tiled.layers import zstd
from tools.build_tiled_kit import PLAIN

FOLDER = Path(__file__).resolve().parents[1] / "tests" / "samples" / "tiled"
FLIPPED, ROTATED = 0x80000000, 0xA0000000
NUMBERS = dict(zip("@.MTOS?KL!BX#", range(1, len(PLAIN) + 1), strict=True)) | {
    " ": 0,
    "1": 101,
    "2": 102 | ROTATED,
    "k": PLAIN.index("small key") + 1 | FLIPPED,
}
FLOOR = ["       ", " ....# ", " #.#.. ", " ..... ", "    .# "]
ROOMS = ["       ", " @ 1k  ", "  T  ? ", " S2OL! ", "    B  "]
HIDDEN = ["MMMMMMM"] * 5
PACKERS = {"base64": bytes, "gzip": gzip.compress, "zlib": zlib.compress, "zstd": zstd.compress}
OWN_TILES = """<tileset name="own" tilewidth="16" tileheight="16" tilecount="21" columns="7">
<image source="../../../assets/tiled/rooms.png" width="112" height="48"/>
<tile id="0" type="monster"><properties>
<property name="contents" value="goblin x2, skeleton"/></properties></tile>
<tile id="1" type="empty"><properties><property name="name" value="Pantry"/>
<property name="contents">rope,\nhealth drink</property></properties></tile></tileset>"""

KENNEL = """<template><object name="the Kennel" type="monster" width="16" height="16"><properties>
<property name="contents" value="dark elf x3"/></properties></object></template>"""
OBJECTS = """<map orientation="orthogonal" width="6" height="1" tilewidth="16" tileheight="16">
<properties><property name="intro" value="Down you go."/><property name="tables">[[monsters]]
name = "dark elf"
about = "Åsa's &lt;own&gt;."
stats = { attack = 1, defence = 1, agility = 1, health = 1 }</property></properties>
<tileset firstgid="1" source="../../../../assets/tiled/rooms.tsx"/>
<layer name="Rooms" width="6" height="1"><data encoding="csv">1,3,15,2,10,11</data></layer>
<objectgroup name="Notes" offsetx="16">
<object id="1" name="Gate" x="-9" y="15"><point/></object>
<object id="2" template="kennel.tx" x="0" y="0"/>
<object id="3" template="kennel.tx" name="the Pit" x="17" y="-2">
<properties><property name="contents" value="skeleton"/></properties></object>
<object id="4" name="Pantry" x="47" y="1" width="14" height="14" rotation="90"><ellipse/>
<properties><property name="contents" value="rope"/></properties></object>
<object id="5" name="Shrine" x="70" y="2"><polygon points="-20,0 -8,5 -15,12"/></object>
<object id="6" name="Hidden" x="64" y="0" visible="0"/>
<object id="7" x="0" y="30" width="60" height="12"><text>A note</text></object>
</objectgroup></map>"""


def layer(name: str, rows: list[str], packing: str, infinite: bool, visible: int = 1) -> str:
    numbers = [NUMBERS[mark] for row in rows for mark in row]
    if packing == "xml":
        how, data = "", "".join(f'<tile gid="{number}"/>' for number in numbers)
    elif packing == "csv":
        how, data = 'encoding="csv"', ",".join(map(str, numbers))
    else:
        how = 'encoding="base64"' + f' compression="{packing}"' * (packing != "base64")
        packed = PACKERS[packing](struct.pack(f"<{len(numbers)}I", *numbers))
        data = base64.b64encode(packed).decode()
    size = f'width="{len(rows[0])}" height="{len(rows)}"'
    # Across the origin, so that Tiled splits it into four chunks.
    data = f'<chunk x="-3" y="-2" {size}>{data}</chunk>' if infinite else data
    return f'<layer name="{name}" {size} visible="{visible}"><data {how}>{data}</data></layer>'


def picture(packing: str, infinite: bool = False, own: str = "") -> str:
    own = f'<tileset firstgid="101" source="{own}"/>' if own else OWN_TILES
    return f"""<map orientation="orthogonal" width="7" height="5" tilewidth="16" tileheight="16"
infinite="{int(infinite)}"><properties><property name="title" value="Åsa's Keep"/>
<property name="author" value="Åsa"/><property name="format" type="int" value="1"/></properties>
<tileset firstgid="1" source="../../../assets/tiled/rooms.tsx"/>
{own.replace("<tileset name", '<tileset firstgid="101" name')}
{layer("Floor", FLOOR, packing, infinite)}
<group name="Upstairs">{layer("Rooms", ROOMS, packing, infinite)}
{layer("Ideas", HIDDEN, packing, infinite, visible=0)}</group></map>"""


def export(text: str, kind: str, form: str, name: str, *options: str) -> None:
    source = (FOLDER / name).with_name("source.tmx" if kind == "map" else "source.tsx")
    source.write_text(text, encoding="utf-8")
    command = ["tiled", *options, f"--export-{kind}", form, source, FOLDER / name]
    try:
        subprocess.run(command, check=True, env=os.environ | {"QT_QPA_PLATFORM": "offscreen"})
    finally:
        source.unlink()


def main() -> None:
    export(OWN_TILES, "tileset", "json", "own.tsj")
    for form, suffix in ("tmx", "tmx"), ("json", "tmj"):
        for packing in ["csv", *PACKERS] + ["xml"] * (form == "tmx"):
            export(picture(packing), "map", form, f"{packing}.{suffix}")
            export(picture(packing, infinite=True), "map", form, f"{packing}-infinite.{suffix}")
        export(picture("zlib"), "map", form, f"embedded.{suffix}", "--embed-tilesets", "--minimize")
        export(picture("zlib", own="own.tsj"), "map", form, f"json-tileset.{suffix}")
    for form in "csv", "js", "lua", "gmx", "yy":
        single = picture("csv").split("<group")[0] + "</map>"
        export(single, "map", form, f"other.{form}")
    (FOLDER / "objects").mkdir(exist_ok=True)
    (FOLDER / "objects" / "kennel.tx").write_text(KENNEL, encoding="utf-8")
    for form, suffix in ("tmx", "tmx"), ("json", "tmj"):
        export(OBJECTS, "map", form, f"objects/linked.{suffix}")
        export(OBJECTS, "map", form, f"objects/detached.{suffix}", "--detach-templates")


if __name__ == "__main__":
    main()
