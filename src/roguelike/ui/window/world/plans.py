"""The measures of a room, in pixels of the art."""

from dataclasses import dataclass

from roguelike.ui.window.geometry import Box, Point

LIGHT_CELL = 8
"""The side of a cell of light, and of a letter of the glyphs tileset."""
CHART_CELL = 20
"""The side of a room on the map, with its doors."""


@dataclass(frozen=True, eq=False)
class RoomPlan:
    """Every room has its own four walls, so rooms are laid side by side with nothing between."""

    size: Point
    floor: Box
    doors: dict[str, Box]
    gaps: dict[str, Box]
    """Where light passes through an open door."""
    middle: Point
    """Where the feet of a lone figure are."""
    least_seen: Point
    """How much of the world must be in sight."""


CHAMBER = RoomPlan(
    size=(176, 104),
    floor=Box(8, 32, 160, 64),
    doors={
        "north": Box(72, 0, 32, 32),
        "south": Box(68, 88, 40, 16),
        "west": Box(-12, 44, 28, 40),
        "east": Box(160, 44, 28, 40),
    },
    gaps={
        "north": Box(80, 0, 16, 32),
        "south": Box(80, 96, 16, 8),
        "west": Box(0, 56, 8, 24),
        "east": Box(168, 56, 8, 24),
    },
    middle=(88, 70),
    least_seen=(200, 104),
)
HOUSE_ROOM = RoomPlan(
    size=(72, 56),
    floor=Box(0, 16, 72, 40),
    doors={
        "north": Box(24, 0, 24, 16),
        "south": Box(24, 48, 24, 8),
        "west": Box(0, 24, 8, 24),
        "east": Box(64, 24, 8, 24),
    },
    gaps={
        "north": Box(24, 0, 24, 16),
        "south": Box(24, 48, 24, 8),
        "west": Box(0, 24, 8, 24),
        "east": Box(64, 24, 8, 24),
    },
    middle=(36, 41),
    least_seen=(330, 140),
)
