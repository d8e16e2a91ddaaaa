import pytest

from roguelike.components.battle import Attack, Dodged, Fighter, Hit, TurnOrder, TurnSpent, Wound
from roguelike.components.items import Weapon
from roguelike.ecs.world import get, has, maybe
from roguelike.systems.battle.combat import CombatSystem, attack_offers


@pytest.mark.parametrize(("dodge", "hit"), [((6,), False), ((5,), False), ((4,), True)])
def test_an_attack_hits_only_with_the_greater_total(stage, dodge, hit):
    hero = stage.hero(attack=2)
    orc = stage.monster("orc", Attack(hero))
    stage.roll((2, 3), dodge)
    CombatSystem().process()
    assert maybe(orc, Wound) == (Wound(1, "Ada") if hit else None)
    assert maybe(orc, Dodged) == (None if hit else Dodged(hero))
    assert has(hero, Hit) == hit
    assert has(hero, TurnSpent)
    assert [roll.faces for roll in stage.messages[0].dice] == [(2, 3), dodge]


def test_a_monster_attacks_the_stat_that_the_hero_defends_with(stage):
    stage.hero(Fighter("agility", "defence"), Attack(stage.monster()), defence=3)
    stage.roll((4,), (1, 1, 1))
    CombatSystem().process()
    assert stage.messages[0].text == "The orc hits you: 4 against 3."


def test_a_weapon_sets_the_damage(stage):
    orc = stage.monster("orc", Attack(stage.hero(Weapon(2))))
    stage.roll((2,), (1,))
    CombatSystem().process()
    assert get(orc, Wound).amount == 2


def test_the_best_target_is_offered_first(stage):
    hero = stage.hero(TurnOrder(0), attack=4, agility=3)
    stage.monster("slug", TurnOrder(1), attack=1)
    stage.monster("viper", TurnOrder(2), attack=6, health=(1, 1))
    assert [offer.action.id for offer in attack_offers(hero)] == ["attack viper", "attack slug"]


def test_an_attack_is_offered_with_its_chance_and_falls_on_its_target(stage):
    hero, orc = stage.hero(attack=2), stage.monster()
    (offer,) = attack_offers(hero)
    # Two dice top one in 181 of their 216 ways.
    assert (offer.action.chance, offer.signal, offer.on) == (181 / 216, Attack(hero), orc)
