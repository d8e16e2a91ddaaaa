"""An attack: the attacker's dice against the defender's."""

from functools import lru_cache

from roguelike.components.battle import Attack, Dodged, Fighter, Hit, Monster, TurnSpent, Wound
from roguelike.components.figures import Identity
from roguelike.dice.attack import AttackTerms
from roguelike.messages.base import called
from roguelike.messages.battle import NO_MONSTERS, Attacked
from roguelike.queries.fight_forecast import fight_forecast
from roguelike.queries.roll_terms import Pool, attack_terms
from roguelike.view import Action
from roguelike.world import Offer, System, each, get, report, signal


class CombatSystem(System):
    """Rolls each attack, and wounds the target of a hit. A tie misses."""

    wakes_on = (Attack,)

    def process(self) -> None:
        for defender, (target, fighter, attack) in each(Identity, Fighter, Attack):
            attacker = attack.attacker
            actor, terms = get(attacker, Identity), attack_terms(attacker, defender)
            roll = Pool(actor.name, "attack", terms.dice).rolled()
            against = Pool(target.name, fighter.defence, terms.against).rolled()
            attacked = Attacked(actor, roll, against, terms.chance, target)
            report(attacked)
            if attacked.hit:
                wound = Wound(terms.damage)
                signal(defender, wound)
                signal(attacker, Hit(terms, defender, wound))
            else:
                signal(defender, Dodged(attacker))
            signal(attacker, TurnSpent())

    def refusal(self, actor: int, verb: str, target: str) -> str:
        return NO_MONSTERS if verb == "attack" and not each(Monster) else ""


def offers(hero: int) -> list[Offer]:
    """An attack on each monster, the best target first."""
    monsters = each(Monster)
    targets = fight_forecast(hero)[1] if len(monsters) > 1 else [monsters[0][0]]
    offered = []
    for target in targets:
        terms, defence = attack_terms(hero, target), get(target, Fighter).defence
        offered.append(
            Offer(_attack_on(get(target, Identity), defence, terms), Attack(hero), target)
        )
    return offered


@lru_cache(maxsize=1024)
def _attack_on(monster: Identity, defence: str, terms: AttackTerms) -> Action:
    about = (
        f"Your {terms.dice} attack dice must total more than its {terms.against} {defence} dice."
    )
    return Action.of("attack", monster.name, f"Attack {called(monster)}", terms.chance, about)
