"""The corner of the world that tells how near the haunt is, and then how it stands."""

from roguelike.content.palette import TILE
from roguelike.text.prose import counted
from roguelike.ui.window.frame import Frame
from roguelike.ui.window.geometry import Box
from roguelike.ui.window.wrapping import width_of, wrapped
from roguelike.view import HauntProgress, Table, View

_ROW = 18


def draw_haunt_panel(frame: Frame, stage: Box, view: View, table: Table) -> Box:
    """In the top left corner. Gives its place."""
    box, night = Box(stage.x + 4, stage.y + 4, max(252, 30 * frame.unit), 50), frame.theme.night
    if (haunt := table.haunt) is None:
        frame.group(box, night, _skulls, table.events, table.haunt_at)
        frame.explain(box, f"The haunt\n{view.goal}", "haunt")
        return box
    goal = haunt.insane_goal if table.seats[view.figure.slot].insane else haunt.sane_goal
    size, rows = min(16, frame.line - 4), len(table.progress) + bool(table.searched)
    box = box._replace(h=10 + _ROW * (1 + rows) + size * len(wrapped(goal, box.w - 12, size)))
    looks = haunt.title, haunt.picture, goal, size, table.progress, bool(table.searched)
    frame.group(box, night, _haunt, *looks)
    goals = f"Insane: {haunt.insane_goal}\nSane: {haunt.sane_goal}"
    frame.explain(box, f"{haunt.title}\n{goals}", "haunt")
    return box


def _skulls(frame: Frame, box: Box, events: int, haunt_at: int) -> None:
    words, skulls = box.inset(6, 4).cut_top(20, 2)
    frame.text(words, f"The haunt in {counted(max(haunt_at - events, 0), 'event')}", align="centre")
    for at, place in enumerate(skulls.grid(haunt_at, 1)):
        frame.picture("skull", place, silhouette=None if at < events else frame.theme.lit)


def _haunt(
    frame: Frame,
    box: Box,
    title: str,
    picture: str,
    goal: str,
    size: int,
    progress: tuple[HauntProgress, ...],
    crosses: bool,
) -> None:
    heading, rest = box.inset(6, 4).cut_top(_ROW, 2)
    icon, words = heading.cut_left(TILE, 6)
    frame.picture(picture, icon)
    frame.text(words, title, frame.theme.accent, size=16)
    if crosses:
        row, rest = rest.cut_bottom(_ROW)
        icon, words = row.cut_left(TILE, 6)
        frame.picture("no hatch", icon)
        frame.text(words, "holds no hatch", frame.theme.faint, size=size)
    for count in reversed(progress):
        row, rest = rest.cut_bottom(_ROW)
        _count(frame, row, count)
    frame.text(rest, goal, size=size, top=True)


def _count(frame: Frame, row: Box, count: HauntProgress) -> None:
    """As pictures where they fit, and always as a number."""
    words = f"{count.label} {count.value}/{count.of}"
    label, pips = row.cut_left(min(width_of(words, 16), row.w), 4)
    frame.text(label, words, frame.theme.gold, size=16)
    if 0 < count.of * TILE <= pips.w:
        for at, place in enumerate(pips.cut_right(count.of * TILE)[0].grid(count.of, 1)):
            dark = None if at < count.value else frame.theme.lit
            frame.picture(count.picture, place, silhouette=dark)
