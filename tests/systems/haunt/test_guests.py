"""Who is sane, who hunts, and who shares a win."""

import pytest

from roguelike.components.figures import Turn
from roguelike.components.game import Ending
from roguelike.components.haunt import Dead, Ghost, Insane
from roguelike.systems.haunt.guests import (
    companions_of,
    current_guest,
    for_this_table,
    haunt_is_due,
    hunter,
    living_guests,
    sane_guests,
    win_for_the_sane,
)
from tests.mansion_stage import ending, guest, open_house


@pytest.fixture
def table(stage):
    """Agatha and Elsie are sane, Basil is insane, Cleo is dead, and Dmitri is a ghost."""
    return guest(), guest(Insane()), guest(Dead("")), guest(Dead(""), Ghost()), guest(Turn())


def test_the_sane_are_those_who_are_alive_and_not_insane(table):
    agatha, basil, _, _, elsie = table
    assert (sane_guests(), living_guests()) == ([agatha, elsie], [agatha, basil, elsie])
    assert (hunter(), current_guest()) == (basil, elsie)


def test_a_players_companions_are_the_other_sane_players(table):
    assert companions_of(table[0]) == ("Elsie",)


def test_ghosts_share_the_win_of_the_sane_and_the_other_dead_do_not(table):
    win_for_the_sane("dawn")
    assert ending() == Ending("dawn", ("Agatha", "Dmitri", "Elsie"))


def test_a_number_is_chosen_by_how_many_seats_there_are_dead_or_not(table):
    assert for_this_table((20, 30, 40, 50, 60)) == 50


@pytest.mark.parametrize(
    ("events", "state", "due"), [(7, (), False), (8, (), True), (8, (Insane(),), False)]
)
def test_the_haunt_is_due_from_the_eighth_event_until_somebody_is_insane(stage, events, state, due):
    open_house(stage, events=events)
    guest(*state)
    assert haunt_is_due() == due
