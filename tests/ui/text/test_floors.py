"""A map with several floors, in text mode and for a screen reader."""

from tests.maps.reports import SAMPLES
from tests.ui.text.talk import KEEP, replies, saved

MAP = SAMPLES / "maps" / "floors.map"


def test_a_stair_is_taken_by_its_symbol_and_the_floor_is_named():
    said = replies(f"{KEEP} --text", "e", "d", "e", ">", "up", map=MAP)
    refused, above, below, up = said[2:6]
    assert "This room has no stair down." in refused
    assert "The Yard: The Well. Doors: west (the way back). Stair: down." in above
    assert "The Cellar: Plain room. Doors: east. Stair: up (the way back)." in below
    assert "You go up the stair to The Yard, back into the Well." in up


def test_go_to_walks_across_floors_and_the_map_tells_one_floor():
    lines = "e", "e", "d", "e", "map", "go to 3 north", "go to the well"
    *_, told, bearing, _ = replies(f"{KEEP} --text", *lines, map=MAP)[: len(lines) + 1]
    assert "4 rooms wide and 2 high. You are in column 2 from the west and row 1" in told
    assert "1 west: plain room, visited, door east, stair up." in told
    assert "Well" not in told
    assert "No room is known there." in bearing
    assert saved().view().room.name == "the Well"


def test_a_screen_reader_has_fixed_numbers_for_stairs_and_says_each_floor_once():
    said = replies(f"{KEEP} --screen-reader", "3", "3", "15", "3", map=MAP)
    assert "15. Stair down, unexplored." in said[2]
    assert "16. Stair up, back." in said[3]
    assert ["Floor: " in each for each in said[:5]] == [True, False, False, True, False]
