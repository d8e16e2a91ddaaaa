"""A barred door stops the insane player for a round, unless it is forced."""

import esper
import pytest

from roguelike.components.exploration import Move
from roguelike.components.haunt import Bar, EndTurn, Insane, TurnBegins
from roguelike.ecs.world import each, has
from roguelike.grid.directions import EAST, WEST
from roguelike.systems.exploration.movement import door_offers
from roguelike.systems.haunt.bars import BarLapseSystem, ForceDoorSystem, bar_door, with_bar_note
from tests.mansion_stage import corridor, guest

NEAR, FAR = Bar(((2, 0), (1, 0)), seat=0), Bar(((3, 0), (4, 0)), seat=1)


@pytest.fixture
def barred(stage):
    """A corridor with two barred doors. One of them is east of room 1."""
    corridor(stage, 5)
    esper.create_entity(NEAR)
    esper.create_entity(FAR)


def bars():
    return [bar for _, bar in each(Bar)]


@pytest.mark.parametrize(("slammed", "verb"), [(False, "bars"), (True, "slams")])
def test_a_bar_holds_the_door_between_two_rooms_for_whoever_set_it(stage, slammed, verb):
    guest()
    bar_door(guest(at=(1, 0)), EAST, slammed)
    assert bars() == [Bar(((1, 0), (2, 0)), seat=1)]
    assert stage.messages[0].text.startswith(f"Basil {verb} the east door.")


def test_a_roll_of_7_on_strength_leaves_the_door_shut_and_ends_the_move(stage, barred):
    hunter = guest(Insane(), Move(EAST), at=(1, 0), strength=9)
    stage.roll(7)
    ForceDoorSystem().process()
    assert (has(hunter, Move), has(hunter, EndTurn), bars()) == (False, True, [NEAR, FAR])
    assert stage.told == [
        "Agatha runs at the barred door, and rolls 7 for strength, needing 8 or more. It holds."
    ]


def test_a_roll_of_8_lets_the_hunter_through_and_breaks_every_bar(stage, barred):
    hunter = guest(Insane(), Move(EAST), at=(1, 0), strength=9)
    stage.roll(8)
    ForceDoorSystem().process()
    assert (has(hunter, Move), has(hunter, EndTurn), bars()) == (True, False, [])
    assert stage.messages[0].went_well


@pytest.mark.parametrize("state", [(Move(EAST),), (Insane(), Move(WEST))])
def test_the_sane_need_no_roll_and_nor_does_the_hunter_at_another_door(stage, barred, state):
    walker = guest(*state, at=(1, 0))
    ForceDoorSystem().process()
    assert (has(walker, Move), stage.messages) == (True, [])


def test_only_the_hunters_step_through_a_bar_shows_a_chance(barred):
    hunter, sane = guest(Insane(), at=(1, 0), strength=9), guest(at=(1, 0))
    west, east = (with_bar_note(hunter, step).action for step in door_offers(hunter))
    assert (east.label, east.chance, west.chance) == ("Go east (barred)", 2 / 10, None)
    assert east.about == (
        "Forcing the door takes 8 or more on strength, from 0 to 9. If it holds, your move ends."
    )
    assert [with_bar_note(sane, step) for step in door_offers(sane)] == door_offers(sane)


def test_a_bar_is_gone_when_the_turn_comes_back_to_whoever_set_it(barred):
    guest(), guest(TurnBegins())
    BarLapseSystem().process()
    assert bars() == [NEAR]
