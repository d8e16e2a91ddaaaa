"""The riddle of the hero's room."""

from roguelike.components.hazards import Riddle
from roguelike.world import each


def open_riddle() -> Riddle | None:
    """The riddle that has been asked here and waits for its answer."""
    for _, riddle in each(Riddle):
        if riddle.asked:
            return riddle
    return None
