"""A monster with `Cutpurse` steals treasure for each point of damage that it does."""

import pytest

from roguelike.components.dice_battle import Landed
from roguelike.components.traits import Cutpurse
from roguelike.systems.traits.cutpurse import CutpurseSystem
from tests.dice_stage import hero, monster, treasure


@pytest.mark.parametrize(("carried", "stolen"), [(10, 2 * 3), (4, 4)])
def test_it_steals_for_the_damage_that_lands_while_there_is_treasure(stage, carried, stolen):
    hero(treasure=carried)
    monster("goblin", Cutpurse(treasure=2), Landed(3))
    CutpurseSystem().process()
    assert treasure() == carried - stolen
    assert stage.told == [f"The goblin snatches {stolen} of your treasure."]


def test_an_empty_purse_goes_unsaid(stage):
    hero(treasure=0)
    monster("goblin", Cutpurse(treasure=2), Landed(3))
    CutpurseSystem().process()
    assert stage.told == []
