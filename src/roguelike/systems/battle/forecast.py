"""The terms of an attack, and the whole fight as the forecast's solver takes it.

An attack's chance, its roll and the forecast all come from `attack_terms`, so they cannot differ.
"""

from msgspec import structs

from roguelike.components.battle import Ability, Fighter, Monster
from roguelike.components.figures import Health, Stats
from roguelike.dice.forecast import Fight, Foe, Hero, forecast, is_solvable
from roguelike.dice.odds import AttackTerms, harm_of
from roguelike.ecs.world import entities_with, family_of, get
from roguelike.systems.battle.turn_order import fighters_after
from roguelike.systems.items.inventory import damage_of, healing_carried


def attack_terms(attacker: int, defender: int) -> AttackTerms:
    """The one description of an attack, with all that the abilities on both sides do to it."""
    dice = get(attacker, Stats).values["attack"]
    against = get(defender, Stats).values[get(defender, Fighter).defence]
    terms = AttackTerms(dice, against, damage_of(attacker))
    for ability in family_of(attacker, Ability):
        terms = ability.attacking(terms)
    for ability in family_of(defender, Ability):
        terms = ability.defending(terms)
    # So that an ability may simply subtract: armour thicker than the blow does not heal.
    if terms.dice < 0 or terms.against < 0 or terms.damage < 0:
        floored = {term: max(getattr(terms, term), 0) for term in ("dice", "against", "damage")}
        return structs.replace(terms, **floored)
    return terms


def fight_of(hero: int) -> Fight | None:
    """The fight for the solver, or `None` if it is too large or has an unforeseen ability."""
    fighters = fighters_after(hero)
    if not all(ability.foreseen for one in fighters for ability in family_of(one, Ability)):
        return None
    foes, is_shielded = [], False
    for monster in fighters[:-1]:
        takes, deals = attack_terms(hero, monster), attack_terms(monster, hero)
        if takes.blocked:
            return None
        health, is_shielded = get(monster, Health), deals.blocked
        foes.append(Foe(harm_of(takes), harm_of(deals), health.full, health.now))
    health = get(hero, Health)
    if not is_solvable(health.full, foes):
        return None
    return Fight(Hero(health.now, health.full, is_shielded), tuple(foes), healing_carried(hero))


def targets(hero: int) -> list[int]:
    """The monsters with the best target first, or with no forecast the weakest."""
    if len(monsters := entities_with(Monster)) < 2:
        return monsters
    monsters = fighters_after(hero)[:-1]
    if fight := fight_of(hero):
        _, best_first = forecast(fight.hero, fight.foes)
        return [monsters[index] for index in best_first]
    return sorted(monsters, key=lambda monster: get(monster, Health).now)
