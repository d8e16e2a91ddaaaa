"""Draws rolls as rows of dice, for the log and for the tray that holds the last action's dice."""

from collections.abc import Container, Iterable
from functools import lru_cache
from typing import NamedTuple

from roguelike.content.palette import TILE
from roguelike.dice.rolls import Roll
from roguelike.ecs.messages import Message
from roguelike.systems.battle.combat import Attacked
from roguelike.text.prose import printable, sentence
from roguelike.ui.window.play.playback import Playback
from roguelike.ui.window.toolkit.frame import Frame
from roguelike.ui.window.toolkit.geometry import Box
from roguelike.ui.window.toolkit.layers import Colour
from roguelike.ui.window.toolkit.tilesets.fonts import width_of, wrapped

_IVORY, _PIP = (240, 232, 212), (30, 22, 28)
_MINOR_ROLLS = {"initiative", "critical"}
"""Once these rolls are over, the tray drops them in favour of the attacks."""


class Word(NamedTuple):
    text: str
    tone: str = "faint"
    """Which of the theme's colours it has."""
    result: bool = False
    """Whether it stays hidden while the dice tumble."""


class RolledDie(NamedTuple):
    face: int
    low: int
    high: int


class DiceRow(NamedTuple):
    pieces: tuple[tuple[int, int, Word | RolledDie], ...]
    """The left edge and the width of each word or die, and the piece itself."""
    scale: int
    size: int

    @property
    def width(self) -> int:
        return self.pieces[-1][0] + self.pieces[-1][1]

    @property
    def height(self) -> int:
        return max(self.size, TILE * self.scale + 1)


def _dice(roll: Roll) -> list[Word | RolledDie]:
    return [RolledDie(face, roll.low, roll.high) for face in roll.faces]


def _groups(rolls: tuple[Roll, ...], opposed: bool) -> Iterable[list[Word | RolledDie]]:
    names = [Word(sentence(printable(roll.who))) for roll in rolls]
    if opposed:
        first, second = rolls
        sign = ">" if first.total > second.total else "<" if first.total < second.total else "="
        yield [names[0], *_dice(first)]
        single = len(first.faces) == len(second.faces) == 1
        yield [Word(sign if single else f"{first.total} {sign} {second.total}", "text", True)]
        yield [*_dice(second), names[1]]
        return
    for name, roll in zip(names, rolls, strict=True):
        total = [Word(str(roll.total), "text", result=True)] if len(roll.faces) != 1 else []
        yield [name, *_dice(roll), *total]
        if (roll.low, roll.high) != (1, 6):
            yield [Word(f"({roll.stat}, {roll.low} to {roll.high})")]
        if roll.needs:
            yield [Word(f"needs {roll.needs}")]


