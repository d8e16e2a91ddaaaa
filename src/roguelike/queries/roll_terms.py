"""The terms of the rolls that several systems share.

An action's chance and its roll both come from here, so the two cannot drift apart.
"""

from msgspec import Struct, structs

from roguelike.components.abilities import Ability
from roguelike.components.battle import Blinded, Fighter
from roguelike.components.figures import Identity, Stats
from roguelike.components.items import Weapon
from roguelike.dice.attack import AttackTerms
from roguelike.dice.odds import chance_to_beat
from roguelike.dice.rolls import Dice, Roll
from roguelike.world import each, exists, family_of, get, maybe, the

BEST_ESCAPE = 95
"""However agile a hero grows, fleeing stays a gamble."""


class Pool(Struct, frozen=True):
    """Someone's dice for one roll."""

    who: str
    stat: str
    dice: int

    def rolled(self) -> Roll:
        return Roll(self.who, self.stat, the(Dice).d6(self.dice))


class ContestTerms(Struct, frozen=True):
    """A contest, which `own` wins with the greater total."""

    own: Pool
    against: Pool

    @property
    def chance(self) -> float:
        return chance_to_beat(self.own.dice, self.against.dice)

    def rolled(self) -> tuple[Roll, Roll, float]:
        """Both rolls and the chance, as a `Contest` message takes them."""
        return self.own.rolled(), self.against.rolled(), self.chance


def pool(entity: int, stat: str) -> Pool:
    return Pool(get(entity, Identity).name, stat, get(entity, Stats).values[stat])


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


def damage_of(attacker: int) -> int:
    weapon = maybe(attacker, Weapon)
    return weapon.damage if weapon else 1


def flee_percent(hero: int) -> int:
    if exists(Blinded):
        return each(Blinded)[0][1].escape
    return min(10 * get(hero, Stats).values["agility"], BEST_ESCAPE)
