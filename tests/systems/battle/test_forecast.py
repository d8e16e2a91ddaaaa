"""How the world reaches the forecast. Everyone rolls one die, so each chance is a short sum."""

from dataclasses import dataclass

import pytest
from msgspec import structs

from roguelike.components.battle import (
    Ability,
    Attack,
    CriticalHit,
    Fighter,
    Monster,
    ShieldBlock,
    TurnOrder,
)
from roguelike.components.items import Boost, Healing, InUse, NeedsStat, UsedUp, Weapon
from roguelike.dice.forecast import chance_with_healing, forecast
from roguelike.ecs.systems import signal
from roguelike.ecs.world import each, the_hero
from roguelike.systems.battle.combat import CombatSystem
from roguelike.systems.battle.forecast import attack_terms, fight_of, targets
from roguelike.text.prose import percent

HIT = 15 / 36
MISS = 1 - HIT
DECISIVE = 1 - MISS**2
"""The chance that someone is hit in a round."""
FIRST_BLOOD = HIT / DECISIVE
"""The chance that the hero, who starts, hits first."""
TWO_HITS_FIRST = HIT * MISS * FIRST_BLOOD / DECISIVE


def chance_to_win(hero):
    fight = fight_of(hero)
    return fight and forecast(fight.hero, fight.foes).chance


def duel(stage, hero=(), orc=(), health=1, orc_health=1):
    knight = stage.hero(TurnOrder(0), *hero, health=(health, 5))
    stage.monster("orc", TurnOrder(1), *orc, health=(orc_health, 5))
    return chance_to_win(knight)


def test_a_duel_to_first_blood_is_a_geometric_series(stage):
    assert duel(stage) == pytest.approx(FIRST_BLOOD)


@pytest.mark.parametrize(
    ("raised", "chance"), [(True, HIT + MISS * FIRST_BLOOD), (False, FIRST_BLOOD)]
)
def test_a_shield_counts_only_while_it_is_raised(stage, raised, chance):
    assert duel(stage, hero=[ShieldBlock(raised)]) == pytest.approx(chance)


def test_a_monsters_critical_hits_count(stage):
    # With 2 health, the hero lives through three hits in four, and then fights on with 1.
    chance = (HIT + MISS * HIT * 0.75 * FIRST_BLOOD) / DECISIVE
    assert duel(stage, orc=[CriticalHit(25)], health=2) == pytest.approx(chance)


def test_the_heros_critical_hits_count(stage):
    chance = HIT * (0.25 + 0.75 * MISS * FIRST_BLOOD) / DECISIVE
    assert duel(stage, hero=[CriticalHit(25)], orc_health=2) == pytest.approx(chance)


@pytest.mark.parametrize(
    ("health", "chance"),
    [(1, FIRST_BLOOD), (2, FIRST_BLOOD), (3, TWO_HITS_FIRST), (4, TWO_HITS_FIRST)],
)
def test_with_a_weapon_the_last_point_of_health_still_takes_a_whole_blow(stage, health, chance):
    assert duel(stage, hero=[Weapon(2)], orc_health=health) == pytest.approx(chance)


def test_a_monsters_weapon_counts(stage):
    assert duel(stage, orc=[Weapon(2)], health=2) == pytest.approx(FIRST_BLOOD)


def test_each_side_attacks_with_its_own_dice_against_the_others_defence(stage):
    hero = stage.hero(TurnOrder(0), health=(1, 1), attack=2)
    stage.monster("orc", TurnOrder(1), health=(1, 1))
    hit = 181 / 216  # Two dice top one.
    assert chance_to_win(hero) == pytest.approx(hit / (1 - (1 - hit) * MISS))


@pytest.mark.parametrize(("place", "survives"), [(2, True), (0, False)])
def test_the_shield_meets_whoever_follows_the_hero(stage, place, survives):
    # The hero always hits, as does the troll. A slug that attacks first wastes the shield.
    hero = stage.hero(TurnOrder(1), ShieldBlock(), health=(1, 1), attack=30, agility=7)
    stage.monster("troll", TurnOrder(place), health=(2, 2), attack=30, agility=1)
    stage.monster("slug", TurnOrder(3), health=(1, 1))
    assert chance_to_win(hero) == pytest.approx(float(survives), abs=1e-6)


@dataclass
class Curse(Ability):
    pass


@dataclass
class Armour(Ability):
    foreseen = True

    def defending(self, terms):
        return structs.replace(terms, against=terms.against + 1)


@dataclass
class Weakness(Ability):
    foreseen = True
    term: str

    def attacking(self, terms):
        return structs.replace(terms, **{self.term: getattr(terms, self.term) - 3})


@pytest.mark.parametrize("term", ["dice", "against", "damage"])
def test_no_ability_takes_dice_or_damage_below_zero(stage, term):
    chance = duel(stage, orc=[Weakness(term)])
    assert getattr(attack_terms(each(Monster)[0][0], the_hero()), term) == 0
    assert chance == pytest.approx(HIT if term == "against" else 1)


@pytest.mark.parametrize("side", ["hero", "orc"])
def test_an_ability_that_is_not_foreseen_leaves_no_forecast(stage, side):
    assert duel(stage, **{side: [Curse()]}) is None


def test_a_shielded_monster_is_beyond_the_solver(stage):
    assert duel(stage, orc=[ShieldBlock()]) is None


def test_with_no_forecast_the_weakest_monster_is_the_first_target(stage):
    hero = stage.hero(TurnOrder(0), Curse())
    troll = stage.monster("troll", TurnOrder(1), health=(2, 2))
    orc = stage.monster("orc", TurnOrder(2), health=(1, 3))
    assert (fight_of(hero), targets(hero)) == (None, [orc, troll])


def test_an_ability_that_changes_the_terms_changes_the_forecast_and_the_roll_alike(stage):
    miss = 1 - 20 / 216  # One die does not top two.
    assert duel(stage, hero=[Armour()]) == pytest.approx(HIT / (1 - MISS * miss))
    signal(the_hero(), Attack(each(Monster)[0][0]))
    stage.roll((3,), (1, 1))
    CombatSystem().process()
    assert stage.messages[0].against.faces == (1, 1)


def test_two_drinks_turn_the_sorcerers_fight_with_the_dragon(stage):
    keeps = Fighter("agility", "defence")
    hero = stage.hero(TurnOrder(0), keeps, health=(8, 8), attack=10, defence=5)
    dragon = CriticalHit(25), keeps, TurnOrder(1)
    stage.monster("dragon", *dragon, health=(10, 10), attack=8, defence=6)
    stage.carried("health drink", Healing(4), UsedUp(), count=2)
    assert percent(chance_to_win(hero)) == "1%"
    assert percent(chance_with_healing(fight_of(hero))) == "89%"


@pytest.mark.parametrize(
    ("item", "stock"),
    [
        ((Healing(3), UsedUp()), ((3, 2),)),
        ((Healing(3),), ((3, 1),)),
        ((Healing(3), InUse()), ()),
        ((Healing(3), UsedUp(), NeedsStat("attack", 9)), ()),
        ((Healing(3), UsedUp(), Boost("attack", 1)), None),
    ],
)
def test_only_healing_that_the_hero_can_use_is_counted_and_no_more_than_healing(stage, item, stock):
    duel(stage, health=5)
    stage.carried("flask", *item, count=2)
    assert fight_of(the_hero()).stock == stock
