"""A monster with `Burst` wounds the other monsters, or the hero, when it dies."""

from roguelike.components.battle import Fallen, Wound
from roguelike.components.figures import Identity
from roguelike.components.traits import Burst, Bursting
from roguelike.ecs.world import each, get
from roguelike.systems.traits.burst import BurstSystem, DelayBurstSystem
from tests.dice_stage import hero, monster, signalled

IMP = Identity("imp 2", "imp", "imp")


def test_the_burst_comes_in_the_pass_after_the_death(stage):
    ada, imp = hero(), monster("imp", Burst(hero=3), Fallen())
    monster("puffball", Burst(monsters=6))
    DelayBurstSystem().process()
    assert stage.queued == [(ada, Bursting(get(imp, Identity), Burst(hero=3)))]


def test_a_burst_wounds_every_monster_and_the_hero_each_by_its_own_amount(stage):
    ada = hero(Bursting(IMP, Burst(monsters=6, hero=3)))
    orc, rat = monster("orc"), monster("rat")
    BurstSystem().process()
    assert dict(each(Wound)) == {
        ada: Wound(3, "the imp"),
        orc: Wound(6, "the imp"),
        rat: Wound(6, "the imp"),
    }
    assert stage.told == ["Imp 2 bursts!"]


def test_a_burst_that_hurts_nobody_goes_unsaid(stage):
    hero(Bursting(IMP, Burst(monsters=6)))
    BurstSystem().process()
    assert (signalled(Wound), stage.told) == ([], [])
