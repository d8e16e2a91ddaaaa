"""What lies over and beside the house: the haunt, coming turns, news, badges and the seats."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import NamedTuple

from roguelike.content.palette import TILE
from roguelike.ecs.messages import Message
from roguelike.modes.registry import description_of
from roguelike.text.prose import counted, sentence
from roguelike.ui.session.mansion import coming_in_words, states_of
from roguelike.ui.window.mansion.kind import draw_house, picture_of, table_of, token_of
from roguelike.ui.window.menus.stats import draw_stats
from roguelike.ui.window.play.labels import (
    draw_room_description,
    draw_room_name,
    offer_doors,
    offer_rooms,
)
from roguelike.ui.window.play.maps import draw_small_map
from roguelike.ui.window.play.screen import GameScreen, Panels
from roguelike.ui.window.play.sidebar import draw_things
from roguelike.ui.window.play.tips import figure_tip
from roguelike.ui.window.toolkit.frame import Frame
from roguelike.ui.window.toolkit.geometry import Box, Point
from roguelike.ui.window.toolkit.layers import Colour
from roguelike.ui.window.toolkit.theme import SEAT_COLOURS
from roguelike.ui.window.toolkit.tilesets.fonts import width_of, wrapped
from roguelike.ui.window.toolkit.widgets import panel
from roguelike.ui.window.world.picture import WorldPicture
from roguelike.view import HauntProgress, Seat, Table, View

_HAUNT_ROW = 18
_NEXT_WIDTH, _FACE_WIDTH, _FACE_HEIGHT = 44, 40, 50
Face = tuple[str, str, int, str]
"""A name, a picture, a seat, and a small picture for the corner."""
_MOST_LINES = 4
_BADGE_WIDTH, _BADGE_HEIGHT = 58, 40


def draw_panels(
    screen: GameScreen,
    frame: Frame,
    panels: Panels,
    news: Sequence[Message],
    hand: Callable[[Box], Box] = lambda stage: stage,
) -> None:
    """`hand` draws any buttons at the foot of the world, and returns what is left above them."""
    (view, *_), mood = screen.offered(), description_of(screen.mode).mood
    kind, scene, table, stage = screen.kind, screen.scene, table_of(view), panels.stage
    shown = scene.view
    world = draw_house(frame.art, stage, shown, mood, scene.motion)
    frame.parts += world.layers
    offer_rooms(frame, kind, world, shown, screen.walk_to, "world")
    offer_doors(frame, kind, world, shown, partial(screen.go_through, shown))
    corner = _draw_haunt_panel(frame, stage, shown, table)
    strip = _draw_turn_strip(frame, stage.inset(4).cut_left(corner.w, 4)[1], table)
    name = draw_room_name(frame, stage.cut_top(strip)[1], shown.room.name)
    name = draw_room_description(frame, name, shown.room.about)
    free = _draw_news(frame, hand(stage), () if screen.playback.undecided else news)
    _draw_badges(frame, free.cut_top(max(corner.bottom, name.y) - free.y)[1], world, table)
    below = _draw_table(frame, panels.side, view, table)
    draw_small_map(frame, kind, below, view, mood, screen.walk_to)


def _draw_haunt_panel(frame: Frame, stage: Box, view: View, table: Table) -> Box:
    """Draws how near the haunt is, or how it stands, at the top left. Returns its box."""
    box, night = Box(stage.x + 4, stage.y + 4, max(252, 30 * frame.unit), 50), frame.theme.night
    if (haunt := table.haunt) is None:
        frame.group(box, night, _skulls, table.events, table.haunt_at)
        frame.explain(box, f"The haunt\n{view.goal}", "haunt")
        return box
    goal = haunt.insane_goal if table.seats[view.figure.slot].insane else haunt.sane_goal
    size, rows = min(16, frame.line - 4), len(table.progress) + (1 if table.searched else 0)
    box = box._replace(h=10 + _HAUNT_ROW * (1 + rows) + size * len(wrapped(goal, box.w - 12, size)))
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
    heading, rest = box.inset(6, 4).cut_top(_HAUNT_ROW, 2)
    icon, words = heading.cut_left(TILE, 6)
    frame.picture(picture, icon)
    frame.text(words, title, frame.theme.accent, size=16)
    if crosses:
        row, rest = rest.cut_bottom(_HAUNT_ROW)
        icon, words = row.cut_left(TILE, 6)
        frame.picture("no hatch", icon)
        frame.text(words, "holds no hatch", frame.theme.faint, size=size)
    for count in reversed(progress):
        row, rest = rest.cut_bottom(_HAUNT_ROW)
        _count(frame, row, count)
    frame.text(rest, goal, size=size, top=True)


def _count(frame: Frame, row: Box, count: HauntProgress) -> None:
    """Draws one of the haunt's counts as a number, and also as pictures where they fit."""
    words = f"{count.label} {count.value}/{count.of}"
    label, pips = row.cut_left(min(width_of(words, 16), row.w), 4)
    frame.text(label, words, frame.theme.gold, size=16)
    if 0 < count.of * TILE <= pips.w:
        for at, place in enumerate(pips.cut_right(count.of * TILE)[0].grid(count.of, 1)):
            dark = None if at < count.value else frame.theme.lit
            frame.picture(count.picture, place, silhouette=dark)


