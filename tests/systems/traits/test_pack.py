"""`Pack` makes a monster's blows heavier in company, and `Rally` those of the others."""

from roguelike.components.traits import Pack, Rally
from roguelike.systems.traits.pack import PackSystem
from tests.dice_stage import monster, open_blows


def test_a_pack_hunter_gains_for_each_other_monster(stage):
    kobold, orc = monster("kobold", Pack(more=3), blows=[1, 2]), monster("orc", blows=[1])
    monster("rat")
    PackSystem().process()
    assert (open_blows(kobold), open_blows(orc)) == ([1 + 2 * 3, 2 + 2 * 3], [1])
    assert stage.told == ["The kobold is bolder in company: 6 more on each blow."]


def test_alone_it_gains_nothing(stage):
    kobold = monster("kobold", Pack(more=3), blows=[1])
    PackSystem().process()
    assert (open_blows(kobold), stage.told) == ([1], [])


def test_a_rally_adds_to_the_blows_of_every_other_monster_on_top_of_its_pack(stage):
    leader = monster("leader", Rally(more=2), blows=[1])
    kobold = monster("kobold", Pack(more=1), blows=[1])
    PackSystem().process()
    assert (open_blows(leader), open_blows(kobold)) == ([1], [1 + 2 + 1])
