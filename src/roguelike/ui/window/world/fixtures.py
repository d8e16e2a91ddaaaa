"""Traps, obstacles and other fixtures, which lie across the floor in front of the hero."""

from random import Random

from roguelike.ui.window.geometry import Box
from roguelike.ui.window.tilesets.map_pictures import WHOLE, is_from_a_map
from roguelike.ui.window.world.furnishing import Furnishing
from roguelike.ui.window.world.plans import CHAMBER

_TOP, _BOTTOM = CHAMBER.floor.y, CHAMBER.floor.bottom
_WAY_THROUGH = range(58, 84)


def fixture_box(mirrored: bool) -> Box:
    return Box(32 if mirrored else 104, _TOP, 40, _BOTTOM - _TOP)


def add_fixture(room: Furnishing, picture: str, spent: bool, mirrored: bool) -> None:
    """A fixture is `spent` once it is sprung or passed. One with no builder shows its tile."""
    x = fixture_box(mirrored).middle[0]
    if picture in _BUILDERS:
        _BUILDERS[picture](room, x, spent)
    else:
        room.stand(picture + WHOLE * is_from_a_map(picture), x, CHAMBER.middle[1])


def _chasm(room: Furnishing, x: int, passed: bool) -> None:
    room.put("chasm floor", x, _BOTTOM)
    if passed:
        room.put("plank", x, 71)


def _rockfall(room: Furnishing, x: int, passed: bool) -> None:
    chance = Random(0)
    for y in range(_TOP + 6, _BOTTOM + 1, 7):
        for across in (-7, 7):
            picture = "pebbles" if passed and y in _WAY_THROUGH else "boulder"
            room.put(
                picture, x + across + chance.randint(-4, 4), y - chance.randint(0, 3), y % 2 == 0
            )


def _wall_of_flame(room: Furnishing, x: int, passed: bool) -> None:
    room.put("fire grate", x, _BOTTOM)
    for y in range(_TOP + 8, _BOTTOM + 1, 8):
        if not (passed and y in _WAY_THROUGH):
            room.put("flames", x + (3 if y % 16 else -3), y, y % 16 == 0)


def _spikes(room: Furnishing, x: int, _: bool) -> None:
    for y in range(_TOP + 24, _BOTTOM, 16):
        for across in (-8, 8):
            room.put("spike trap", x + across, y)


def _darts(room: Furnishing, x: int, _: bool) -> None:
    for number, y in enumerate(range(_TOP + 24, _BOTTOM, 16)):
        room.put("dart trap", x + (8 if number % 2 else -6), y)
        room.put("dart", x + (-12 if number % 2 else 14), y - 5)


def _blade(room: Furnishing, x: int, _: bool) -> None:
    room.put("pendulum rod", x, 76)
    room.put("pendulum", x, 69)


def _stair(room: Furnishing, x: int, _: bool) -> None:
    room.put("stair down", x, 82, flipped=x < CHAMBER.middle[0])


def _pedlar(room: Furnishing, x: int, _: bool) -> None:
    room.stand("pedlar", x, 65, flipped=x < CHAMBER.middle[0])
    room.put("pedlar's blanket", x, 77)


_BUILDERS = {
    "stair down": _stair,
    "pedlar": _pedlar,
    "chasm": _chasm,
    "rockfall": _rockfall,
    "wall of flame": _wall_of_flame,
    "spike trap": _spikes,
    "dart trap": _darts,
    "blade trap": _blade,
}
