"""The place where the last action's dice lie."""

from collections.abc import Container

from roguelike.ecs.messages import Message
from roguelike.systems.battle.combat import Attacked
from roguelike.ui.window.frame import Frame
from roguelike.ui.window.geometry import Box
from roguelike.ui.window.layers import Colour
from roguelike.ui.window.play.dice import DiceRow, Word, draw_row, rows_of
from roguelike.ui.window.play.playback import Playback
from roguelike.ui.window.screens.page import Option
from roguelike.ui.window.widgets import button

_ASIDES = {"initiative", "critical"}
"""Rolls that make way for the blows themselves, once they have been made."""


def _verdict(message: Message) -> Word | None:
    if not message.odds or message.kind in {"initiative", "fight", "steps"}:
        return None
    tone = "good" if message.odds[0].won else "bad"
    if isinstance(message, Attacked):
        return Word("HIT" if message.hit else "MISS", tone, result=True)
    return Word("SUCCESS" if message.odds[0].won else "FAILURE", tone, result=True)


def _laid(
    messages: list[Message], box: Box, scale: int, size: int
) -> list[tuple[DiceRow, Message]]:
    return [
        (row, each)
        for each in messages
        for row in rows_of(each.kind, each.dice, box.w, scale, size, _verdict(each))
    ]


def _height(rows: list[tuple[DiceRow, Message]]) -> int:
    return sum(row.height for row, _ in rows)


def _largest(
    messages: list[Message], box: Box, sizes: list[tuple[int, int]]
) -> list[tuple[DiceRow, Message]]:
    """The largest dice and lettering at which no roll needs a second row, or else the least."""
    for scale, size in sizes:
        rows = _laid(messages, box, scale, size)
        if len(rows) == len(messages) and _height(rows) <= box.h:
            break
    return rows


def draw_tray(
    frame: Frame,
    box: Box,
    playback: Playback,
    ground: Colour,
    more: Option | None = None,
    large: bool = False,
    only: Container[str] | None = None,
) -> bool:
    """Draws the first roll and the latest, and `more` if that is not all. Says if there are any."""
    begun = [each for each in playback.messages[: playback.index + 1] if each.dice]
    begun = [each for each in begun if only is None or each.kind in only]
    if not begun:
        return False
    blows = [e for e in begun if e.kind not in _ASIDES or e is playback.current] or begun
    shown = blows[:1] + blows[1:][-1:]
    corner, rest = box.cut_right(13 * frame.unit if more else 0)
    grand = [(4, frame.line + 12), (3, frame.line + 4), (3, frame.line)] if large else []
    rows = _largest(shown, rest, [*grand, (2, frame.line), (2, 16), (1, 16)])
    hidden = len(begun) > len(shown) or _height(rows) > box.h
    while _height(rows) > box.h:
        del rows[0]
    y = box.y + (box.h - _height(rows)) // 2
    for row, message in rows:
        x = min(box.x + (box.w - row.width) // 2, rest.right - row.width)
        draw_row(frame, row, x, y, ground, playback.tumble if message is playback.current else 0)
        y += row.height
    if hidden and more:
        button(frame, corner.centred(corner.w - 2, 3 * frame.unit), *more[:3])
    return True
