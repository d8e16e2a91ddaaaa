"""Builds a room of a dungeon, and its doors."""

from random import Random

from roguelike.grid.layout import Kind
from roguelike.ui.window.geometry import Box
from roguelike.ui.window.world.fixtures import add_fixture
from roguelike.ui.window.world.furnishing import Doors, Furnishing, Lamp, Piece, RoomLook
from roguelike.ui.window.world.furniture import add_furniture
from roguelike.ui.window.world.moods import DANGER_LIGHT, Mood
from roguelike.ui.window.world.papered import add_decor
from roguelike.ui.window.world.plans import CHAMBER
from roguelike.view import Sight

_LOCKS = {"locked": "lock", "boss": "boss lock"}
_LURKERS = ((30, 58), (46, 76), (146, 60), (130, 78), (70, 46), (108, 90))


def build_chamber(look: RoomLook, mood: Mood) -> Furnishing:
    room = Furnishing()
    if look.sight < Sight.VISITED:
        room.lay("rock", 0, 0)
        return room
    chance = Random(look.cell[0] * 1009 + look.cell[1])
    (width, height), floor = CHAMBER.size, CHAMBER.floor
    if mood.papered:
        add_decor(room, look.decor, chance)
    else:
        room.lay(f"floor {chance.randint(1, 3)}", floor.x, floor.y)
        room.lay("wall north", 0, 0)
        add_furniture(room, look.kind, mood.windows, chance)
    for picture, spent in look.fixtures:
        add_fixture(room, picture, spent, look.mirrored)
    room.lay("wall south", 0, floor.bottom)
    room.lay("wall side", 0, 0)
    room.lay("wall side", floor.right, 0, flipped=True)
    if look.sight == Sight.DANGER:
        room.lamps.append(Lamp(width // 2, height // 2, 2 * width, 0.8, DANGER_LIGHT))
        for x, y in _LURKERS if look.kind != Kind.OBSTACLE else ():
            room.put("eyes", x, y)
    return room


def build_doors(doors: Doors) -> Furnishing:
    """Apart from the rest of a room, since they change whenever a room beside it is entered."""
    room = Furnishing()
    for direction, state in doors:
        _add_door(room, direction, state)
    return room


def gates(look: RoomLook) -> list[Piece]:
    """What lies over the side doors of the player's own room, and reaches past its walls."""
    pieces = []
    for direction, state in look.doors:
        if direction in ("east", "west"):
            box = CHAMBER.doors[direction]
            pieces += [Piece(f"gate {_leaf(state)}", box.x, box.y), *_lock(state, box)]
    return pieces


def _add_door(room: Furnishing, direction: str, state: str) -> None:
    if direction in ("north", "south"):
        box = CHAMBER.doors[direction]
        room.lay(f"door {direction} {_leaf(state)}", box.x, box.y)
    else:
        box = Box(0 if direction == "west" else CHAMBER.size[0] - 16, 40, 16, 48)
        room.lay(f"door side {_leaf(state)}", box.x, box.y, flipped=direction == "east")
    room.glowing += _lock(state, box)


def _leaf(state: str) -> str:
    return "shut" if state == "locked" else state


def _lock(state: str, door: Box) -> list[Piece]:
    x, y, _, _ = door.centred(16, 16)
    return [Piece(_LOCKS[state], x, y + 3 * (door.h > 16))] if state in _LOCKS else []
