"""How a house is shown, in the world and on the map: its rooms, its players and its marks."""

from functools import cache

import numpy as np
from msgspec import structs

from roguelike.grid.directions import DIRECTIONS, Cell, Direction
from roguelike.text.prose import sentence
from roguelike.ui.session.mansion import is_in_play, marks_at
from roguelike.ui.window.play.kind import PlayKind, Scene
from roguelike.ui.window.play.layout import PanelSizes
from roguelike.ui.window.play.playback import Playback
from roguelike.ui.window.play.tips import VISITS
from roguelike.ui.window.toolkit.geometry import Box, Point
from roguelike.ui.window.toolkit.theme import SEAT_COLOURS
from roguelike.ui.window.toolkit.tilesets.art import Art
from roguelike.ui.window.toolkit.tilesets.fonts import HEIGHTS, width_of
from roguelike.ui.window.world.chart import (
    CHART_GROUND,
    EMBLEMS,
    ChartCells,
    ChartPainter,
    add_player,
    chart_foot,
)
from roguelike.ui.window.world.house import DECORS, variant_of
from roguelike.ui.window.world.picture import STILL, Motion, WorldPicture
from roguelike.ui.window.world.plans import HOUSE_ROOM, RoomLook, mood_named
from roguelike.ui.window.world.rooms import RoomGrid, RoomStyle, room_group
from roguelike.ui.window.world.stage import chamber_look, draw_rooms
from roguelike.view import FoggedMap, Seat, Sight, Table, View

_MARK_PLACES = ((36, 44), (12, 44), (60, 44), (10, 15), (62, 15))
"""The middle of an empty room's floor, beside a lone guest, and the wall above a crowd."""
_FAINT = 200
_OUTSIDE = (120, 126, 170)


class HouseChartPainter(ChartPainter):
    def draw_large(self, art: Art, box: Box, view: View, mood: str, centre: Cell) -> WorldPicture:
        house = _draw_overview(art, box, view, mood, self.known_part(view))
        return house or super().draw_large(art, box, view, mood, centre)

    def adjust_cells(self, cells: ChartCells, view: View) -> None:
        """Each known room that nobody stands in shows an emblem."""
        assert view.map is not None
        table, window = table_of(view), cells.window
        taken = {seat.position for seat in table.seats if is_in_play(seat)} - {table.hatch}
        ys, xs = np.nonzero(cells.sights)
        known = zip((xs + window.x).tolist(), (ys + window.y).tolist(), strict=True)
        cells.emblems[ys, xs] = [0 if e in taken else _emblem(view.map, table, e) for e in known]

    def add_markers(self, chart: WorldPicture, view: View) -> None:
        """What comes last lies on top: a room's main mark, and the player whose turn it is."""
        table, current = table_of(view), view.figure.slot
        for mark in reversed(table.marks):
            if mark.cell != table.hatch:
                chart.put(mark.picture, chart_foot(mark.cell))
        others = [e for e in table.seats if is_in_play(e) and e.figure.slot != current]
        rooms: dict[Cell, list[Seat]] = {}
        for seat in (*others, table.seats[current]):
            cell = view.position if seat.figure.slot == current else seat.position
            rooms.setdefault(cell, []).append(seat)
        for cell, (*hidden, seat) in rooms.items():
            picture = "" if cell == table.hatch else picture_of(seat)
            add_player(chart, cell, picture, SEAT_COLOURS[seat.figure.slot])
            # Each of the others in that room is a dot of their colour along its lower edge.
            foot = chart.rooms.box_of(cell).cut_bottom(4 * chart.scale)[0].moved(0, 2 * chart.scale)
            for other, dot in zip(hidden, foot.grid(len(SEAT_COLOURS) - 1, 1), strict=False):
                chart.fill(dot, CHART_GROUND)
                chart.fill(dot.cut_top(1)[1].cut_right(1)[1], SEAT_COLOURS[other.figure.slot])


class MansionKind(PlayKind):
    chart = HouseChartPainter()
    # The side panel is wide enough for the map of a house of 17 columns.
    panel_sizes = PanelSizes({8: 350, 10: 350, 12: 384}, {8: 68, 10: 54, 12: 72})

    def scene(self, before: View, after: View, playback: Playback) -> Scene:
        """A step is shown to its end, even if it ends the turn."""
        if playback.undecided:
            return Scene(before, STILL)
        motion, seat = playback.motion(before.position), table_of(after).seats[before.figure.slot]
        if motion.walking_from is not None and seat.figure.slot != after.figure.slot:
            room = structs.replace(after.room, name="", doors=[])
            after = structs.replace(after, figure=seat.figure, position=seat.position, room=room)
        return Scene(after, motion)

    def mood(self, view: View) -> str:
        return "haunt" if any(seat.insane for seat in table_of(view).seats) else ""

    def player_pictures(self, view: View) -> dict[str, str]:
        return {seat.figure.name: picture_of(seat) for seat in table_of(view).seats}

    def describe_room(self, view: View, fogged: FoggedMap, cell: Cell) -> tuple[str, str]:
        table, marks = table_of(view), marks_at(view, cell)
        facts = [f"{VISITS[fogged.sight(cell)]}."]
        if cell == table.hatch and not marks:
            facts.append("It holds a hatch.")
        if cell in table.searched and cell != table.hatch:
            facts.append("It holds no hatch.")
        facts += [f"{sentence(mark.kind)}: {mark.about}" for mark in marks]
        for seat in table.seats:
            if is_in_play(seat) and seat.position == cell:
                name = f"{seat.figure.name}'s ghost" if seat.ghost else seat.figure.name
                facts.append(f"{name} is here.")
        return "Unknown room", " ".join(facts)


