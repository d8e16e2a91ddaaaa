"""A whole house at once, furnished, for the large map."""

from collections.abc import Sequence

from roguelike.ui.window.geometry import Box
from roguelike.ui.window.layers import Colour
from roguelike.ui.window.tilesets.art import Art
from roguelike.ui.window.world.guests import add_guests, seat_foot
from roguelike.ui.window.world.looks import house_look
from roguelike.ui.window.world.moods import mood_named
from roguelike.ui.window.world.picture import WorldPicture
from roguelike.ui.window.world.plans import HOUSE_ROOM
from roguelike.ui.window.world.rooms import RoomGrid, Style, room_group
from roguelike.view import Sight, View

_OUTSIDE = (120, 126, 170)


def draw_overview(
    art: Art, box: Box, view: View, mood: str, known: Box, seat_colours: Sequence[Colour]
) -> WorldPicture | None:
    """Or `None` if this is no house, or one whose known rooms do not fit or are not furnished."""
    width, height = HOUSE_ROOM.size
    scale = min(2, box.w // (known.w * width), box.h // (known.h * height))
    if not (scale >= art.least_scale and view.table and view.map):
        return None
    if view.map.sights.count(Sight.VISITED) > len(view.map.decors):
        return None
    pitch = width * scale, height * scale
    left, top, _, _ = box.centred(known.w * pitch[0], known.h * pitch[1])
    rooms = RoomGrid((left - known.x * pitch[0], top - known.y * pitch[1]), pitch)
    house, style = (
        WorldPicture(art, box, scale, rooms),
        Style(art, HOUSE_ROOM, mood_named(mood), scale),
    )
    left, top, columns, rows = rooms.cells_in(box)
    for cell in ((left + x, top + y) for y in range(rows) for x in range(columns)):
        look, (x, y, _, _) = house_look(view, cell), rooms.box_of(cell)
        room = room_group(style, look)._replace(x=x, y=y, scale=art.split(scale)[1], clip=box)
        house.layers.append(room._replace(tint=_OUTSIDE) if look.sight == Sight.NONE else room)
    seat = view.table.seats[view.figure.slot]
    add_guests(house, view.table, view.figure.slot, seat_foot(view.table, seat), seat_colours)
    return house
