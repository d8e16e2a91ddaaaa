"""Effects that weaken or stop the monsters' open blows."""

import pytest

from roguelike.components.dice_battle import Blow
from roguelike.components.relics import Block, Sweep, WeakenBlows
from roguelike.systems.relics.blows import BlockSystem, SweepSystem, WeakenBlowsSystem
from tests.dice_stage import fired_relic, hero, monster, open_blows


@pytest.mark.parametrize(
    ("less", "after", "told"),
    [(2, [3, 1], "takes 2 off"), (1, [4, 1, 2], "takes 1 off"), (-1, [6, 3, 4], "adds 1 to")],
)
def test_weakening_changes_every_open_blow(stage, less, after, told):
    hero()
    orc, rat = monster("orc", blows=[5, 2]), monster("rat", blows=[3])
    fired_relic(WeakenBlows(less))
    WeakenBlowsSystem().process()
    assert open_blows(orc) + open_blows(rat) == after
    assert stage.told == [f"Your charm {told} every blow."]


@pytest.mark.parametrize(
    ("less", "after", "told"),
    [(4, [2, 1], "takes 4 off"), (5, [2], "stops"), (-2, [2, 7], "adds 2 to")],
)
def test_a_block_changes_only_the_heaviest_open_blow(stage, less, after, told):
    hero()
    orc = monster("orc", blows=[2, Blow(6, "parried"), 5])
    fired_relic(Block(less))
    BlockSystem().process()
    assert (open_blows(orc), stage.told) == (after, [f"Your charm {told} the orc's 5."])


def test_of_two_like_blows_a_block_takes_that_of_the_monster_with_more_health(stage):
    hero()
    orc, rat = monster("orc", blows=[5]), monster("rat", blows=[5], health=(2, 10))
    fired_relic(Block(less=1))
    BlockSystem().process()
    assert (open_blows(orc), open_blows(rat)) == ([4], [5])


def test_a_sweep_stops_every_light_blow(stage):
    hero()
    orc, rat = monster("orc", blows=[3, 2]), monster("rat", blows=[1])
    fired_relic(Sweep(most=2))
    SweepSystem().process()
    assert (open_blows(orc), open_blows(rat)) == ([3], [])
    assert stage.told == ["Your charm stops every blow of 2 or less."]


@pytest.mark.parametrize("system", [WeakenBlowsSystem, BlockSystem, SweepSystem])
def test_with_no_open_blow_they_go_unsaid(stage, system):
    hero()
    monster("orc", blows=[Blow(1, "parried")])
    fired_relic(WeakenBlows(1), Block(1), Sweep(1))
    system().process()
    assert stage.told == []
