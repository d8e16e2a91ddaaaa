"""Treasure that the hero picks up goes into the purse, as one sum."""

from roguelike.components.items import Carried, Treasure
from roguelike.systems.trade.purse import PurseSystem
from tests.dice_stage import explorer, names_with, perk, thing, treasure


def test_each_carried_treasure_is_added_to_the_purse_and_is_gone(stage):
    explorer(treasure=1)
    perk("coins", Treasure(2), Carried(3))
    perk("gemstones", Treasure(14), Carried())
    perk("rope", Carried())
    PurseSystem().process()
    assert (treasure(), names_with(Carried)) == (1 + 2 * 3 + 14, ["rope"])


def test_treasure_that_still_lies_in_the_room_is_not(stage):
    explorer(treasure=1)
    thing("coins", Treasure(2))
    PurseSystem().process()
    assert (treasure(), names_with(Treasure)) == (1, ["coins"])
