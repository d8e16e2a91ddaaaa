"""An attack: the attacker's dice against the defender's."""

from roguelike.components.battle import Attack, Dodged, Fighter, Hit, Monster, TurnSpent, Wound
from roguelike.components.figures import Identity
from roguelike.dice.rolls import Dice, Roll
from roguelike.ecs.messages import Contest, called, definite
from roguelike.ecs.systems import Offer, System, report, signal
from roguelike.ecs.world import each, exists, get, the
from roguelike.systems.battle.forecast import attack_terms, targets
from roguelike.view import Action, Attempt

NO_MONSTERS = "There are no monsters here."
"""Why no action of a battle is possible outside one."""
MONSTERS_FIRST = "The monsters come first."
"""Why an action such as searching is not possible during a battle."""


class Attacked(Contest, frozen=True):
    kind = "attack"
    target: Identity

    @property
    def hit(self) -> bool:
        return self.succeeded

    @property
    def result(self) -> str:
        miss, hit = ("miss", "hit") if self.actor.player else ("misses", "hits")
        return f"{self.it} {hit if self.hit else miss} {called(self.target)}"

    @property
    def went_well(self) -> bool:
        return self.succeeded == self.actor.player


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
            attacked = Attacked(actor, roll, against, target)
            report(attacked)
            if attacked.succeeded:
                wound = Wound(terms.damage, definite(actor.base_name, actor.kind))
                signal(defender, wound)
                signal(attacker, Hit(terms, defender, wound))
            else:
                signal(defender, Dodged(attacker))
            signal(attacker, TurnSpent())

    def refusal(self, actor: int, attempt: Attempt) -> str:
        return NO_MONSTERS if attempt.verb == "attack" and not exists(Monster) else ""


def attack_offers(hero: int) -> list[Offer]:
    """An attack on each monster, the best target first."""
    return [Offer(_attack_on(hero, monster), Attack(hero), monster) for monster in targets(hero)]


def _attack_on(hero: int, monster: int) -> Action:
    who, defence = get(monster, Identity), get(monster, Fighter).defence
    terms = attack_terms(hero, monster)
    about = (
        f"Your {terms.dice} attack dice must total more than its {terms.against} {defence} dice."
    )
    return Action("attack", who.name, f"Attack {called(who)}", terms.chance, about, slot=who.slot)
