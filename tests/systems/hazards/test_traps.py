"""A trap fires once, and wounds a hero whose agility roll does not beat its dice."""

import pytest

from roguelike.components.battle import Wound
from roguelike.components.exploration import Arrived, Fixture
from roguelike.components.hazards import Trap
from roguelike.ecs.world import get, maybe
from roguelike.grid.directions import EAST
from roguelike.systems.hazards.traps import TrapSystem


@pytest.mark.parametrize(
    ("agility", "wound"), [((2, 3), None), ((2, 2), Wound(2, "the spike trap"))]
)
def test_a_trap_fires_once_against_an_agility_roll(stage, agility, wound):
    hero = stage.hero(Arrived(EAST, True), agility=2)
    trap = stage.thing("spike trap", Trap(dice=1, damage=2), Fixture())
    stage.roll(agility, (4,))
    TrapSystem().process()
    TrapSystem().process()
    assert maybe(hero, Wound) == wound
    dodged = "You dodge the spike trap: 5 against 4."
    caught = "You are caught by the spike trap: 4 against 4, and a tie is not enough."
    assert stage.told == [caught if wound else dodged]
    assert get(trap, Fixture).note == "sprung"
