"""Moves the keyboard's focus among the spots of a frame."""

from collections.abc import Sequence

from roguelike.grid.directions import Direction
from roguelike.ui.window.frame import Spot


def stepped(spots: Sequence[Spot], focus: str | None, step: int) -> str | None:
    """The next or the previous spot in drawing order, round and round."""
    names = [spot.name for spot in spots]
    if focus not in names:
        return names[0 if step > 0 else -1] if names else None
    return names[(names.index(focus) + step) % len(names)]


def steered(spots: Sequence[Spot], focus: str | None, way: Direction) -> str | None:
    """The nearest spot that lies that way, or the same one if there is none."""
    start = next((spot.box for spot in spots if spot.name == focus), None)
    if start is None:
        return stepped(spots, None, 1)
    ahead = []
    for spot in spots:
        box = spot.box
        across = max(box.x - start.right, start.x - box.right)
        down = max(box.y - start.bottom, start.y - box.bottom)
        along, aside = (across, down) if way.dx else (down, across)
        if along >= 0 and (box.x - start.x) * way.dx + (box.y - start.y) * way.dy > 0:
            ahead.append((along + 4 * max(aside + 1, 0), box.y, box.x, spot.name))
    return min(ahead)[-1] if ahead else focus
