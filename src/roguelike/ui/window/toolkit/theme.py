"""The colours of panels and text: a set for each mood, and one of high contrast."""

from dataclasses import dataclass, replace

from roguelike.ui.window.toolkit.layers import WHITE, Colour


@dataclass(frozen=True, eq=False)
class Theme:
    """Every text colour reads on every ground at 4.5:1 or better."""

    night: Colour
    panel: Colour
    button: Colour
    lit: Colour
    """A button under the pointer or in focus."""
    rim: Colour
    accent: Colour
    text: Colour = (244, 236, 220)
    faint: Colour = (190, 184, 182)
    good: Colour = (150, 226, 128)
    bad: Colour = (255, 156, 140)
    gold: Colour = (255, 212, 100)
    aged: Colour = (200, 200, 200)
    """The tint of the log's older lines."""
    blood: Colour = (214, 54, 62)
    """For bars and flashes, never for text."""

    def for_chance(self, chance: float) -> Colour:
        return self.good if chance >= 0.7 else self.gold if chance >= 0.4 else self.bad


_TORCHLIT = Theme(
    (14, 10, 14), (33, 25, 28), (58, 41, 38), (88, 58, 42), (122, 88, 62), (255, 190, 96)
)
_MOODS = {
    "torchlit": _TORCHLIT,
    "cold": Theme(
        (9, 12, 19), (22, 29, 41), (37, 49, 67), (48, 68, 96), (84, 108, 138), (150, 212, 255)
    ),
    "moonlit": Theme(
        (12, 9, 21), (27, 22, 43), (47, 37, 72), (70, 53, 108), (104, 86, 146), (212, 184, 255)
    ),
    "mossy": Theme(
        (7, 14, 12), (18, 31, 27), (30, 51, 43), (40, 72, 58), (76, 116, 92), (140, 236, 204)
    ),
    "ghostly": Theme(
        (13, 11, 18), (30, 27, 39), (50, 45, 65), (70, 61, 94), (116, 106, 142), (236, 200, 255)
    ),
    "fiery": Theme(
        (15, 9, 9), (32, 24, 25), (58, 37, 34), (100, 46, 28), (156, 78, 40), (255, 176, 96)
    ),
    "haunt": Theme(
        (17, 6, 12), (38, 16, 26), (66, 26, 38), (100, 36, 48), (144, 58, 70), (255, 170, 160)
    ),
}
_BLACK = (0, 0, 0)
_HIGH_CONTRAST = replace(
    Theme(_BLACK, _BLACK, (16, 16, 16), (0, 30, 120), WHITE, (255, 255, 0)),
    text=WHITE,
    faint=WHITE,
    aged=WHITE,
    good=(130, 255, 130),
    bad=(255, 180, 180),
    gold=(255, 255, 0),
)
SEAT_COLOURS: tuple[Colour, ...] = (
    (255, 212, 100),
    (130, 208, 255),
    (150, 226, 128),
    (255, 168, 212),
    (255, 176, 120),
    (236, 236, 236),
)


def theme_for(mood: str, high_contrast: bool) -> Theme:
    return _HIGH_CONTRAST if high_contrast else _MOODS.get(mood, _TORCHLIT)
