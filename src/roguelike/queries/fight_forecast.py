"""Puts the fight in the world to the forecast."""

from roguelike.components.figures import Health
from roguelike.dice.attack import harm_of
from roguelike.dice.forecast import Foe, Hero, forecast
from roguelike.queries.roll_terms import abilities_of, attack_terms
from roguelike.queries.turn_order import following
from roguelike.world import get


def fight_forecast(hero: int) -> tuple[float | None, list[int]]:
    """The chance to win by attacking to the end, and the monsters with the best target first.

    Where an ability is beyond the solver there is no chance, and the weakest monster is first.
    """
    fighters = following(hero)
    monsters = fighters[:-1]
    blows = [attack_terms(hero, monster) for monster in monsters]
    if any(blow.blocked for blow in blows) or not all(map(_is_foreseen, fighters)):
        return None, sorted(monsters, key=lambda monster: get(monster, Health).now)
    threats = [attack_terms(monster, hero) for monster in monsters]
    foes = []
    for monster, blow, threat in zip(monsters, blows, threats, strict=True):
        health = get(monster, Health)
        foes.append(Foe(harm_of(blow), harm_of(threat), health.full, health.now))
    health = get(hero, Health)
    chance, targets = forecast(Hero(health.now, health.full, threats[0].blocked), tuple(foes))
    return chance, [monsters[index] for index in targets]


def _is_foreseen(fighter: int) -> bool:
    return all(ability.foreseen for ability in abilities_of(fighter))
