"""The colours of light and darkness that a game can choose."""

from dataclasses import dataclass

Tint = tuple[float, float, float]
"""What red, green and blue are multiplied by."""

FIRELIGHT = (0.90, 0.52, 0.08)
MOONLIGHT = (0.28, 0.52, 0.78)
DANGER_LIGHT = (0.9, -0.1, -0.1)


@dataclass(frozen=True, eq=False)
class Mood:
    name: str
    """A picture that has this word before its name is used in place of the plain one."""
    shade: Tint
    """The light in a room's darkest corner."""
    wash: Tint
    """What is added to that in the middle of its floor."""
    far: Tint
    """What is left of all light in the rooms around."""
    torch: Tint
    """What the player's own light adds to that, through an open door."""
    reach: int
    """How many pixels away the rooms around have faded by half."""
    windows: bool = False
    fire: Tint = FIRELIGHT
    """On blue stone, firelight must be redder to look warm."""
    papered: bool = False
    """Whether its rooms are a house's, furnished by their decors."""


_TORCHLIT = Mood(
    "torchlit",
    shade=(0.54, 0.47, 0.62),
    wash=(1.30, 0.94, 0.30),
    far=(0.50, 0.50, 0.70),
    torch=(0.90, 0.62, 0.16),
    reach=200,
)
_COLD = Mood(
    "cold",
    shade=(0.40, 0.46, 0.68),
    wash=(0.62, 0.70, 0.62),
    far=(0.46, 0.52, 0.68),
    torch=(0.74, 0.50, 0.26),
    reach=200,
    windows=True,
    fire=(1.36, 0.62, -0.34),
)
_MOONLIT = Mood(
    "moonlit",
    shade=(0.80, 0.80, 0.92),
    wash=(0.80, 0.70, 0.36),
    far=(0.68, 0.72, 0.94),
    torch=(0.40, 0.28, 0.0),
    reach=380,
    windows=True,
    papered=True,
)
_MOODS = (_TORCHLIT, _COLD, _MOONLIT)


def mood_named(name: str) -> Mood:
    return next((mood for mood in _MOODS if mood.name == name), _TORCHLIT)
