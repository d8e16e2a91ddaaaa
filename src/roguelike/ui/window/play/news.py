"""What has just happened in the house and gets no card, as a line over the world."""

from collections.abc import Iterable, Sequence

from roguelike.ecs.messages import Message
from roguelike.systems.haunt.turns import TurnBegan
from roguelike.ui.session.mansion import ROUTINE
from roguelike.ui.window.frame import Frame
from roguelike.ui.window.geometry import Box
from roguelike.ui.window.wrapping import width_of, wrapped

_MOST_LINES = 4


def news_in(messages: Iterable[Message]) -> list[Message]:
    return [each for each in messages if each.kind not in ROUTINE or _is_lost(each)]


def _is_lost(message: Message) -> bool:
    return isinstance(message, TurnBegan) and message.stunned


def draw_news(frame: Frame, room: Box, news: Sequence[Message]) -> Box:
    """At the foot of that room, with as many messages as fit. Gives what is left above."""
    size, most, text = frame.small, room.w - 8 * frame.unit, ""
    for message in news:
        longer = f"{text} {message.text}".lstrip()
        if len(wrapped(longer, most, size)) > _MOST_LINES:
            break
        text = longer
    if not text:
        return room
    lines = wrapped(text, most, size)
    strip, rest = room.cut_bottom(len(lines) * size + 16)
    box = strip.centred(max(width_of(line, size) for line in lines) + 20, strip.h - 4)
    frame.group(box, frame.theme.night, _news, text, size)
    return rest


def _news(frame: Frame, box: Box, text: str, size: int) -> None:
    frame.border("slot", box, frame.theme.accent, frame.theme.night)
    frame.text(box.inset(10, 6), text, size=size, align="centre")
