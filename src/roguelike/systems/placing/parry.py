"""Placing a die on a blow."""

from functools import lru_cache

from roguelike.changes.blows import change_blow, change_die
from roguelike.components.figures import Health, Identity
from roguelike.components.placing import Blow, Blows, Hand, Place
from roguelike.components.relics import Deed
from roguelike.messages.base import called
from roguelike.messages.placing import Parried
from roguelike.prose import listed
from roguelike.queries.placing import monster_in, parry_reach
from roguelike.view import Action
from roguelike.world import Offer, System, each, entities_with, get, has, report, signal


class ParrySystem(System):
    """Turns aside a whole blow that is within the die's reach."""

    wakes_on = (Place,)

    def process(self) -> None:
        for hero, (identity, hand, place) in each(Identity, Hand, Place):
            if place.use == "parry":
                monster, face = monster_in(place.slot), hand.dice[place.die].face
                blows, attacker = get(monster, Blows), get(monster, Identity)
                blow = blows.blows[place.blow]
                change_die(hand, place.die, state="parry")
                change_blow(blows, place.blow, Blow(blow.face, "parried", blow.great))
                report(Parried(identity, place.die, face, attacker, place.blow, blow.face))
                signal(hero, Deed("parry", face, monster))
                if face == blow.face:
                    signal(hero, Deed("exact parry", face, monster))
                elif face > blow.face:
                    signal(hero, Deed("spare parry", face, monster))

    def refusal(self, actor: int, verb: str, target: str) -> str:
        if verb != "parry" or " with " not in target or not has(actor, Hand):
            return ""
        faces = [b.face for _, blows in each(Blows) for b in blows.blows if b.state == "open"]
        if target.split()[0] in map(str, faces) and " of " not in target:
            return "That die is too low to parry that blow."
        return f"The open blows are {listed(map(str, faces))}." if faces else "No blow is open."


def offers(dice: dict[int, int]) -> list[Offer]:
    """Every parry: the highest die first, and for each the heaviest blow.

    Where two monsters have a like blow, the plain id is that of the one with more health.
    """
    blows, named = [], set()
    for _, monster in sorted(
        [(-get(monster, Health).now, monster) for monster in entities_with(Blows)]
    ):
        who, reach = get(monster, Identity), parry_reach(monster)
        places = {b.face: n for n, b in enumerate(get(monster, Blows).blows) if b.state == "open"}
        for face, place in places.items():
            blows.append((-face, face in named, who.slot, place, who.name, who.kind, reach))
            named.add(face)
    blows.sort()
    return [
        _parry(-minus, is_second, name, kind, slot, place, die, face)
        for face, die in dice.items()
        for minus, is_second, slot, place, name, kind, reach in blows
        if -minus <= reach[face]
    ]


@lru_cache(maxsize=16384)
def _parry(
    damage: int, is_second: bool, name: str, kind: str, slot: int, blow: int, die: int, face: int
) -> Offer:
    target = f"{damage}{f' of {name}' * is_second} with {face}"
    label = f"Parry {called(Identity(name, kind, ''))}'s {damage} with {face}"
    action = Action.of("parry", target, label, about=f"Saves you {damage} health.")
    return Offer(action, Place(die, "parry", slot, blow))
