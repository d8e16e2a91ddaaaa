"""The end of a round."""

from functools import cache

from roguelike.components.battle import Flee, TurnSpent, Wound
from roguelike.components.figures import Health, Identity
from roguelike.components.placing import Blows, EndRound, Hand, Landed, Relentless, RoundBegins
from roguelike.components.relics import Deed
from roguelike.messages.base import called
from roguelike.messages.placing import BlowsLanded, Unscathed
from roguelike.queries.placing import incoming
from roguelike.view import Action
from roguelike.world import Offer, System, each, get, maybe, report, signal, signal_next


class LandingSystem(System):
    """Lands the open blows when the hero ends the round, or fails to flee."""

    wakes_on = (EndRound, TurnSpent)

    def process(self) -> None:
        for hero, _ in (*each(Hand, EndRound), *each(Hand, Flee, TurnSpent)):
            for monster, (identity, blows) in each(Identity, Blows):
                if faces := tuple([blow.face for blow in blows.blows if blow.state == "open"]):
                    report(BlowsLanded(identity, faces))
                    signal(monster, Landed(blows.damage))
            if damage := incoming():
                signal(hero, Wound(damage))
                # In the new round, so that what a relic gives for it is of use.
                signal_next(hero, Deed("hurt"))
            else:
                report(Unscathed(get(hero, Identity)))
            signal_next(hero, RoundBegins())

    def refusal(self, actor: int, verb: str, target: str) -> str:
        hand = maybe(actor, Hand)
        return why_no_fleeing(hand) if hand and verb == "flee" else ""


def why_no_fleeing(hand: Hand) -> str:
    for _, (boss, _) in each(Identity, Relentless):
        return f"Nobody flees from {called(boss)}."
    if any(die.state not in ("ready", "webbed") for die in hand.dice):
        return "You can flee only before any die is placed."
    return ""


def offers(hero: int) -> list[Offer]:
    damage = incoming()
    return [_end(damage, damage >= get(hero, Health).now)]


@cache
def _end(damage: int, is_fatal: bool) -> Offer:
    cost = f"take {damage} damage{' and die' * is_fatal}" if damage else "take no damage"
    about = f"The open blows land, for exactly {damage}. Dice that are not placed are lost."
    return Offer(Action.of("end", "round", f"End round: {cost}", about=about), EndRound())
