import numpy as np
import pytest

from roguelike.grid.directions import DIRECTIONS
from roguelike.grid.layout import Kind
from roguelike.modes.keep.table import keep_rules
from roguelike.ui.pictures.room import floor_box, room_picture
from roguelike.ui.pictures.walls import door_boxes
from roguelike.view import Door, Room, Thing

pytestmark = pytest.mark.usefixtures("no_stand_ins")

WAYS = [way.word for way in DIRECTIONS]
SIZES = [(11, 6), (15, 6), (17, 8), (25, 9), (40, 20)]


def picture(mode="keep", kind=Kind.EMPTY, doors=(), fixtures=(), cell=(0, 0), size=(15, 6)):
    return room_picture(mode, Room("", kind, list(doors), fixtures=list(fixtures)), cell, *size)


def part(pixels, box):
    x, y, width, height = box
    return pixels[y : y + height, x : x + width]


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("mode", ["run", "keep"])
def test_every_kind_of_room_fills_its_picture(mode, size):
    doors = [Door(way, explored=False) for way in WAYS]
    for kind in Kind:
        for x in range(4):
            room = picture(mode, kind, doors, cell=(x, kind), size=size)
            assert room.shape == (size[1] * 16, size[0] * 16, 4)
            assert room[..., 3].all()


@pytest.mark.parametrize("size", SIZES)
def test_the_doors_and_the_floor_lie_inside_the_picture_and_apart(size):
    covered = np.zeros((size[1] * 16, size[0] * 16), int)
    for box in (floor_box(*size), *door_boxes(*size).values()):
        assert part(covered, box).shape == (box[3], box[2])
        part(covered, box)[:] += 1
    assert covered.max() == 1


@pytest.mark.parametrize("way", WAYS)
def test_only_the_doors_that_exist_are_drawn(way):
    walled, with_door = picture(), picture(doors=[Door(way, explored=False)])
    boxes = door_boxes(15, 6)
    changed = [each for each in WAYS if (part(walled != with_door, boxes[each])).any()]
    assert changed == [way]


@pytest.mark.parametrize("way", WAYS)
def test_open_shut_barred_and_locked_doors_all_look_different(way):
    doors = [
        Door(way, explored=True),
        Door(way, explored=False),
        Door(way, explored=False, why_shut="A chasm is in the way."),
        Door(way, explored=False, lock="small key"),
        Door(way, explored=False, lock="boss key"),
    ]
    looks = {part(picture(doors=[door]), door_boxes(15, 6)[way]).tobytes() for door in doors}
    assert len(looks) == len(doors)


def test_each_kind_of_room_is_dressed_differently():
    kinds = [kind for kind in Kind if kind != Kind.ROCK]
    assert len({picture(kind=kind).tobytes() for kind in kinds}) == len(kinds)


def test_rooms_differ_from_cell_to_cell_and_look_the_same_on_coming_back():
    first = picture().copy()
    assert len({picture(cell=(x, y)).tobytes() for x in range(8) for y in range(8)}) == 64
    assert np.array_equal(picture(), first)


def test_the_dungeon_is_warm_and_the_keep_is_cold():
    (warm_red, _, warm_blue, _), (cold_red, _, cold_blue, _) = (
        picture(mode).mean(axis=(0, 1)) for mode in ("run", "keep")
    )
    assert warm_red > warm_blue
    assert cold_blue > cold_red


@pytest.mark.parametrize("size", SIZES[:3])
def test_every_trap_and_obstacle_shows_and_a_passed_obstacle_has_a_way_through(size):
    rules = keep_rules()
    fixtures = [Thing("", entry.tile, "") for entry in (*rules.traps, *rules.obstacles)]
    fixtures += [Thing("", entry.tile, "", note="passed") for entry in rules.obstacles]
    fixtures.append(Thing("", "rope", "A fixture that has no builder of its own."))
    looks = {picture(fixtures=[each], size=size).tobytes() for each in fixtures}
    assert len(looks | {picture(size=size).tobytes()}) == len(fixtures) + 1
