"""The strip under the world, and the line of guidance that goes there or below the log."""

from roguelike.ui.window.frame import Frame
from roguelike.ui.window.geometry import Box
from roguelike.ui.window.widgets import panel
from roguelike.ui.window.wrapping import wrapped


def draw_strip(frame: Frame, box: Box) -> Box:
    """Draws the empty strip, and gives the room in it."""
    panel(frame, box, frame.theme.night)
    return box.inset(frame.unit, 3)


def draw_note(frame: Frame, box: Box, advice: str) -> Box:
    """Advice at the foot of a box, where it covers nothing. Gives the room left above."""
    width = box.w - 2 * frame.unit
    note, rest = box.cut_bottom(len(wrapped(advice, width, frame.small)) * frame.small + 8, 2)
    frame.border("slot", note, frame.theme.gold, frame.theme.night)
    place = note.centred(width, note.h)
    frame.text(place, advice, frame.theme.gold, size=frame.small, align="centre")
    return rest
