from roguelike.systems.exploration.doors import doors_around


def test_a_door_tells_of_danger_that_was_left_behind_it(stage):
    explored = stage.map("...", visited=[(0, 0), (1, 0), (2, 0)])
    explored.danger[0, 2] = 1
    doors = doors_around(stage.hero(at=(1, 0)))
    assert {door.direction: door.danger for door in doors} == {"east": True, "west": False}


def test_a_door_tells_its_lock_and_whether_its_room_was_visited(stage):
    stage.map("#L#", "...", "#B#", visited=[(1, 1), (0, 1)])
    doors = {door.direction: (door.explored, door.lock) for door in doors_around(stage.hero())}
    assert doors == {
        "north": (False, "small key"),
        "south": (False, "boss key"),
        "east": (False, ""),
        "west": (True, ""),
    }
