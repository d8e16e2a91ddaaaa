"""Whose turns are coming, as a row of faces."""

from roguelike.content.palette import TILE
from roguelike.ui.session.mansion import coming_in_words
from roguelike.ui.window.frame import Frame
from roguelike.ui.window.geometry import Box
from roguelike.ui.window.theme import SEAT_COLOURS
from roguelike.ui.window.world.guests import picture_of, token_of
from roguelike.view import Table

_LABEL, _WIDE, _HIGH = 44, 40, 50

Face = tuple[str, str, int, str]
"""A name, a picture, a seat, and a small picture for the corner."""


def draw_turn_strip(frame: Frame, room: Box, table: Table) -> int:
    """In the top right corner of that room, with as many as fit. Gives the height taken."""
    faces = []
    for turn in table.coming[: (room.w - _LABEL - 4) // _WIDE]:
        seat = table.seats[turn.seat]
        badge = "stunned" if turn.lost else "insane" if seat.insane else token_of(table, seat)
        faces.append((seat.figure.name, picture_of(seat), turn.seat, badge))
    if not faces:
        return 0
    box = room.cut_top(_HIGH)[0].cut_right(_LABEL + _WIDE * len(faces) + 4)[0]
    frame.group(box, frame.theme.night, _strip, tuple(faces))
    frame.explain(box, f"The coming turns\n{coming_in_words(table)}", "coming")
    return _HIGH


def _strip(frame: Frame, box: Box, faces: tuple[Face, ...]) -> None:
    label, rest = box.inset(2).cut_left(_LABEL)
    frame.text(label, "Next", frame.theme.faint, size=16, align="centre")
    for (name, picture, seat, badge), place in zip(faces, rest.grid(len(faces), 1), strict=True):
        words, face = place.cut_bottom(12)
        frame.picture(picture, face, 2, frame.theme.rim if badge == "stunned" else None)
        if badge:
            frame.picture(badge, face.cut_top(TILE)[0].cut_right(TILE)[0])
        frame.text(words, name[:6], SEAT_COLOURS[seat], size=12, align="centre")
