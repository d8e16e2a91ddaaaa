"""The end of a round."""

from roguelike.components.battle import Flee, TurnSpent, Wound
from roguelike.components.dice_battle import Blows, EndRound, Hand, Landed, Relentless, RoundBegins
from roguelike.components.exploration import ShutIn
from roguelike.components.figures import Health, Identity
from roguelike.components.relics import RelicTrigger
from roguelike.ecs.messages import Message, called, definite
from roguelike.ecs.systems import Offer, System, report, signal, signal_next
from roguelike.ecs.world import each, exists, get, maybe
from roguelike.systems.dice_battle.blows import incoming
from roguelike.systems.exploration.doors import SHUT_IN
from roguelike.text.prose import counted, listed
from roguelike.view import Action, Attempt


class BlowsLanded(Message, frozen=True):
    kind = "land"
    faces: tuple[int, ...]

    @property
    def text(self) -> str:
        blows = counted(len(self.faces), "blow")
        return f"{self.it} lands {blows}: {listed(map(str, self.faces))}."


class Unscathed(Message, frozen=True):
    kind = "unscathed"

    @property
    def text(self) -> str:
        return "Not one blow lands."


class EndRoundSystem(System):
    """Lands the open blows when the hero ends the round, or fails to flee."""

    wakes_on = (EndRound, TurnSpent)

    def process(self) -> None:
        for hero, _ in (*each(Hand, EndRound), *each(Hand, Flee, TurnSpent)):
            attackers = []
            for monster, (identity, blows) in each(Identity, Blows):
                if faces := blows.open_faces:
                    attackers.append(definite(identity.base_name, identity.kind))
                    report(BlowsLanded(identity, faces))
                    signal(monster, Landed(blows.damage))
            if damage := incoming():
                signal(hero, Wound(damage, listed(dict.fromkeys(attackers))))
                # This triggers in the next round, so that dice which a relic gives are not lost.
                signal_next(hero, RelicTrigger("hurt"))
            else:
                report(Unscathed(get(hero, Identity)))
                signal_next(hero, RelicTrigger("unscathed"))
            signal_next(hero, RoundBegins())

    def refusal(self, actor: int, attempt: Attempt) -> str:
        hand = maybe(actor, Hand)
        return why_no_fleeing(hand) if hand and attempt.verb == "flee" else ""


def why_no_fleeing(hand: Hand) -> str:
    for _, (boss, _) in each(Identity, Relentless):
        return f"Nobody flees from {called(boss)}."
    if exists(ShutIn):
        return SHUT_IN
    if any(die.is_placed for die in hand.dice):
        return "You can flee only before any die is placed."
    return ""


def end_round_offers(hero: int) -> list[Offer]:
    damage = incoming()
    cost = f"take {damage or 'no'} damage"
    if damage >= get(hero, Health).now:
        cost += " and die"
    about = f"The open blows land, for exactly {damage}. Dice that are not placed are lost."
    return [Offer(Action("end", "round", f"End round: {cost}", about=about), EndRound())]