def table_of(view: View) -> Table:
    assert view.table is not None
    return view.table


def draw_house(
    art: Art, box: Box, scale: int, view: View, mood: str, motion: Motion = STILL
) -> WorldPicture:
    table, current = table_of(view), view.figure.slot
    goal = _seat_foot(table, table.seats[current])
    world, foot = draw_rooms(art, box, scale, view, mood, motion, HOUSE_ROOM, _house_look, goal)
    _add_guests(world, table, current, foot)
    return world


def picture_of(seat: Seat) -> str:
    return seat.figure.picture if seat.alive else "ghost" if seat.ghost else "skull"


def seat_label(seat: Seat, width: int, state: str = "") -> str:
    """The player's name, or their character's if that is too long for even the smallest font."""
    label = seat.figure.name + state
    return label if width_of(label, HEIGHTS[0]) <= width else sentence(seat.figure.kind) + state


def token_of(table: Table, seat: Seat) -> str:
    """The picture for what matters most about a player, such as carrying what the haunt counts."""
    if seat.insane or not seat.alive:
        return "stunned" if seat.stunned else "insane" if seat.insane else ""
    counted = {count.picture for count in table.progress}
    carried = (thing.picture for thing in seat.inventory if thing.picture in counted)
    return next(carried, "stat defence" if seat.safe else "")


def _seat_foot(table: Table, seat: Seat) -> Point:
    """Those in one room stand in rows of three, and to the sides of a hatch."""
    group = [each.figure.slot for each in table.seats if each.position == seat.position]
    row, column = divmod(group.index(seat.figure.slot), 3)
    if seat.position == table.hatch:
        across, down = (-23, 23)[(row + column) % 2], (2, 2, -10, -10, 11, 11)[3 * row + column]
    else:
        across = (2 * column + 1 - min(len(group) - 3 * row, 3)) * 8
        down = 0 if len(group) <= 3 else row * 14 - 5
    return _in_world(seat.position, HOUSE_ROOM.middle[0] + across, HOUSE_ROOM.middle[1] + down)


def _in_world(cell: Cell, x: int, y: int) -> Point:
    return cell[0] * HOUSE_ROOM.size[0] + x, cell[1] * HOUSE_ROOM.size[1] + y


def _add_guests(world: WorldPicture, table: Table, slot: int, foot: Point) -> None:
    """The player of that slot has the turn, and is at `foot`."""
    _add_marks(world, table)
    feet = {seat.figure.slot: _seat_foot(table, seat) for seat in table.seats} | {slot: foot}
    for seat in sorted(table.seats, key=lambda each: (each.alive, feet[each.figure.slot][1])):
        own = seat.figure.slot
        (x, y), colour = feet[own], SEAT_COLOURS[own]
        # Where the house is seen from afar, a guest who has room stands larger, like a pawn.
        alone = sum(each.position == seat.position for each in table.seats) == 1
        larger = int(alone and is_in_play(seat) and world.scale < 3)
        head = y - 16 * (world.scale + larger) // world.scale
        if is_in_play(seat):
            world.put("seat ring", (x, y + 3), silhouette=colour, larger=larger)
        alpha = _FAINT if seat.ghost else 255
        world.seats[own] = world.put(picture_of(seat), (x, y), alpha=alpha, larger=larger)
        if token := token_of(table, seat):
            world.put(token, (x, head + 3), larger=-1 if seat.safe and not alone else 0)
        if own == slot:
            world.put("turn marker", (x, head - 11 if token else head), silhouette=colour)
    world.hero = world.seats[slot]


