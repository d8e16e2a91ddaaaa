"""The map from above, with whoever is on it: a dungeon's chart, or the house."""

from collections.abc import Callable
from dataclasses import dataclass
from itertools import product

import numpy as np

from roguelike.grid.directions import DIRECTIONS, Cell
from roguelike.prose import sentence
from roguelike.ui.pictures.chart import CHART_CELL, chart_picture
from roguelike.ui.pictures.house import house_picture
from roguelike.ui.pictures.house_cells import HOUSE_CELL
from roguelike.ui.pictures.sheet import sprite
from roguelike.ui.window.canvas import Canvas, Spot
from roguelike.ui.window.geometry import Box, Point
from roguelike.ui.window.play.pointers import draw_pointers
from roguelike.ui.window.screen import Next
from roguelike.ui.window.theme import SEAT_COLOURS
from roguelike.ui.window.widgets import TILE
from roguelike.view import FoggedMap, Seat, Sight, Table, View

_CHALK = (226, 226, 236)
_CROSS = np.dstack([np.maximum(np.eye(7), np.eye(7)[::-1]) * 255] * 4).astype(np.uint8)


def known_part(chart: FoggedMap) -> Box:
    """The smallest rectangle of cells around all that is known."""
    seen = np.frombuffer(chart.sights, np.uint8).reshape(chart.height, chart.width)
    xs, ys = np.flatnonzero(seen.any(0)), np.flatnonzero(seen.any(1))
    return Box(int(xs[0]), int(ys[0]), int(xs[-1] - xs[0]) + 1, int(ys[-1] - ys[0]) + 1)


def room_tip(view: View, chart: FoggedMap, cell: Cell) -> str:
    sight = chart.sight(cell)
    if sight == Sight.NONE:
        return ""
    kind = chart.kind(cell)
    known = f"{sentence(kind.word)} room" if kind and not view.table else "Unknown room"
    facts = {
        Sight.UNVISITED: "Not visited yet.",
        Sight.VISITED: "Visited.",
        Sight.DANGER: "Visited, and left with danger in it.",
    }[sight]
    if view.table:
        facts += " It holds no hatch." * (cell in view.table.searched)
        for seat in view.table.seats:
            facts += f" {seat.figure.name} is here." * (seat.alive and seat.position == cell)
    return f"{chart.names.get(cell, known)}\n{facts}"


