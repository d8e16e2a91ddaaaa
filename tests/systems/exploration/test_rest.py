"""A rest heals unless it is ambushed, and each one is riskier than the last."""

import pytest
from msgspec import structs

from roguelike.components.battle import Ambushed, Ambusher, Monster, TurnSpent
from roguelike.components.exploration import Rest, RestChance, ShutIn
from roguelike.components.figures import Health, Identity
from roguelike.content.entries import named
from roguelike.content.rules import RestRules
from roguelike.ecs.world import add_to_game, each, get, has, the
from roguelike.modes.keep.table import keep_rules
from roguelike.systems.exploration.rest import RestSystem, rest_offers


@pytest.fixture
def hero(stage):
    pack = [named(keep_rules().monsters, name) for name in ("goblin", "skeleton", "goblin")]
    add_to_game(RestRules(heals=3, each_next=80, beside_monsters=30, ambushes=[pack]))
    return stage.hero(Rest(), RestChance(90), health=(1, 5))


def chance(hero):
    return rest_offers(hero)[0].action.chance


def test_an_undisturbed_rest_heals_up_to_full_health(stage, hero):
    healths = []
    for face in (90, 72):
        stage.roll(face)
        RestSystem().process()
        healths.append(get(hero, Health).now)
    assert healths == [4, 5]
    assert rest_offers(hero) == []


def test_an_ambush_gives_no_health_and_brings_its_whole_pack(stage, hero):
    stage.roll(91, 0)
    RestSystem().process()
    assert get(hero, Health).now == 1
    assert has(hero, Ambushed)
    assert [get(monster, Identity).name for monster, _ in each(Ambusher)] == [
        "goblin",
        "skeleton",
        "goblin 2",
    ]


def test_beside_monsters_the_risk_is_far_higher_and_they_are_the_ones_who_strike(stage, hero):
    stage.monster()
    get(hero, RestChance).undisturbed = 93
    assert chance(hero) == 0.27, "30% of it, rounded down"
    stage.roll(28)
    RestSystem().process()
    assert has(hero, TurnSpent)
    assert len(each(Monster)) == 1


def test_the_risk_rises_with_each_rest_until_resting_never_works(stage, hero):
    chances = [chance(hero)]
    while chances[-1]:
        stage.roll(1)
        RestSystem().process()
        get(hero, Health).now = 1
        chances.append(chance(hero))
        assert chances[-1] < chances[-2]
    assert chances[:3] == [0.9, 0.72, 0.57]


def test_a_rest_is_told_with_what_it_healed_or_with_the_ambush(stage, hero):
    stage.roll(90, 73, 0)
    RestSystem().process()
    RestSystem().process()
    assert stage.told == [
        "You rest undisturbed and regain 3 health: rolled 90, needing 90 or less.",
        "Your rest is cut short, and heals nothing: rolled 73, needing 72 or less.",
        "Ambush! You are caught off guard.",
    ]


def test_the_offer_says_how_much_it_would_heal(hero):
    get(hero, Health).now = 3
    (offer,) = rest_offers(hero)
    assert (offer.action.id, offer.signal) == ("rest", Rest())
    assert offer.action.about.startswith("Heals 2 unless you are ambushed.")


def test_a_floor_may_allow_no_rest_below_some_chance(stage, hero):
    add_to_game(structs.replace(the(RestRules), least=90))
    about = rest_offers(hero)[0].action.about
    assert about.startswith("Heals 3") and "Below 90%" in about
    get(hero, RestChance).undisturbed = 89
    assert rest_offers(hero) == []
    assert stage.refusal(RestSystem(), hero, "rest").startswith("There is no more rest")


def test_nobody_rests_in_a_room_that_has_shut_them_in(stage, hero):
    stage.thing("stair", ShutIn())
    assert rest_offers(hero) == []
    assert stage.refusal(RestSystem(), hero, "rest").startswith("This is no place to rest.")
    stage.monster()
    assert stage.refusal(RestSystem(), hero, "rest") == "The monsters come first."


def test_an_unhurt_hero_needs_no_rest(stage, hero):
    get(hero, Health).now = 5
    assert stage.refusal(RestSystem(), hero, "rest").startswith("You are unhurt")
    assert not stage.refusal(RestSystem(), hero, "search")
