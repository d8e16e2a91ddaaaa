"""A player is told the name of the room that they enter, and once its description."""

import pytest

from roguelike.components.exploration import Arrived, RoomNames
from roguelike.ecs.world import the
from roguelike.grid.directions import EAST
from roguelike.grid.layout import Detail
from roguelike.systems.exploration.room_names import DescriptionSystem, RoomNameSystem, room_name
from tests.mansion_stage import guest, open_house


def house(stage, name, visited):
    details = {(1, 0): Detail(name), (2, 0): Detail("Crypt")}
    open_house(stage, "@..", visited=visited, details=details)


@pytest.mark.parametrize(
    ("name", "arrived", "text"),
    [
        ("Kitchen", Arrived(EAST, True), "Agatha goes east and explores the Kitchen."),
        ("The {0} Den", Arrived(EAST, False), "Agatha goes east to the {0} Den."),
        ("Kitchen", Arrived(None, False), "Agatha is now in the Kitchen."),
    ],
)
def test_a_player_is_told_which_room_they_have_come_to(stage, name, arrived, text):
    house(stage, name, visited=[(1, 0)])
    guest(arrived, at=(1, 0))
    RoomNameSystem().process()
    assert [message.text for message in stage.messages] == [text]


def test_only_visited_rooms_have_a_known_name_and_decor(stage):
    house(stage, "Kitchen", visited=[])
    guest(Arrived(EAST, first=True), at=(1, 0))
    RoomNameSystem().process()
    assert the(RoomNames).names == {(1, 0): "Kitchen"}
    assert the(RoomNames).decors == {(1, 0): "kitchen"}


def test_a_room_is_drawn_as_its_name_says_whatever_decor_the_events_go_by(stage):
    house(stage, "Old Well", visited=[])
    guest(Arrived(EAST, first=True), at=(1, 0))
    RoomNameSystem().process()
    assert the(RoomNames).decors == {(1, 0): "well"}


@pytest.mark.parametrize(
    ("about", "first", "told"), [("Damp.", True, ["Damp."]), ("Damp.", False, []), ("", True, [])]
)
def test_a_room_is_described_on_the_first_visit_if_its_map_describes_it(stage, about, first, told):
    stage.map(".", details={(0, 0): Detail("Crypt", about=about)})
    stage.hero(Arrived(EAST, first), at=(0, 0))
    DescriptionSystem().process()
    assert stage.told == told
    assert all(message.room == "Crypt" for message in stage.messages)


def test_only_the_visited_rooms_have_a_name_and_a_decor(stage):
    house(stage, "Kitchen", visited=[(2, 0), (1, 0)])
    assert set(the(RoomNames).names) == set(the(RoomNames).decors) == {(1, 0), (2, 0)}
    assert room_name((2, 0)) == "Crypt"
