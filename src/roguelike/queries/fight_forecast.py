"""Puts the fight in the world to the forecast."""

from roguelike.components.abilities import Ability
from roguelike.components.battle import Monster
from roguelike.components.figures import Health
from roguelike.dice.attack import AttackTerms, harm_of
from roguelike.dice.forecast import Fight, Foe, Hero, forecast
from roguelike.queries.inventory import pack_of
from roguelike.queries.keeping import once_a_choice
from roguelike.queries.roll_terms import attack_terms
from roguelike.queries.turn_order import following
from roguelike.world import entities_with, family_of, get


@once_a_choice
def blows(hero: int) -> dict[int, AttackTerms]:
    """The hero's attack on each monster, oldest first."""
    return {monster: attack_terms(hero, monster) for monster in entities_with(Monster)}


@once_a_choice
def threats(hero: int) -> dict[int, AttackTerms]:
    """Each monster's attack on the hero, oldest first."""
    return {monster: attack_terms(monster, hero) for monster in entities_with(Monster)}


@once_a_choice
def fight_of(hero: int) -> Fight | None:
    """The fight as the solver takes it, or `None` where an ability is beyond the solver."""
    fighters, takes, deals, foes = following(hero), blows(hero), threats(hero), []
    for fighter in fighters:
        for ability in family_of(fighter, Ability):
            if not ability.foreseen:
                return None
    for monster in fighters[:-1]:
        if takes[monster].blocked:
            return None
        health = get(monster, Health)
        foes.append(Foe(harm_of(takes[monster]), harm_of(deals[monster]), health.full, health.now))
    health, shielded = get(hero, Health), deals[fighters[0]].blocked
    return Fight(Hero(health.now, health.full, shielded), tuple(foes), pack_of(hero).healing)


def fight_forecast(hero: int) -> tuple[float | None, list[int]]:
    """The chance to win by attacking to the end, and the monsters with the best target first.

    Where an ability is beyond the solver there is no chance, and the weakest monster is first.
    """
    fight, monsters = fight_of(hero), following(hero)[:-1]
    if fight is None:
        return None, sorted(monsters, key=lambda monster: get(monster, Health).now)
    chance, targets = forecast(fight.hero, fight.foes)
    return chance, [monsters[index] for index in targets]
