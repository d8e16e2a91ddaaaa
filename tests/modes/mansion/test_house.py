import pytest

from roguelike.dice.rolls import Dice
from roguelike.grid.layout import doors_between_neighbours
from roguelike.grid.search import search
from roguelike.modes.mansion.house import new_house
from roguelike.modes.mansion.table import mansion_rules


@pytest.fixture(scope="module")
def houses():
    return [new_house(mansion_rules().rooms, Dice(seed)) for seed in range(50)]


def test_each_seed_has_a_house_of_its_own(houses):
    again = new_house(mansion_rules().rooms, Dice(0))
    assert (again.doors.tolist(), again.details) == (houses[0].doors.tolist(), houses[0].details)
    assert len({house.doors.tobytes() for house in houses}) == len(houses)


def test_every_room_is_named_and_can_be_reached(houses):
    for house in houses:
        reached = {room.cell: room.cost for room in search([house.start], house.ways)}
        assert len(reached) == (house.kinds > 0).sum() >= 50
        assert all(house.detail(cell).name for cell in reached)


def test_a_door_joins_two_rooms_from_both_sides(houses):
    for house in houses:
        assert not (house.doors & ~doors_between_neighbours(house.kinds)).any()
        for cell in house.details:
            for way in house.ways(cell):
                beyond = way.beyond(cell)
                assert cell in [back.beyond(beyond) for back in house.ways(beyond)]


def test_a_house_has_loops_and_walls_and_is_no_rectangle(houses):
    for house in houses:
        assert house.door_count >= len(house.details) + 3
        assert (house.doors != doors_between_neighbours(house.kinds)).any()
        assert not house.kinds.all()


def test_the_way_in_is_an_entrance_hall_on_the_south_side(houses):
    for house in houses:
        assert (house.detail(house.start).name, house.start[1] + 1) == (
            "Entrance Hall",
            house.height,
        )


def test_only_corridors_share_a_name(houses):
    corridors = {wing.corridor.name for wing in mansion_rules().rooms.wings}
    for house in houses:
        names = [room.name for room in house.details.values() if room.name not in corridors]
        assert len(names) == len(set(names))


def test_the_kitchen_lies_nearer_the_dining_room_than_the_nursery(houses):
    places = [{room.name: cell for cell, room in house.details.items()} for house in houses]
    complete = [at for at in places if {"Kitchen", "Dining Room", "Nursery"} <= set(at)]
    assert len(complete) > 5
    for at in complete:
        x = at["Kitchen"][0]
        assert abs(x - at["Dining Room"][0]) < abs(x - at["Nursery"][0])
