"""The dice, blows and health bars of a battle."""

from roguelike.components.dice_battle import Blow
from roguelike.content.palette import TILE
from roguelike.ui.window.frame import Frame
from roguelike.ui.window.geometry import Box
from roguelike.ui.window.layers import WHITE, Fill
from roguelike.ui.window.widgets import slot

_BLOW, _BLOW_RIM = (150, 26, 38), (236, 92, 84)
_GREAT, _GREAT_INK = (255, 170, 40), (30, 12, 8)


def row_of(box: Box, count: int, side: int, gap: int, room_for: int = 0) -> list[Box]:
    """Squares from the left, or from where a row of `room_for` would begin if it were centred.

    So one more moves none of the others, for as long as they all fit.
    """
    pitch = min(side + gap, (box.w + gap) // max(count, 1))
    centring, spare = (box.w + gap - pitch * room_for) // 2, box.w + gap - pitch * count
    left = box.x + max(0, min(centring, spare)) * bool(room_for)
    side = min(side, pitch - 2)
    return [Box(left + at * pitch, box.middle[1] - side // 2, side, side) for at in range(count)]


def draw_die(frame: Frame, box: Box, face: int) -> None:
    frame.picture(f"die {face}", box, max(1, box.w // TILE))


def draw_blow(frame: Frame, box: Box, blow: Blow) -> None:
    """An open blow is its damage on red, or on amber if it is a great one."""
    if blow.state != "open":
        slot(frame, box, frame.theme.button)
        if blow.state == "parried":
            frame.picture("action parry", box)
        else:
            frame.text(box, "0", frame.theme.faint, size=24, align="centre")
        return
    frame.plate(box, WHITE if blow.great else _BLOW_RIM)
    frame.plate(box.inset(2), _GREAT if blow.great else _BLOW)
    ink, size = _GREAT_INK if blow.great else WHITE, 40 if box.w >= 48 else 32
    frame.text(box.inset(2), str(blow.face), ink, size=size, align="centre")


def draw_bar(
    frame: Frame, box: Box, now: int, full: int, loss: int = 0, marks: tuple[int, ...] = ()
) -> None:
    """Health, of which the part that is about to go is pale. A mark is a level that matters."""
    inner, full = box.inset(2), max(full, now, 1)
    frame.plate(box, frame.theme.night)
    frame.parts.append(Fill(inner, frame.theme.button))
    for level, colour in ((now, frame.theme.text), (now - loss, frame.theme.blood)):
        if level > 0:
            frame.parts.append(Fill(inner._replace(w=max(1, inner.w * level // full)), colour))
    for level in marks:
        mark = Box(inner.x + inner.w * max(level, 0) // full - 1, box.y - 2, 3, box.h + 4)
        frame.parts.append(Fill(mark, frame.theme.gold))


def change(now: int, then: int) -> str:
    return str(now) if now == then else f"{now} → {then}"