def _width(piece: Word | RolledDie, scale: int, size: int) -> int:
    if isinstance(piece, Word):
        return width_of(piece.text, size) + size // 2
    if (piece.low, piece.high) == (1, 6):
        return TILE * scale + 1
    return max(TILE * scale, len(str(piece.high)) * size // 2 + 8) + 1


def _broken(piece: Word | RolledDie, width: int, size: int) -> list[Word | RolledDie]:
    """Splits a word that is wider than a row, such as a long name."""
    if isinstance(piece, RolledDie):
        return [piece]
    return [piece._replace(text=line) for line in wrapped(piece.text, width - size // 2, size)]


@lru_cache(maxsize=512)
def rows_of(
    kind: str, rolls: tuple[Roll, ...], width: int, scale: int, size: int, verdict: Word | None
) -> tuple[DiceRow, ...]:
    """One message's rolls, wrapped so that a roll is split only if no row could hold it."""
    opposed = len(rolls) == 2 and kind != "initiative" and not any(roll.needs for roll in rolls)
    rows: list[list[tuple[int, int, Word | RolledDie]]] = [[]]
    x = 0
    groups = list(_groups(rolls, opposed))
    if verdict:
        groups.append([verdict])
    for whole in groups:
        group = [part for piece in whole for part in _broken(piece, width, size)]
        widths = [_width(piece, scale, size) for piece in group]
        needed = [sum(widths), *widths[1:]]
        for piece, own, need in zip(group, widths, needed, strict=True):
            if x and x + need > width:
                rows.append([])
                x = 0
            rows[-1].append((x, own, piece))
            x += own
        x += size // 4
    return tuple(DiceRow(tuple(row), scale, size) for row in rows if row)


def draw_row(frame: Frame, row: DiceRow, x: int, y: int, ground: Colour, tumble: int = 0) -> None:
    """While `tumble` counts up from 1, the dice hop and show faces from a fixed pattern."""
    box = Box(x, y, row.width, row.height)
    if tumble:
        _draw_pieces(frame, box, row, tumble)
    else:
        frame.group(box, ground, _draw_pieces, row, 0)


def _draw_pieces(frame: Frame, whole: Box, row: DiceRow, tumble: int) -> None:
    for index, (left, width, piece) in enumerate(row.pieces):
        box = Box(whole.x + left, whole.y, width, whole.h)
        if isinstance(piece, RolledDie):
            if tumble:
                span = piece.high - piece.low + 1
                piece = piece._replace(face=piece.low + (tumble * 37 + index * 11) % span)
                box = box.moved(0, -row.scale * ((tumble + index) % 3))
            _draw_die(frame, piece, box, row)
        elif not (tumble and piece.result):
            colour = getattr(frame.theme, piece.tone)
            frame.text(box, piece.text, colour, size=row.size, align="centre")


def _draw_die(frame: Frame, die: RolledDie, box: Box, row: DiceRow) -> None:
    if (die.low, die.high) == (1, 6):
        frame.picture(f"die {die.face}", box, row.scale)
        return
    face = box.centred(box.w - 1, max(TILE * row.scale - 2 * (row.scale - 1), row.size))
    frame.plate(face, _IVORY)
    size = max(row.size, 32) if row.scale > 2 else row.size
    frame.text(face, str(die.face), _PIP, size=size, align="centre")


def _verdict(message: Message) -> Word | None:
    if message.went_well is None:
        return None
    tone = "good" if message.went_well else "bad"
    if isinstance(message, Attacked):
        return Word("HIT" if message.hit else "MISS", tone, result=True)
    return Word("SUCCESS" if message.went_well else "FAILURE", tone, result=True)


def _rows_for(
    messages: list[Message], box: Box, scale: int, size: int
) -> list[tuple[DiceRow, Message]]:
    return [
        (row, each)
        for each in messages
        for row in rows_of(each.kind, each.dice, box.w, scale, size, _verdict(each))
    ]


def _total_height(rows: list[tuple[DiceRow, Message]]) -> int:
    return sum(row.height for row, _ in rows)


def _largest(
    messages: list[Message], box: Box, sizes: list[tuple[int, int]]
) -> list[tuple[DiceRow, Message]]:
    """The largest dice and lettering at which no roll needs a second row, or else the least."""
    for scale, size in sizes:
        rows = _rows_for(messages, box, scale, size)
        if len(rows) == len(messages) and _total_height(rows) <= box.h:
            break
    return rows


def draw_tray(
    frame: Frame,
    box: Box,
    playback: Playback,
    ground: Colour,
    large: bool = False,
    only: Container[str] | None = None,
) -> bool:
    """Draws the first roll and the latest. Says if there are any."""
    begun = [each for each in playback.messages[: playback.index + 1] if each.dice]
    begun = [each for each in begun if only is None or each.kind in only]
    if not begun:
        return False
    blows = [e for e in begun if e.kind not in _MINOR_ROLLS or e is playback.current] or begun
    shown = blows[:1] + blows[1:][-1:]
    grand = [(4, frame.line + 12), (3, frame.line + 4), (3, frame.line)] if large else []
    rows = _largest(shown, box, [*grand, (2, frame.line), (2, 16), (1, frame.small), (1, 16)])
    while _total_height(rows) > box.h:
        del rows[0]
    y = box.y + (box.h - _total_height(rows)) // 2
    for row, message in rows:
        x = box.x + (box.w - row.width) // 2
        draw_row(frame, row, x, y, ground, playback.tumble if message is playback.current else 0)
        y += row.height
    return True
