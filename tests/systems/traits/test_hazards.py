"""A hazard has set blows, leaves after its round, and yields treasure if it is wrecked first."""

import pytest

from roguelike.components.battle import Fallen, Monster
from roguelike.components.dice_battle import Hazard, MonsterLeft, RoundBegins
from roguelike.components.traits import Bounty, Fleeting, SetBlows
from roguelike.ecs.world import has
from roguelike.systems.traits.hazards import (
    BountySystem,
    FleetingSystem,
    SetBlowsSystem,
    WreckSystem,
)
from tests.dice_stage import hero, monster, names_with, open_blows, treasure


def test_set_blows_are_added_to_any_that_were_rolled(stage):
    trap = monster("trap", SetBlows((5, 4)), blows=[1])
    SetBlowsSystem().process()
    assert open_blows(trap) == [1, 5, 4]


@pytest.mark.parametrize(("played", "left"), [(1, ["moth"]), (2, []), (3, [])])
def test_a_fleeting_monster_leaves_once_its_rounds_have_been_played(stage, played, left):
    ada = hero(RoundBegins(), round=played)
    monster("moth", Fleeting(rounds=2))
    FleetingSystem().process()
    assert (names_with(Monster), has(ada, MonsterLeft)) == (left, not left)


def test_a_monster_gets_away_but_a_hazard_is_passed(stage):
    hero(RoundBegins())
    monster("moth", Fleeting(rounds=1))
    monster("trap", Fleeting(rounds=1), Hazard())
    FleetingSystem().process()
    assert stage.told == ["The moth gets away.", "The trap is behind you."]


def test_a_bounty_is_paid_when_its_monster_falls(stage):
    hero(treasure=5)
    monster("moth", Bounty(20), Fallen())
    monster("trap", Bounty(10))
    BountySystem().process()
    assert (treasure(), stage.told) == (25, ["The moth yields 20 treasure."])


def test_a_wrecked_hazard_is_made_safe_and_the_others_are_numbered_again(stage):
    monster("trap", Hazard(), Fallen())
    monster("trap 2", Hazard())
    monster("orc", Fallen())
    WreckSystem().process()
    assert (names_with(Monster), stage.told) == (["trap", "orc"], ["The trap is made safe."])
