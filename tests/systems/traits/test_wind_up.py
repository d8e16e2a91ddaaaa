"""A monster with `WindUp` announces great blows a round ahead, and enough damage cancels them."""

import pytest

from roguelike.components.dice_battle import Blow, Blows, RoundBegins
from roguelike.components.traits import Winding, WindUp
from roguelike.ecs.world import get, has
from roguelike.systems.traits.wind_up import StaggerSystem, WindUpSystem
from tests.dice_stage import hero, monster, open_blows


@pytest.mark.parametrize(("round", "announces"), [(1, False), (2, True), (3, False), (5, True)])
def test_it_announces_in_the_round_before_each_third(stage, round, announces):
    hero(RoundBegins(), round=round)
    troll = monster("troll", WindUp(every=3, blows=(7,), stagger=4))
    WindUpSystem().process()
    assert has(troll, Winding) == announces


def test_the_announcement_names_the_blows_and_the_damage_that_cancels_them(stage):
    hero(RoundBegins())
    troll = monster("troll", WindUp(every=2, blows=(7, 5), stagger=4), health=(9, 10))
    WindUpSystem().process()
    assert get(troll, Winding) == Winding((7, 5), until=9 - 4)
    assert stage.told == [
        "The troll winds up: 7 and 5 more in the next round, unless it takes 4 damage in this one."
    ]


def test_the_announced_blows_join_those_of_the_next_round(stage):
    hero(RoundBegins(), round=2)
    troll = monster("troll", Winding((7,), until=0), blows=[1])
    WindUpSystem().process()
    assert get(troll, Blows).blows == (Blow(1), Blow(7, great=True))
    assert (has(troll, Winding), stage.told) == (False, ["The troll lets fly!"])


def test_blows_that_were_announced_before_the_hero_fled_are_forgotten(stage):
    hero(RoundBegins(), round=1)
    troll = monster("troll", Winding((7,), until=0))
    WindUpSystem().process()
    assert (open_blows(troll), has(troll, Winding)) == ([], False)


@pytest.mark.parametrize(("health", "staggers"), [(6, False), (5, True), (1, True), (0, False)])
def test_it_staggers_once_it_has_taken_enough_and_still_lives(stage, health, staggers):
    troll = monster("troll", Winding((7,), until=5), health=(health, 10))
    StaggerSystem().process()
    assert has(troll, Winding) != staggers
    assert stage.told == ["The troll staggers, and its great blow is lost."] * staggers
