"""A figure's stats, each with its picture and its explanation."""

from collections.abc import Mapping, Sequence
from math import ceil

from roguelike.content.palette import TILE
from roguelike.text.prose import sentence
from roguelike.ui.session.help import explain_stat
from roguelike.ui.window.toolkit.frame import Frame, Hotspot
from roguelike.ui.window.toolkit.geometry import Box
from roguelike.ui.window.toolkit.tilesets.fonts import fitted


def stat_tip(mode: str, stat: str) -> str:
    return f"{sentence(stat)}\n{explain_stat(mode, stat)}"


def draw_stats(
    frame: Frame,
    box: Box,
    mode: str,
    stats: Mapping[str, int],
    columns: int,
    on: Hotspot | None = None,
) -> None:
    """If they lie `on` a button, a click on them presses it."""
    if not stats:
        return
    if on is None:
        frame.group(box, frame.theme.panel, _stats, tuple(stats.items()), columns)
    else:
        _stats(frame, box, tuple(stats.items()), columns)
    for stat, place in zip(stats, box.grid(columns, ceil(len(stats) / columns)), strict=False):
        name, press = (f"{on.name} {stat}", on.press) if on else (stat, None)
        frame.offer(Hotspot(name, place, press, tip=stat_tip(mode, stat), tab_stop=False))


def _stats(frame: Frame, box: Box, stats: Sequence[tuple[str, int]], columns: int) -> None:
    digits = max(len(str(value)) for _, value in stats)
    places = box.grid(columns, ceil(len(stats) / columns))
    longest = max((sentence(stat) for stat, _ in stats), key=len)
    spare = places[0].w - TILE - 7 - frame.unit * (digits + 1)
    size = fitted(longest, spare, min(places[0].h, frame.line), frame.line).size
    for (stat, value), place in zip(stats, places, strict=False):
        icon, rest = place.cut_left(TILE, 3)
        number, word = rest.cut_left(frame.unit * digits, frame.unit - 2)
        if frame.art.has(f"stat {stat}"):
            frame.picture(f"stat {stat}", icon)
        frame.text(number, str(value), align="right")
        frame.text(word, sentence(stat), frame.theme.faint, size=size)
