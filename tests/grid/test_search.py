import pytest

from roguelike.grid.search import nearest_rooms, search
from tests.stage import sketch


def steps(layout, starts, **more):
    return {room.cell: room.cost for room in search(starts, layout.ways, **more)}


def test_steps_are_counted_through_doors_from_the_closest_source():
    house = sketch(
        ".#..#.",
        "....##",
    )
    assert steps(house, [(0, 0), (3, 0)]) == {
        (0, 0): 0, (3, 0): 0, (0, 1): 1, (2, 0): 1, (3, 1): 1, (1, 1): 2, (2, 1): 2
    }  # fmt: skip


def test_a_search_can_be_kept_to_some_rooms():
    assert steps(sketch("...."), [(0, 0)], enters=lambda cell: cell != (2, 0)) == {
        (0, 0): 0,
        (1, 0): 1,
    }


def test_the_nearest_rooms_leave_out_the_centre():
    assert nearest_rooms(sketch("....."), (0, 0), 2) == [(1, 0), (2, 0)]


@pytest.mark.parametrize(
    ("extra", "path"),
    [(1, [(0, 0), (1, 0), (2, 0)]), (3, [(0, 0), (0, 1), (1, 1), (2, 1), (2, 0)])],
)
def test_a_path_goes_round_a_room_once_its_penalty_outweighs_the_detour(extra, path):
    rooms = search(
        [(0, 0)], sketch("...", "...").ways, penalty=lambda _, to: extra * (to == (1, 0))
    )
    assert next(room.path for room in rooms if room.cell == (2, 0)) == path


def test_rooms_of_one_cost_come_in_the_order_of_their_doors():
    rooms = search([(1, 1)], sketch("#.#", "...", "#.#").ways)
    assert [room.cell for room in rooms] == [(1, 1), (1, 0), (1, 2), (2, 1), (0, 1)]
