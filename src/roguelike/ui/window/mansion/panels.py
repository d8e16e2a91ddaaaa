"""The house, and the panels beside it: the current player, the seats, and the haunt."""

from collections.abc import Sequence
from functools import partial

from roguelike.content.palette import TILE
from roguelike.modes.registry import description_of
from roguelike.text.prose import counted, sentence
from roguelike.ui.session.mansion import coming_in_words, states_of
from roguelike.ui.window.mansion.kind import draw_house, picture_of, seat_label, table_of
from roguelike.ui.window.menus.stats import draw_stats
from roguelike.ui.window.play.labels import (
    draw_place_name,
    offer_doors,
    offer_rooms,
)
from roguelike.ui.window.play.layout import GAP, Panels, is_tall
from roguelike.ui.window.play.maps import draw_small_map
from roguelike.ui.window.play.screen import GameScreen
from roguelike.ui.window.play.sidebar import FACE, SLOT, draw_things
from roguelike.ui.window.play.tips import figure_tip
from roguelike.ui.window.toolkit.frame import Frame
from roguelike.ui.window.toolkit.geometry import Box
from roguelike.ui.window.toolkit.theme import SEAT_COLOURS
from roguelike.ui.window.toolkit.tilesets.fonts import width_of
from roguelike.ui.window.toolkit.widgets import slot
from roguelike.ui.window.world.plans import HOUSE_ROOM
from roguelike.view import Seat, Table, View

Face = tuple[str, int, bool]
"""The picture and the seat of whoever has a coming turn, and whether a stun takes it away."""
_STATS_WIDTH = 112
_ROOMY = 660
"""From this height of the frame on, the pack and the coming turns have larger pictures."""


def draw_panels(screen: GameScreen, frame: Frame, panels: Panels) -> None:
    """Draws the world, the strip and the side panel."""
    view, _, _ = screen.offered()
    mood = screen.place_mood or description_of(screen.mode).mood
    kind, scene, table, stage = screen.kind, screen.scene, table_of(view), panels.stage
    shown = scene.view
    scale = screen.world_scale(frame, stage, HOUSE_ROOM, shown)
    world = draw_house(frame.art, stage, scale, shown, mood, scene.motion)
    frame.parts += world.layers
    frame.ahead += world.ahead
    offer_rooms(frame, kind, world, shown, screen.walk_to, "world")
    offer_doors(frame, kind, world, shown, partial(screen.go_through, shown))
    if shown.room.name:
        label = draw_place_name(frame, stage, shown.room.name)
        frame.explain(label, shown.room.about and f"{shown.room.name}\n{shown.room.about}", "place")
    said = _draw_haunt(frame, panels.strip, view, table)
    below = _draw_seats(frame, _draw_player(frame, panels.side, view, table), view, table)
    below = draw_small_map(frame, kind, below, view, mood, screen.walk_to)
    # The dock shows the roll for steps. Only a roll of 0 needs words too.
    rolls = [e.text for e in screen.playback.messages if e.kind == "steps" and e.dice[0].total]
    screen.draw_latest(frame, below, said, *rolls)


def _draw_haunt(frame: Frame, box: Box, view: View, table: Table) -> str:
    """Draws how near the haunt is, or how it stands. Returns the goal that it has shown."""
    slot(frame, box, frame.theme.button)
    if (haunt := table.haunt) is None:
        left = counted(max(table.haunt_at - table.events, 0), "event")
        title, picture, goal, tip = "The haunt", "skull", view.goal, view.goal
        counts = [(f"Begins in {left}", "skull", table.events, table.haunt_at)]
    else:
        title, picture = haunt.title, haunt.picture
        goal = haunt.insane_goal if table.seats[view.figure.slot].insane else haunt.sane_goal
        tip = f"Insane: {haunt.insane_goal}\nSane: {haunt.sane_goal}"
        counts = [(f"{e.label} {e.value}/{e.of}", e.picture, e.value, e.of) for e in table.progress]
        if table.searched:
            counts.append(("No hatch here:", "no hatch", 1, 1))
    looks = title, picture, goal, tuple(counts), is_tall(frame, box)
    frame.group(box.inset(frame.unit, 3), frame.theme.night, _haunt, *looks)
    frame.explain(box, f"{title}\n{tip}", "haunt")
    return goal


