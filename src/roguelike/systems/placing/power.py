"""Placing a die on the hero's power."""

from functools import lru_cache

from roguelike.changes.blows import change_die
from roguelike.components.figures import Identity
from roguelike.components.placing import Hand, Place, Power
from roguelike.components.relics import Deed, Fires
from roguelike.messages.placing import Fed, wanted_by
from roguelike.queries.placing import power_takes
from roguelike.view import Action
from roguelike.world import Offer, System, each, get, maybe, report, signal


class PowerSystem(System):
    """Feeds the power, and fires it when its pattern is whole."""

    wakes_on = (Place,)

    def process(self) -> None:
        for hero, (hand, place) in each(Hand, Place):
            if place.use == "power":
                for entity, (identity, power) in each(Identity, Power):
                    face = hand.dice[place.die].face
                    change_die(hand, place.die, state="power")
                    report(Fed(get(hero, Identity), place.die, face, identity))
                    hand.fed += (face,)
                    if power.is_met(hand.fed):
                        hand.fed, hand.fired = (), (*hand.fired, identity.kind)
                        signal(entity, Fires(hero, face))
                        signal(hero, Deed("power", face))

    def refusal(self, actor: int, verb: str, target: str) -> str:
        if verb == "power" and (hand := maybe(actor, Hand)):
            for _, (identity, power) in each(Identity, Power):
                if identity.kind in hand.fired:
                    return f"Your {identity.name} has already fired in this round."
                return f"Your {identity.name} wants {wanted_by(power, hand.fed)}."
        return ""


def offers(hand: Hand, dice: dict[int, int]) -> list[Offer]:
    return [
        _feed(identity.name, identity.about, die, face)
        for _, (identity, _) in each(Identity, Power)
        for face, die in dice.items()
        if power_takes(hand, face)
    ]


@lru_cache(maxsize=1024)
def _feed(power: str, about: str, die: int, face: int) -> Offer:
    action = Action.of("power", f"with {face}", f"Feed your {power} with {face}", about=about)
    return Offer(action, Place(die, "power"))
