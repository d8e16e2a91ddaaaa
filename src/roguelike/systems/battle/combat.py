"""An attack: the attacker's dice against the defender's."""

from functools import lru_cache

from roguelike.components.battle import Attack, Dodged, Fighter, Hit, Monster, TurnSpent, Wound
from roguelike.components.figures import Identity
from roguelike.dice.attack import AttackTerms
from roguelike.dice.rolls import Dice, Roll
from roguelike.messages.base import called
from roguelike.messages.battle import NO_MONSTERS, Attacked
from roguelike.queries.fight_forecast import blows, fight_forecast
from roguelike.queries.roll_terms import attack_terms
from roguelike.view import Action
from roguelike.world import Offer, System, each, exists, get, report, signal, the


class CombatSystem(System):
    """Rolls each attack, and wounds the target of a hit. A tie misses."""

    wakes_on = (Attack,)

    def process(self) -> None:
        dice = the(Dice)
        for defender, (target, fighter, attack) in each(Identity, Fighter, Attack):
            attacker = attack.attacker
            actor, terms = get(attacker, Identity), attack_terms(attacker, defender)
            roll = Roll(actor.name, "attack", dice.d6(terms.dice))
            against = Roll(target.name, fighter.defence, dice.d6(terms.against))
            attacked = Attacked(actor, roll, against, terms.chance, target)
            report(attacked)
            if attacked.succeeded:
                wound = Wound(terms.damage)
                signal(defender, wound)
                signal(attacker, Hit(terms, defender, wound))
            else:
                signal(defender, Dodged(attacker))
            signal(attacker, TurnSpent())

    def refusal(self, actor: int, verb: str, target: str) -> str:
        return NO_MONSTERS if verb == "attack" and not exists(Monster) else ""


def offers(hero: int) -> list[Offer]:
    """An attack on each monster, the best target first."""
    terms, offered = blows(hero), []
    for target in fight_forecast(hero)[1] if len(terms) > 1 else terms:
        who, defence = get(target, Identity), get(target, Fighter).defence
        action = _attack_on(who.name, called(who), defence, terms[target])
        offered.append(Offer(action, Attack(hero), target))
    return offered


@lru_cache(maxsize=1024)
def _attack_on(name: str, title: str, defence: str, terms: AttackTerms) -> Action:
    about = (
        f"Your {terms.dice} attack dice must total more than its {terms.against} {defence} dice."
    )
    return Action.of("attack", name, f"Attack {title}", terms.chance, about)
