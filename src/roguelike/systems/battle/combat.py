"""An attack: the attacker's dice against the defender's."""

from functools import lru_cache

from roguelike.components.battle import Attack, Monster, TurnSpent, Wound
from roguelike.components.figures import Identity
from roguelike.messages.base import called
from roguelike.messages.battle import Attacked
from roguelike.queries.fight_forecast import fight_forecast
from roguelike.queries.roll_terms import Terms, attack_terms, damage_of
from roguelike.view import Action
from roguelike.world import Offer, System, each, get, report, signal


class CombatSystem(System):
    """Rolls each attack, and wounds the target of a hit. A tie misses."""

    wakes_on = (Attack,)

    def process(self) -> None:
        for attacker, attack in each(Attack):
            rolls = attack_terms(attacker, attack.target).rolled()
            attacked = Attacked(get(attacker, Identity), *rolls, get(attack.target, Identity))
            report(attacked)
            if attacked.hit:
                signal(attack.target, Wound(damage_of(attacker), attacker))
            signal(attacker, TurnSpent())


def offers(hero: int) -> list[Offer]:
    """An attack on each monster, the best target first."""
    monsters = each(Monster)
    targets = fight_forecast(hero)[1] if len(monsters) > 1 else [monsters[0][0]]
    return [
        (_attack_on(get(target, Identity), attack_terms(hero, target)), Attack(target))
        for target in targets
    ]


@lru_cache(maxsize=1024)
def _attack_on(monster: Identity, terms: Terms) -> Action:
    about = (
        f"Your {terms.own.dice} attack dice must total more than "
        f"its {terms.against.dice} {terms.against.stat} dice."
    )
    return Action(f"attack {monster.name}", f"Attack {called(monster)}", terms.chance, about)
