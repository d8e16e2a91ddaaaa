"""Puts the fight in the world to the forecast."""

from collections import Counter

import esper

from roguelike.components.figures import Health
from roguelike.components.items import Carried, Effect, Healing, UsedUp
from roguelike.dice.attack import harm_of
from roguelike.dice.forecast import Fight, Foe, Hero, Stock, forecast
from roguelike.queries.inventory import why_unfit
from roguelike.queries.roll_terms import abilities_of, attack_terms
from roguelike.queries.turn_order import following
from roguelike.world import each, get, has


def fight_of(hero: int) -> Fight | None:
    """The fight as the solver takes it, or `None` where an ability is beyond the solver."""
    fighters = following(hero)
    monsters = fighters[:-1]
    blows = [attack_terms(hero, monster) for monster in monsters]
    if any(blow.blocked for blow in blows) or not all(map(_is_foreseen, fighters)):
        return None
    threats = [attack_terms(monster, hero) for monster in monsters]
    foes = []
    for monster, blow, threat in zip(monsters, blows, threats, strict=True):
        health = get(monster, Health)
        foes.append(Foe(harm_of(blow), harm_of(threat), health.full, health.now))
    health = get(hero, Health)
    return Fight(Hero(health.now, health.full, threats[0].blocked), tuple(foes), _stock(hero))


def fight_forecast(hero: int) -> tuple[float | None, list[int]]:
    """The chance to win by attacking to the end, and the monsters with the best target first.

    Where an ability is beyond the solver there is no chance, and the weakest monster is first.
    """
    fight, monsters = fight_of(hero), following(hero)[:-1]
    if fight is None:
        return None, sorted(monsters, key=lambda monster: get(monster, Health).now)
    chance, targets = forecast(fight.hero, fight.foes)
    return chance, [monsters[index] for index in targets]


def _stock(hero: int) -> Stock | None:
    counts: Counter[int] = Counter()
    for item, (healing, held) in each(Healing, Carried):
        if not why_unfit(item, hero):
            parts: tuple[object, ...] = esper.components_for_entity(item)
            if sum(isinstance(part, Effect) for part in parts) > 1:
                return None
            counts[healing.amount] += held.count if has(item, UsedUp) else 1
    return tuple(sorted(counts.items()))


def _is_foreseen(fighter: int) -> bool:
    return all(ability.foreseen for ability in abilities_of(fighter))
