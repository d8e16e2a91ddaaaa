"""Placing a die on a monster."""

from functools import lru_cache

from roguelike.changes.blows import change_die
from roguelike.components.battle import Monster, Wound
from roguelike.components.figures import Health, Identity
from roguelike.components.placing import Blows, Hand, Place, Struck
from roguelike.components.relics import Deed
from roguelike.messages.base import called
from roguelike.messages.placing import Smote
from roguelike.prose import listed, quoted, sentence
from roguelike.queries.placing import monster_in, strike_damage
from roguelike.view import Action
from roguelike.world import Offer, System, each, entities_with, get, has, report, signal


class StrikeSystem(System):
    """Wounds a monster by the die's face, as relics and the monster's own rule change it."""

    wakes_on = (Place,)

    def process(self) -> None:
        for hero, (identity, hand, place) in each(Identity, Hand, Place):
            if place.use == "strike":
                monster, face = monster_in(place.slot), hand.dice[place.die].face
                change_die(hand, place.die, state="strike")
                report(Smote(identity, place.die, face, get(monster, Identity)))
                damage = strike_damage(hand, monster)[face]
                signal(monster, Wound(damage))
                signal(monster, Struck(exact=damage == get(monster, Health).now))
                signal(hero, Deed("strike", face, monster))
                get(monster, Blows).strikes += 1

    def refusal(self, actor: int, verb: str, target: str) -> str:
        if verb == "attack" and has(actor, Hand):
            return "Here each die is placed by itself: strike a monster with one."
        name, joint, _ = f" {target}".partition(" with ")
        name = name.strip()
        if verb != "strike" or not (joint and has(actor, Hand)):
            return ""
        monsters = [monster for _, (monster, _) in each(Identity, Monster)]
        for monster in monsters:
            if monster.name == name or (not name and len(monsters) == 1):
                rules = " ".join(dict.fromkeys(other.about for other in monsters))
                return f"{sentence(called(monster))} would take nothing from that. {rules}"
        return f"Say which monster to strike: {listed((quoted(m.name) for m in monsters), 'or')}."


def offers(hand: Hand, dice: dict[int, int]) -> list[Offer]:
    """Every strike that does harm: the highest die first, and for each the weakest monster."""
    weakest = sorted([(get(monster, Health).now, monster) for monster in entities_with(Monster)])
    targets = [(get(monster, Identity), strike_damage(hand, monster)) for _, monster in weakest]
    return [
        _strike(monster.name, monster.kind, monster.slot, die, face, damage[face])
        for face, die in dice.items()
        for monster, damage in targets
        if damage[face]
    ]


@lru_cache(maxsize=16384)
def _strike(name: str, kind: str, slot: int, die: int, face: int, damage: int) -> Offer:
    label = f"Strike {called(Identity(name, kind, ''))} with {face}"
    action = Action.of("strike", f"{name} with {face}", label, about=f"Does {damage} damage.")
    return Offer(action, Place(die, "strike", slot))
