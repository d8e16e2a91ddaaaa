"""The framed illustration on a mansion event's card."""

from functools import lru_cache
from zlib import crc32

from roguelike.ui.pictures.canvas import Canvas
from roguelike.ui.pictures.light import MOONLIT
from roguelike.ui.pictures.palette import BLUE, GOLD, GREEN, INK, PURPLE, RED, WOOD
from roguelike.ui.pictures.sheet import Picture, drawing

CARD_WIDTH, CARD_HEIGHT = 36, 28
_GROUND = 20
_PAPERS = (BLUE, PURPLE, GREEN, RED)


@lru_cache(maxsize=32)
def card_picture(picture: str) -> Picture:
    """The event's subject, alone in a pool of light in a dark room."""
    card = Canvas.blank(CARD_WIDTH, CARD_HEIGHT)
    paper = _PAPERS[crc32(picture.encode()) % len(_PAPERS)]
    card.fill(0, 0, CARD_WIDTH, _GROUND, paper[0])
    card.colours[1:_GROUND:6, 2::6] = card.colours[4:_GROUND:6, 5::6] = paper[1]
    for x in range(0, CARD_WIDTH, 16):
        card.stamp(drawing("boards"), x, _GROUND, shade=2)
    card.fill(0, _GROUND - 2, CARD_WIDTH, 2, WOOD[0])
    card.stamp(drawing("cobweb"), 0, 0, shade=2)
    card.put(picture, CARD_WIDTH // 2, _GROUND + 2)
    card.glow(CARD_WIDTH // 2, 14, 24, 6)
    card.glow(CARD_WIDTH // 2, 14, 24, 3, cool=True)
    for inset, colour in enumerate((GOLD[0], GOLD[1], INK)):
        across, down = slice(inset, CARD_WIDTH - inset), slice(inset, CARD_HEIGHT - inset)
        for edge in (([inset, -1 - inset], across), (down, [inset, -1 - inset])):
            card.colours[edge], card.shade[edge], card.warm[edge] = colour, 0, 100
    for x in (0, CARD_WIDTH - 3):
        for y in (0, CARD_HEIGHT - 3):
            card.fill(x, y, 3, 3, GOLD[2])
            card.fill(x + 1, y + 1, 1, 1, RED[1])
    return card.lit(MOONLIT)
