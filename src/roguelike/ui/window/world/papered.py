"""A room of a house at the size of a dungeon's, for a lone hero to fight in."""

from random import Random

from roguelike.ui.window.world.decors import CORRIDOR, DECORS
from roguelike.ui.window.world.furnishing import Furnishing, Lamp, Piece
from roguelike.ui.window.world.plans import CHAMBER

_NORTH_PLACES = ((20, 42), (40, 40), (136, 40), (156, 42))
_SOUTH_PLACES = ((19, 96), (157, 96))
_NIGHT = Lamp(88, 60, 600, 1.0, (-0.6, -0.5, -0.22))
"""It takes light away: the mood's own is for small rooms, and would bleach a large one."""


def add_decor(room: Furnishing, name: str, chance: Random) -> None:
    """Its floor, north wall and furniture. The doors and the middle of the floor stay clear."""
    decor, width = DECORS.get(name, CORRIDOR), CHAMBER.size[0]
    room.lay(f"wide {decor.floor}", *CHAMBER.floor[:2])
    room.lay(f"wide {decor.wallpaper} wallpaper", 0, 0)
    room.lamps.append(_NIGHT)
    if decor.rug:
        room.lay(f"wide {decor.rug} rug", 32, 56)
    if chance.random() < 0.6:
        room.lay("cobweb", 8, 8)
    for x in (64, width - 64):
        room.put("sconce", x, 22)
    for x in (44, width - 44):
        room.put(decor.hanging, x, 22)
        if decor.hanging != "painting":
            room.glowing.append(Piece("short beam", x - 5, 22))
    for x in (22, width - 22):
        room.put("painting", x, 22, x > width // 2)
    flipped = chance.random() < 0.5
    for piece, (x, y) in zip(
        decor.north + decor.south, _NORTH_PLACES + _SOUTH_PLACES, strict=False
    ):
        if piece:
            room.stand(piece, width - x if flipped else x, y, flipped)
