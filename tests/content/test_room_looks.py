import pytest

from roguelike.content.room_looks import dungeon_look, look_of
from roguelike.grid.layout import Detail


@pytest.mark.parametrize(
    ("name", "look"),
    [
        ("the Cloister", "cloister"),
        ("Chapel Cellar", "cellar"),
        ("Dining Hall", "dining"),
        ("the GREAT HALL", "hall"),
        ("the Street of Tombs", "crypt"),
        ("the Jailer's Nook", "prison"),
        ("the Farewell", "bare"),
        ("Чулан", "bare"),
        ("the Rose Garden", "garden"),
        ("the Garden Room", "bare"),
        ("", ""),
    ],
)
def test_the_last_telling_word_of_a_name_furnishes_a_room(name, look):
    assert dungeon_look(Detail(name)) == look


def test_the_decor_that_an_author_chose_beats_the_name():
    assert look_of(Detail("the Puppet Store", decor="nursery")) == "nursery"
