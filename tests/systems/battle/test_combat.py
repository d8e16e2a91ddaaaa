"""An attack hits if the attacker's dice total more than the defender's."""

import esper
import pytest

from roguelike.components.battle import Attack, Dodged, Fighter, Hit, TurnOrder, TurnSpent, Wound
from roguelike.components.figures import Identity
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


def test_an_offer_names_its_target_and_explains_the_dice(stage):
    hero, orc = stage.hero(attack=2), stage.monster(agility=3)
    esper.add_component(orc, Identity("orc", "orc", "orc", slot=4))
    action = attack_offers(hero)[0].action
    assert (action.label, action.slot) == ("Attack the orc", 4)
    assert action.about == "Your 2 attack dice must total more than its 3 agility dice."


def test_a_wound_names_the_kind_of_monster_that_dealt_it(stage):
    hero = stage.hero(Attack(stage.monster("goblin 2")))
    stage.roll((2,), (1,))
    CombatSystem().process()
    assert get(hero, Wound).source == "the goblin"


def test_attacking_is_refused_only_without_monsters(stage):
    hero = stage.hero()
    assert stage.refusal(CombatSystem(), hero, "attack orc") == "There are no monsters here."
    assert not stage.refusal(CombatSystem(), hero, "rest")
    stage.monster()
    assert not stage.refusal(CombatSystem(), hero, "attack orc")
