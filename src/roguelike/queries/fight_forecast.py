"""Puts the fight in the world to the forecast."""

from roguelike.components.abilities import CriticalHit, ShieldBlock
from roguelike.components.battle import TurnOrder
from roguelike.components.figures import Health
from roguelike.dice.forecast import Foe, Harm, Hero, forecast
from roguelike.queries.roll_terms import attack_terms, damage_of
from roguelike.world import each, get, maybe


def fight_forecast(hero: int) -> tuple[float, list[int]]:
    """The chance to win by attacking to the end, and the monsters with the best target first."""
    own = get(hero, TurnOrder).place
    # Those after the hero in the order attack first, then those before, in the next round.
    places = sorted(
        [(order.place < own, order.place, fighter) for fighter, order in each(TurnOrder)]
    )
    monsters = [fighter for _, _, fighter in places[1:]]
    health, shield = get(hero, Health), maybe(hero, ShieldBlock)
    chance, targets = forecast(
        Hero(health.now, health.full, _critical(hero), bool(shield and shield.raised)),
        tuple([_foe(monster, hero) for monster in monsters]),
    )
    return chance, [monsters[index] for index in targets]


def _foe(monster: int, hero: int) -> Foe:
    health, damage = get(monster, Health), damage_of(hero)
    blows_at_full, blows = -(-health.full // damage), -(-health.now // damage)
    return Foe(attack_terms(hero, monster).chance, _harm(monster, hero), blows_at_full, blows)


def _harm(monster: int, hero: int) -> Harm:
    hit, critical = attack_terms(monster, hero).chance, _critical(monster)
    gap = (0.0,) * (damage_of(monster) - 1)
    plain = (1 - hit, *gap, hit * (1 - critical))
    return (*plain, *gap, hit * critical) if critical else plain


def _critical(fighter: int) -> float:
    ability = maybe(fighter, CriticalHit)
    return ability.percent / 100 if ability else 0.0
