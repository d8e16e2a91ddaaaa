from typing import get_args

import pytest

from roguelike.content.rooms import Decor, furnish, with_names
from roguelike.dice.rolls import Dice
from roguelike.grid.layout import Detail
from roguelike.modes.mansion.table import mansion_rules
from tests.stage import sketch


def rooms_of(row, details=None):
    table = mansion_rules().rooms
    house = with_names(sketch(row, details=details), (0, 0), table, Dice(1))
    return [furnish(house, (x, 0), table, Dice(1)) for x in range(len(row))]


def test_nameless_rooms_get_names_that_no_other_room_has():
    names = [room.name for room in rooms_of("@" + "." * 60, {(9, 0): Detail("LIBRARY")})]
    assert (names[0], names[9]) == ("Entrance Hall", "LIBRARY")
    assert len({name.casefold() for name in names}) == 61


def test_rooms_are_named_and_furnished_after_the_names_have_run_out():
    assert all(room.name and room.decor in get_args(Decor) for room in rooms_of("@" + "." * 200))


@pytest.mark.parametrize(
    ("name", "decor"),
    [("crypt", "cellar"), ("Granny's Kitchen", "kitchen"), ("Chapel Cellar", "cellar")],
)
def test_a_room_is_furnished_by_its_name(name, decor):
    room = rooms_of("@.", {(1, 0): Detail(name)})[1]
    assert (room.name, room.decor) == (name, decor)


def test_a_name_that_tells_nothing_is_kept_and_the_seed_furnishes_it():
    room = rooms_of("@.", {(0, 0): Detail("Чулан")})[0]
    assert room.name == "Чулан"
    assert room.decor in get_args(Decor)


def test_names_stay_unique_beyond_a_long_stretch_of_named_rooms():
    corridor = {(x, 0): Detail("Cloister") for x in range(100)}
    assert len({room.name for room in rooms_of("@" + "." * 139, corridor)[100:]}) == 40
