from roguelike.grid.search import nearest_rooms, outward
from tests.stage import sketch


def test_steps_are_counted_through_doors_from_the_closest_source():
    house = sketch(
        ".#..#.",
        "....##",
    )
    assert dict(outward(house, [(0, 0), (3, 0)])) == {
        (0, 0): 0, (3, 0): 0, (0, 1): 1, (2, 0): 1, (3, 1): 1, (1, 1): 2, (2, 1): 2
    }  # fmt: skip


def test_a_search_can_be_kept_to_some_rooms():
    assert dict(outward(sketch("...."), [(0, 0)], only={(1, 0), (3, 0)})) == {(0, 0): 0, (1, 0): 1}


def test_the_nearest_rooms_leave_out_the_centre():
    assert nearest_rooms(sketch("....."), (0, 0), 2) == [(1, 0), (2, 0)]