@dataclass
class MapView:
    """Draws one frame of the map. It scrolls to keep `centre` in sight."""

    canvas: Canvas
    box: Box
    view: View
    chart: FoggedMap
    walk: Callable[[Cell], Next]
    centre: tuple[float, float]
    extent: Box
    """The cells worth showing, which are centred if they all fit."""
    scales: tuple[int, int]
    """The least and the most. It takes the largest at which the extent fits."""
    stride: tuple[float, float] = (0, 0)
    """How far the current player's token still is from its room, in rooms."""

    def draw(self) -> None:
        canvas, box, view, extent = self.canvas, self.box, self.view, self.extent
        side = HOUSE_CELL if view.table else CHART_CELL
        fits = min(box.w // (extent.w * side), box.h // (extent.h * side))
        self._scale = max(self.scales[0], min(self.scales[1], fits))
        self._pitch = pitch = side * self._scale
        self._origin = (
            box.x + self._shift(box.w, extent.x, extent.w, self.centre[0]),
            box.y + self._shift(box.h, extent.y, extent.h, self.centre[1]),
        )
        (left, top), (right, bottom) = self._corners()
        window = left, top, right - left + 1, bottom - top + 1
        if view.table:
            picture = house_picture(self.chart, *window)
        else:
            picture = chart_picture(view.mode, self.chart, *window)
        corner = self._origin[0] + left * pitch, self._origin[1] + top * pitch
        canvas.scene(picture, corner, self._scale, box)
        canvas.offer(Spot("map", box, self._clicked, tab_stop=False, tracks=True))
        with canvas.clipped(box):
            if view.table:
                self._table(view.table)
            else:
                canvas.outline(self.place(view.position), canvas.theme.accent, self._scale)
                canvas.sprite(sprite(view.figure.picture), self.place(view.position), self._scale)
            self._hovered()

    def _shift(self, room: int, first: int, count: int, centre: float) -> int:
        pitch = self._pitch
        if count * pitch <= room:
            return (room - count * pitch) // 2 - first * pitch
        wanted = round(room / 2 - (centre + 0.5) * pitch)
        margin = pitch // 3
        return max(room - margin - (first + count) * pitch, min(margin - first * pitch, wanted))

    def _cell(self, point: Point) -> Cell:
        return (point[0] - self._origin[0]) // self._pitch, (
            point[1] - self._origin[1]
        ) // self._pitch

    def _corners(self) -> tuple[Cell, Cell]:
        return self._cell(self.box[:2]), self._cell((self.box.right, self.box.bottom))

    def place(self, cell: Cell) -> Box:
        (x, y), pitch = self._origin, self._pitch
        return Box(x + cell[0] * pitch, y + cell[1] * pitch, pitch, pitch)

    def _clicked(self) -> Next:
        return self.walk(self._cell(self.canvas.pointer)) if self.canvas.pointer else None

    def _hovered(self) -> None:
        canvas = self.canvas
        if canvas.pointer is None or not self.box.holds(canvas.pointer):
            return
        cell = self._cell(canvas.pointer)
        tip, place = room_tip(self.view, self.chart, cell), self.place(cell)
        if tip and (seen := place.overlap(self.box)):
            canvas.offer(Spot(f"room {cell}", seen, self._clicked, tip=tip, tab_stop=False))
            canvas.outline(place, canvas.theme.text, 2)

    def _table(self, table: Table) -> None:
        canvas, scale = self.canvas, self._scale
        (left, top), (right, bottom) = self._corners()
        for x, y in table.searched.intersection(
            product(range(left, right + 1), range(top, bottom + 1))
        ):
            canvas.sprite(_CROSS, self.place((x, y)).moved(15 * scale, 15 * scale), scale, _CHALK)
        if table.hatch:
            canvas.sprite(sprite("hatch"), self.place(table.hatch), scale)
        canvas.outline(self.place(self.view.position), SEAT_COLOURS[self.view.figure.slot], 2)
        slot = self.view.figure.slot
        beyond = []
        # The dead lie under the living, and the current player stands in front of all.
        for seat in sorted(table.seats, key=lambda each: (each.alive, each.figure.slot == slot)):
            group = [each for each in table.seats if each.position == seat.position]
            row, column = divmod(group.index(seat), 3)
            across = (column - (min(len(group) - 3 * row, 3) - 1) / 2) * 15
            down = 4 if len(group) <= 3 else row * 18 - 6
            size = scale + (len(group) == 1 and seat.alive)
            token = self.place(seat.position).centred(TILE * size, TILE * size)
            if seat.figure.slot == slot:
                token = token.moved(*(part * self._pitch for part in self.stride))
            token = token.moved(across * scale, down * scale)
            if self.box.holds(token.middle):
                self._token(seat, token, seat.figure.slot == slot)
            elif seat.alive:
                beyond.append((seat, token.middle))
        draw_pointers(canvas, self.box, beyond)

    def _token(self, seat: Seat, box: Box, current: bool) -> None:
        canvas, scale, colour = self.canvas, self._scale, SEAT_COLOURS[seat.figure.slot]
        if not seat.alive:
            canvas.sprite(sprite("skull"), box)
            return
        picture = sprite(seat.figure.picture)
        for way in DIRECTIONS:
            canvas.sprite(picture, box.moved(way.dx * scale, way.dy * scale), tint=colour)
        canvas.sprite(picture, box)
        if seat.insane:
            canvas.sprite(sprite("insane"), box.cut_top(0)[0].moved(0, -7 * scale), scale)
        elif current:
            for row in range(5):
                arrow = box.cut_top(scale)[0].moved(0, (row - 8) * scale)
                canvas.fill(arrow.centred((10 - 2 * row) * scale, scale), colour)
