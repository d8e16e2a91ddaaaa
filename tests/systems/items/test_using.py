"""Using an item applies each of its effects, and then spends or equips it."""

import esper
import pytest

from roguelike.components.battle import Talent, TurnSpent
from roguelike.components.figures import Health, Stats
from roguelike.components.hazards import Obstacle
from roguelike.components.items import (
    Boost,
    Bypass,
    Healing,
    NeedsStat,
    NeedsTalent,
    Use,
    UsedUp,
    Weapon,
)
from roguelike.ecs.systems import Offer, signal
from roguelike.ecs.world import get, has
from roguelike.systems.items.inventory import damage_of, things_carried
from roguelike.systems.items.using import (
    BoostSystem,
    HealingSystem,
    ItemSystem,
    WeaponSystem,
    item_offers,
)
from roguelike.view import Action


def use(hero, item):
    signal(item, Use(hero))
    for system in HealingSystem(), BoostSystem(), WeaponSystem(), ItemSystem():
        system.process()
    if esper.entity_exists(item):
        esper.remove_component(item, Use)


def test_a_drink_heals_up_to_full_is_used_up_and_takes_the_turn(stage):
    hero, drink = stage.hero(health=(3, 5)), stage.carried("drink", Healing(4), UsedUp())
    use(hero, drink)
    assert get(hero, Health).now == 5
    assert things_carried(hero) == []
    assert has(hero, TurnSpent)


def test_a_potion_lifts_attack_to_what_the_hammer_needs(stage):
    hero = stage.hero(attack=6)
    hammer = stage.carried("hammer", Weapon(2), NeedsStat("attack", 7))
    assert not item_offers(hero)
    use(hero, stage.carried("potion", Boost("attack", 1), UsedUp()))
    assert [offer.action.id for offer in item_offers(hero)] == ["use hammer"]
    use(hero, hammer)
    assert damage_of(hero) == 2


def test_a_worn_item_has_its_effect_once(stage):
    hero = stage.hero(agility=4)
    use(hero, stage.carried("cloak", Boost("agility", 2)))
    assert get(hero, Stats).values["agility"] == 6
    assert not item_offers(hero)


def test_a_talent_opens_the_item_that_needs_it(stage):
    stage.carried("wand", Boost("attack", 2), NeedsTalent("sorcery", "the Sorcerer"))
    assert item_offers(stage.hero(Talent("sorcery")))


@pytest.mark.parametrize(
    ("components", "why"),
    [
        ((Boost("agility", 2), NeedsTalent("sorcery", "the Sorcerer")), "only for the Sorcerer"),
        ((Weapon(2), NeedsStat("agility", 7)), "needs agility 7"),
        ((Healing(4),), "you are unhurt"),
        ((Bypass(),), "no obstacle here"),
        ((Boost("attack", 1),), "attack is at its limit"),
    ],
)
def test_an_item_that_cannot_be_used_is_not_offered_and_says_why(stage, components, why):
    hero = stage.hero(attack=30)
    stage.carried("item", *components)
    assert item_offers(hero) == []
    assert things_carried(hero)[0].note == why


def test_a_lesser_weapon_does_not_replace_a_greater(stage):
    hero = stage.hero(Weapon(3))
    use(hero, stage.carried("dagger", Weapon(2)))
    assert damage_of(hero) == 3


def test_the_player_is_told_each_stat_that_an_item_changed(stage):
    hero = stage.hero(health=(1, 5), attack=2)
    use(hero, stage.carried("relic", Healing(2), Boost("attack", 1), Weapon(2)))
    assert stage.messages[0].changes == (("health", 3), ("attack", 3), ("damage", 2))


def test_a_weapon_that_is_no_better_is_not_said_to_change_anything(stage):
    use(stage.hero(Weapon(2)), stage.carried("dagger", Weapon(2)))
    assert stage.told == ["You use the dagger."]


def test_a_boost_stops_at_30_dice(stage):
    hero = stage.hero(attack=29)
    use(hero, stage.carried("potion", Boost("attack", 3), UsedUp()))
    assert stage.told == ["You use the potion: your attack is now 30."]


def test_only_an_item_with_an_effect_is_offered_and_the_signal_goes_to_it(stage):
    hero = stage.hero(health=(1, 5))
    stage.carried("pebble")
    drink = stage.carried("drink", Healing(1))
    assert item_offers(hero) == [Offer(Action("use", "drink", "Use drink"), Use(hero), on=drink)]


@pytest.mark.parametrize(
    ("words", "reason"),
    [
        ("use", "Nothing can be used now."),
        ("use drink", "You cannot use that: you are unhurt."),
        ("use key", "That works by itself."),
        ("use rope", 'You have no "rope". Your items: drink and key.'),
        ("rest", ""),
    ],
)
def test_a_refusal_says_why_an_item_cannot_be_used(stage, words, reason):
    stage.carried("drink", Healing(1))
    stage.carried("key")
    assert stage.refusal(ItemSystem(), stage.hero(), words) == reason


def test_a_rope_is_offered_at_an_obstacle(stage):
    stage.carried("rope", Bypass())
    stage.thing("chasm", Obstacle("agility", 1, 1))
    assert [offer.action.id for offer in item_offers(stage.hero())] == ["use rope"]