def _add_marks(world: WorldPicture, table: Table) -> None:
    seen = world.rooms.cells_in(world.box)
    marks: dict[Cell, list[str]] = {}
    goals = {mark.cell for mark in table.marks if mark.goal}
    for mark in table.marks:
        # A room that is gone is drawn so, and needs no sign.
        if mark.tone != "gone" and seen.holds(mark.cell):
            marks.setdefault(mark.cell, []).append(mark.picture)
    for cell in filter(seen.holds, table.searched):
        marks.setdefault(cell, []).append("no hatch")
    if table.hatch is not None and all("hatch" in each for each in marks.get(table.hatch, ())):
        marks.pop(table.hatch, None)
        world.put("open hatch", _in_world(table.hatch, HOUSE_ROOM.middle[0], 46))
    for cell, pictures in marks.items():
        guests = sum(seat.position == cell for seat in table.seats)
        for picture, place in zip(
            pictures, _MARK_PLACES[(0, 1, 3)[min(guests, 2)] :], strict=False
        ):
            larger = cell in goals and not guests and world.scale < 3
            world.put(picture, _in_world(cell, *place), larger=larger)
    for rooms in table.bars:
        first, second = sorted(rooms)
        x, y = (0, 44) if first[1] == second[1] else (HOUSE_ROOM.middle[0], 12)
        world.put("barred", _in_world(second, x, y))


def _house_look(view: View, cell: Cell) -> RoomLook:
    """Seven variants stand for all cells, so that few rooms are ever drawn."""
    fogged, (x, y) = view.map, cell
    if fogged is None:
        return chamber_look(view, cell)._replace(decor="roof")
    inside = 0 <= x < fogged.width and 0 <= y < fogged.height
    if not (inside and fogged.sights[y * fogged.width + x]):
        return _outside_look(variant_of(cell), "roof" if inside else _outside(fogged, x, y))
    sight, decor = fogged.sight(cell), fogged.decors.get(cell, "")
    marks = tuple((mark.picture, False) for mark in marks_at(view, cell))
    if sight == Sight.UNVISITED:
        if cell in table_of(view).searched:
            marks += (("no hatch", False),)
        seen = (way.word for way in DIRECTIONS if _leads_to(fogged, way.beyond(cell), cell))
        return RoomLook(sight, doors=tuple((word, "open") for word in seen), fixtures=marks)
    doors = tuple((way.word, _door_state(fogged, cell, way)) for way in fogged.ways(cell))
    return RoomLook(sight, (variant_of(cell), 0), doors=doors, decor=decor, fixtures=marks)


def _door_state(fogged: FoggedMap, cell: Cell, way: Direction) -> str:
    """There is no wall between two stretches of corridor."""
    decors = fogged.decors.get(cell), fogged.decors.get(way.beyond(cell))
    return "joined" if decors == ("corridor", "corridor") else "open"


@cache
def _outside_look(variant: int, part: str) -> RoomLook:
    return RoomLook(Sight.NONE, (variant, 0), decor=part)


def _outside(fogged: FoggedMap, x: int, y: int) -> str:
    if not (0 <= x < fogged.width and y == fogged.height):
        return "garden"
    return "entrance" if fogged.decors.get((x, y - 1)) == "hall" else "front"


def _leads_to(fogged: FoggedMap, room: Cell, cell: Cell) -> bool:
    return room in fogged.decors and any(way.beyond(room) == cell for way in fogged.ways(room))


def _draw_overview(art: Art, box: Box, view: View, mood: str, known: Box) -> WorldPicture | None:
    """The whole house, furnished, or `None` if its known rooms do not fit or have no decor."""
    width, height = HOUSE_ROOM.size
    scale = min(2, box.w // (known.w * width), box.h // (known.h * height))
    if not (scale >= art.least_scale and view.table and view.map):
        return None
    if view.map.sights.count(Sight.VISITED) > len(view.map.decors):
        return None
    pitch = width * scale, height * scale
    left, top, _, _ = box.centred(known.w * pitch[0], known.h * pitch[1])
    rooms = RoomGrid((left - known.x * pitch[0], top - known.y * pitch[1]), pitch)
    house = WorldPicture(art, box, scale, rooms)
    style = RoomStyle(art, HOUSE_ROOM, mood_named(mood), scale)
    for cell in rooms.cells_in(box).points():
        look, (x, y, _, _) = _house_look(view, cell), rooms.box_of(cell)
        room = room_group(style, look)._replace(x=x, y=y, scale=art.split(scale)[1], clip=box)
        house.layers.append(room._replace(tint=_OUTSIDE) if look.sight == Sight.NONE else room)
    seat = view.table.seats[view.figure.slot]
    _add_guests(house, view.table, view.figure.slot, _seat_foot(view.table, seat))
    return house


def _emblem(fogged: FoggedMap, table: Table, cell: Cell) -> int:
    if cell == table.hatch or cell in table.searched:
        return EMBLEMS.index("hatch" if cell == table.hatch else "no hatch")
    # Among goals and signs, furniture would only be in the way.
    decor = None if table.marks else DECORS.get(fogged.decors.get(cell, ""))
    return EMBLEMS.index(decor.north[0]) if decor else 0