def _draw_turn_strip(frame: Frame, room: Box, table: Table) -> int:
    """Draws as many coming turns as fit, at the top right. Returns the height used."""
    faces = []
    for turn in table.coming[: (room.w - _NEXT_WIDTH - 4) // _FACE_WIDTH]:
        seat = table.seats[turn.seat]
        badge = "stunned" if turn.lost else "insane" if seat.insane else token_of(table, seat)
        faces.append((seat.figure.name, picture_of(seat), turn.seat, badge))
    if not faces:
        return 0
    box = room.cut_top(_FACE_HEIGHT)[0].cut_right(_NEXT_WIDTH + _FACE_WIDTH * len(faces) + 4)[0]
    frame.group(box, frame.theme.night, _turn_strip, tuple(faces))
    frame.explain(box, f"The coming turns\n{coming_in_words(table)}", "coming")
    return _FACE_HEIGHT


def _turn_strip(frame: Frame, box: Box, faces: tuple[Face, ...]) -> None:
    label, rest = box.inset(2).cut_left(_NEXT_WIDTH)
    frame.text(label, "Next", frame.theme.faint, size=16, align="centre")
    for (name, picture, seat, badge), place in zip(faces, rest.grid(len(faces), 1), strict=True):
        words, face = place.cut_bottom(12)
        frame.picture(picture, face, 2, frame.theme.rim if badge == "stunned" else None)
        if badge:
            frame.picture(badge, face.cut_top(TILE)[0].cut_right(TILE)[0])
        frame.text(words, name[:6], SEAT_COLOURS[seat], size=12, align="centre")


def _draw_news(frame: Frame, room: Box, news: Sequence[Message]) -> Box:
    """Draws as much news as fits at the bottom of `room`. Returns the space left above."""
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


class Badge(NamedTuple):
    name: str
    picture: str
    colour: Colour
    target: Point
    corner: str = ""
    """A small picture above its arrow."""


def _draw_badges(frame: Frame, room: Box, world: WorldPicture, table: Table) -> None:
    """Draws a badge at the edge of `room` for each goal and player that is out of sight."""
    box, area = world.box, room.inset(2)
    beyond = [each for each in _badges(frame, world, table) if not box.holds(each.target)]
    taken: list[Box] = []
    for badge in beyond:
        x, y = badge.target
        aside = not box.x <= x < box.right
        arrow = ("←" if x < box.x else "→") if aside else ("↑" if y < box.y else "↓")
        nearest = Box(
            x - _BADGE_WIDTH // 2, y - _BADGE_HEIGHT // 2, _BADGE_WIDTH, _BADGE_HEIGHT
        ).within(area)
        dx, dy = (0, _BADGE_HEIGHT + 2) if aside else (_BADGE_WIDTH + 2, 0)
        steps = sorted(range(-len(beyond), len(beyond) + 1), key=abs)
        places = (nearest.moved(step * dx, step * dy).within(area) for step in steps)
        if place := next((each for each in places if not any(map(each.overlap, taken))), None):
            taken.append(place)
            frame.group(place, frame.theme.night, _badge, *badge[1:3], badge.corner, arrow)
            tip = "Is out of sight, that way. The large map shows more of the house."
            frame.explain(place, f"{badge.name}\n{tip}", f"toward {badge.name} {len(taken)}")


def _badges(frame: Frame, world: WorldPicture, table: Table) -> Iterator[Badge]:
    """The most pressing first, since the last may find no room."""
    for mark in table.marks:
        if mark.goal:
            middle = world.rooms.box_of(mark.cell).middle
            yield Badge(sentence(mark.kind), mark.picture, frame.theme.text, middle)
    for seat in sorted(table.seats, key=lambda seat: not seat.insane):
        if seat.alive:
            slot, name, picture = seat.figure.slot, seat.figure.name, seat.figure.picture
            middle = world.seats[slot].middle
            yield Badge(name, picture, SEAT_COLOURS[slot], middle, token_of(table, seat))


def _badge(frame: Frame, box: Box, picture: str, colour: Colour, corner: str, arrow: str) -> None:
    frame.border("lit", box, colour, frame.theme.night)
    face, rest = box.inset(4).cut_left(32, 2)
    frame.picture(picture, face)
    if corner:
        mark, rest = rest.cut_top(16)
        frame.picture(corner, mark)
    frame.text(rest, arrow, colour, size=16, align="centre")


def _role(seat: Seat) -> str:
    who = "Computer" if seat.bot else f"Player {seat.figure.slot + 1}"
    return ", ".join([who, *(word for word, _ in states_of(seat))][:2])


def draw_hand_over(frame: Frame, box: Box, seat: Seat) -> None:
    """Whose turn it is, in their own colour."""
    figure = seat.figure
    picture = picture_of(seat)
    frame.group(box, frame.theme.night, _hand_over, picture, figure.name, figure.slot)


def _hand_over(frame: Frame, box: Box, picture: str, name: str, seat: int) -> None:
    frame.border("lit", box, SEAT_COLOURS[seat], frame.theme.night)
    words, face = box.inset(4).cut_bottom(3 * frame.unit)
    frame.portrait(picture, face)
    frame.text(words, f"{name}'s turn", SEAT_COLOURS[seat], size=frame.line + 4, align="centre")


def _draw_table(frame: Frame, box: Box, view: View, table: Table) -> Box:
    """The current player's sheet, and a row for each seat. Returns the space left below."""
    unit, figure, pitch = frame.unit, view.figure, frame.small + 2
    sheet, rest = box.cut_top(3 * frame.line + 3 * unit + 46)
    identity, inner = panel(frame, sheet).cut_top(frame.line + 8, unit // 2)
    name, role = identity.cut_left(
        min(width_of(figure.name, frame.line + 8), identity.w * 3 // 5), unit
    )
    frame.text(name, figure.name, SEAT_COLOURS[figure.slot], size=frame.line + 8)
    frame.text(role, _role(table.seats[figure.slot]), frame.theme.faint, align="right")
    frame.explain(identity, figure_tip(figure), "player")
    stats, pack = inner.cut_top(2 * frame.line + 4, unit // 2)
    draw_stats(frame, stats, view.mode, view.stats, 2)
    draw_things(frame, pack, max(7, len(view.inventory)), 1, view.inventory)
    seats, rest = rest.cut_top(pitch * (len(table.seats) + 1) + 12)
    panel(frame, seats)
    heading, *rows = seats.inset(unit + 2, 6).grid(1, len(table.seats) + 1)
    frame.group(heading, frame.theme.panel, _headings, tuple(view.stats))
    for seat, row in zip(table.seats, rows, strict=True):
        _seat(frame, row, seat, seat.figure.slot == figure.slot)
    return rest


def _headings(frame: Frame, box: Box, stats: Sequence[str]) -> None:
    for stat, place in zip(stats, _stat_places(frame, box), strict=False):
        frame.picture(f"stat {stat}", place)


def _stat_places(frame: Frame, row: Box) -> list[Box]:
    return row.cut_right(12 * frame.unit)[0].grid(4, 1)


def _seat(frame: Frame, row: Box, seat: Seat, current: bool) -> None:
    figure, ground = seat.figure, frame.theme.lit if current else frame.theme.panel
    states = dict(states_of(seat))
    state = f" is {[*states][-1]}" if states and seat.alive else " (computer)" if seat.bot else ""
    stats = tuple(figure.stats.values()) if seat.alive else "ghost" if seat.ghost else "dead"
    looks = figure.slot, picture_of(seat), figure.name + state, stats
    frame.group(row.inset(-3, 0), ground, _seat_row, *looks)
    carried = ", ".join(thing.name for thing in seat.inventory)
    tip = f"{figure_tip(figure)}\n{_role(seat)}."
    if carried:
        tip += f" Carries: {carried}."
    tip += "".join(f" {sentence(word)}: {about}" for word, about in states.items())
    frame.explain(row, tip, f"seat {figure.slot}")


def _seat_row(
    frame: Frame, box: Box, seat: int, picture: str, label: str, stats: Sequence[int] | str
) -> None:
    """The dead have a word in place of their stats."""
    theme, size, row = frame.theme, frame.small, box.inset(3, 0)
    numbers, rest = row.cut_right(12 * frame.unit)
    icon, name = rest.cut_left(TILE, 4)
    frame.picture(picture, icon)
    frame.text(name, label, SEAT_COLOURS[seat] if stats != "dead" else theme.faint, size=size)
    if isinstance(stats, str):
        frame.text(numbers, stats, theme.faint, size=size, align="centre")
        return
    for value, place in zip(stats, _stat_places(frame, row), strict=False):
        frame.text(place, str(value), size=size, align="centre")
