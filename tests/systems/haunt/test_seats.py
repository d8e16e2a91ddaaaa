"""A seat can pass between a person and the computer."""

from roguelike.components.figures import Player
from roguelike.ecs.world import get
from roguelike.systems.haunt.seats import pass_seat
from tests.mansion_stage import guest


def test_one_seat_passes_to_the_computer_and_back(stage):
    guests = guest(), guest()
    assert pass_seat(1, bot=True).text == "Basil is now played by the computer."
    assert [get(each, Player).bot for each in guests] == [False, True]
    assert pass_seat(1, bot=False).text == "Basil is now played by a person."
    assert [get(each, Player).bot for each in guests] == [False, False]