def _haunt(
    frame: Frame,
    box: Box,
    title: str,
    picture: str,
    goal: str,
    counts: Sequence[tuple[str, str, int, int]],
    stacked: bool,
) -> None:
    """The counts go under the goal if they are `stacked`, and else beside the title."""
    heading, rest = box.cut_top(frame.line + 2)
    icon, heading = heading.cut_left(TILE, 6)
    frame.picture(picture, icon)
    words, row = heading.cut_left(min(width_of(title, frame.line), heading.w), 2 * frame.unit)
    frame.text(words, title, frame.theme.accent)
    if stacked:
        row, rest = rest.cut_bottom(min(frame.small + 2, rest.h // (len(counts) + 2)) * len(counts))
    if counts:
        places = row.grid(1, len(counts)) if stacked else row.grid(len(counts), 1, frame.unit)
        for count, place in zip(counts, places, strict=True):
            _count(frame, place, *count)
    frame.text(rest, goal)


def _count(frame: Frame, row: Box, words: str, picture: str, value: int, most: int) -> None:
    """Draws a count in words, and also as pictures where they fit."""
    label, pips = row.cut_left(min(width_of(words, frame.small), row.w), 6)
    frame.text(label, words, frame.theme.gold, size=frame.small)
    if 0 < most * TILE <= pips.w:
        for at, place in enumerate(pips.cut_left(most * TILE)[0].grid(most, 1)):
            frame.picture(picture, place, silhouette=None if at < value else frame.theme.lit)


def _role(seat: Seat) -> str:
    who = "Computer" if seat.bot else f"Player {seat.figure.slot + 1}"
    return ", ".join([who, *(word for word, _ in states_of(seat))][:2])


def _picture_row(frame: Frame) -> int:
    return SLOT if frame.box.h >= _ROOMY else TILE + 4


def _draw_player(frame: Frame, side: Box, view: View, table: Table) -> Box:
    """The sheet of the player whose turn it is. Returns the space left below."""
    figure, seat = view.figure, table.seats[view.figure.slot]
    sheet, rest = side.inset(GAP, 2).cut_top(max(FACE, 3 * frame.line + 10), 2)
    face, words = sheet.cut_left(FACE, GAP + 2)
    face = face.centred(FACE, FACE)
    frame.group(face, frame.theme.panel, _face, picture_of(seat), figure.slot)
    identity, stats = words.cut_top(frame.line + 8)
    width = min(width_of(figure.name, identity.h), identity.w * 3 // 5)
    name, role = identity.cut_left(width, frame.unit)
    frame.text(name, figure.name, SEAT_COLOURS[figure.slot], size=identity.h)
    frame.text(role, _role(seat), frame.theme.faint, size=frame.small, align="right")
    frame.explain(identity, figure_tip(figure), "player")
    draw_stats(frame, stats, view.mode, view.stats, 2)
    pack, rest = rest.cut_top(_picture_row(frame), 2)
    draw_things(frame, pack, max(pack.w // SLOT, len(view.inventory)), 1, view.inventory)
    return side.cut_top(rest.y - side.y)[1]


def _face(frame: Frame, box: Box, picture: str, seat: int) -> None:
    frame.border("lit", box, SEAT_COLOURS[seat], frame.theme.night)
    frame.portrait(picture, box)


def _draw_seats(frame: Frame, side: Box, view: View, table: Table) -> Box:
    """The coming turns, and a row for each seat. Returns the space left below."""
    heading, rest = side.cut_top(_picture_row(frame) - 4)
    heading = heading.inset(GAP, 0)
    faces = tuple((picture_of(table.seats[e.seat]), e.seat, e.lost) for e in table.coming)
    frame.group(heading, frame.theme.panel, _headings, faces, tuple(view.stats))
    if faces:
        frame.explain(heading, f"The coming turns\n{coming_in_words(table)}", "coming")
    pitch = frame.small + (2 if frame.box.h >= _ROOMY else 0)
    rows, rest = rest.cut_top(pitch * len(table.seats), GAP)
    for seat, row in zip(table.seats, rows.inset(GAP, 0).grid(1, len(table.seats)), strict=True):
        _seat(frame, row, seat, seat.figure.slot == view.figure.slot)
    return rest


def _headings(frame: Frame, box: Box, faces: Sequence[Face], stats: Sequence[str]) -> None:
    """Over the names are as many coming turns as fit, and over the numbers their stats."""
    places = _stat_places(box.cut_bottom(TILE)[0])
    for stat, place in zip(stats, places, strict=False):
        frame.picture(f"stat {stat}", place)
    label, row = box._replace(w=places[0].x - box.x).cut_left(width_of("Next", frame.small), GAP)
    frame.text(label, "Next" if faces else "", frame.theme.faint, size=frame.small)
    # A figure leaves the edges of its tile clear, so the faces can stand a little closer.
    pitch = box.h // TILE * (TILE - 2) + 2
    for at, (picture, seat, lost) in enumerate(faces[: row.w // pitch]):
        place = Box(row.x + at * pitch, row.y, box.h, box.h)
        frame.picture(picture, place, silhouette=frame.theme.rim if lost else None)
        frame.fill(place.cut_bottom(2)[0].inset(4, 0), SEAT_COLOURS[seat])


def _stat_places(row: Box) -> list[Box]:
    return row.cut_right(_STATS_WIDTH)[0].grid(4, 1)


def _seat(frame: Frame, row: Box, seat: Seat, current: bool) -> None:
    figure, ground = seat.figure, frame.theme.lit if current else frame.theme.panel
    states = dict(states_of(seat))
    state = f" is {[*states][-1]}" if states and seat.alive else " (computer)" if seat.bot else ""
    stats = tuple(figure.stats.values()) if seat.alive else "ghost" if seat.ghost else "dead"
    label = seat_label(seat, row.w - _STATS_WIDTH - TILE - 4, state)
    looks = figure.slot, picture_of(seat), label, stats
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
    numbers, rest = row.cut_right(_STATS_WIDTH)
    icon, name = rest.cut_left(TILE, 4)
    frame.picture(picture, icon)
    frame.text(name, label, SEAT_COLOURS[seat] if stats != "dead" else theme.faint, size=size)
    if isinstance(stats, str):
        frame.text(numbers, stats, theme.faint, size=size, align="centre")
        return
    for value, place in zip(stats, _stat_places(row), strict=False):
        frame.text(place, str(value), size=size, align="centre")
