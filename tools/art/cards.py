"""The framed illustration on an event's card."""

from zlib import crc32

import numpy as np

from roguelike.content.palette import (
    BLUE,
    CLEAR,
    GOLD,
    GREEN,
    INK,
    PURPLE,
    RED,
    SLATE,
    STONE,
    TILE,
    WOOD,
)
from tools.art import masonry
from tools.art.canvas import PaletteImage
from tools.art.drawings import Picture, drawing, recoloured
from tools.art.light import BAND, MOONLIT, beam

_WIDTH, _HEIGHT = 60, 46
_GROUND = 33
_PAPERS = (BLUE, PURPLE, GREEN, RED)


def card_pictures(picture: str) -> dict[str, Picture]:
    """An event's two cards, by name: one for a house, and one for a dungeon."""
    room, vault = PaletteImage.blank(_WIDTH, _HEIGHT), PaletteImage.blank(_WIDTH, _HEIGHT)
    _panel(room, _PAPERS[crc32(picture.encode()) % len(_PAPERS)])
    _vault(vault)
    return {
        f"card {picture}": _with_subject(room, picture),
        f"vault card {picture}": _with_subject(vault, picture),
    }


def _with_subject(card: PaletteImage, picture: str) -> Picture:
    """The event's subject, alone in a pool of light in a dark room."""
    subject = drawing(f"card {picture}")
    x, y = (_WIDTH - subject.shape[1]) // 2, _GROUND + 5 - len(subject)
    card.stamp(np.where(subject == CLEAR, subject, INK), x + 2, y - 1)
    card.stamp(subject, x, y)
    card.glow(_WIDTH // 2, 24, 40, 7)
    card.glow(_WIDTH // 2, 24, 40, 4, cool=True)
    card.shine(beam(12, _HEIGHT, 24, 2), 4, 0, cool=True)
    _frame(card)
    return card.lit(MOONLIT)


def _panel(card: PaletteImage, paper: tuple[int, ...]) -> None:
    card.fill(0, 0, _WIDTH, _GROUND, paper[0])
    for x, y in ((0, 1), (2, 1), (1, 0), (1, 2), (6, 6)):
        card.colours[y:_GROUND:10, x::10], card.shade[y:_GROUND:10, x::10] = paper[1], 2
    for x in range(0, _WIDTH, TILE):
        card.stamp(drawing("boards"), x, _GROUND, shade=2)
    card.fill(0, _GROUND - 3, _WIDTH, 3, WOOD[0])
    card.fill(0, _GROUND - 3, _WIDTH, 1, WOOD[1])
    card.stamp(drawing("cobweb")[:, ::-1], _WIDTH - 17, 2, shade=1)


def _vault(card: PaletteImage) -> None:
    """The Descent's own events are met underground."""
    card.paste(masonry.bricks(_WIDTH, _GROUND, 5, 12), 0, 0)
    card.colours[:] = recoloured(card.colours, STONE, (INK, *SLATE[:4]))
    card.paste(masonry.flagstones(_WIDTH, _HEIGHT - _GROUND, False), 0, _GROUND)
    card.darken(0, 0, _WIDTH, _GROUND + 2, 2)


def _frame(card: PaletteImage) -> None:
    for inset, colour in enumerate((GOLD[0], GOLD[1], INK)):
        across, down = slice(inset, _WIDTH - inset), slice(inset, _HEIGHT - inset)
        for edge in (([inset, -1 - inset], across), (down, [inset, -1 - inset])):
            card.colours[edge], card.shade[edge] = colour, 0
            card.warm[edge] = card.cool[edge] = 2 * BAND
    for x in (0, _WIDTH - 3):
        for y in (0, _HEIGHT - 3):
            card.fill(x, y, 3, 3, GOLD[2])
            card.fill(x + 1, y + 1, 1, 1, RED[1])
