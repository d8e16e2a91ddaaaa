"""Rolling one die again."""

from functools import cache

from roguelike.changes.blows import change_die
from roguelike.components.figures import Identity
from roguelike.components.placing import PLAIN, Die, Hand, Reroll
from roguelike.components.relics import Deed
from roguelike.components.traits import Jinx
from roguelike.dice.rolls import Dice, Roll
from roguelike.messages.base import called
from roguelike.messages.placing import Rerolled
from roguelike.prose import listed
from roguelike.queries.placing import rerolls_left
from roguelike.view import Action
from roguelike.world import Offer, System, each, maybe, report, signal, the


class RerollSystem(System):
    """Rolls a die that is not yet placed, which also frees it from a web."""

    wakes_on = (Reroll,)

    def process(self) -> None:
        for hero, (identity, hand, reroll) in each(Identity, Hand, Reroll):
            die = hand.dice[reroll.die]
            face = the(Dice).pick(die.sides)
            change_die(hand, reroll.die, face=face, state="ready")
            hand.rerolls -= 1
            roll = Roll(identity.name, "reroll", (face,), min(die.sides), max(die.sides))
            report(Rerolled(identity, reroll.die, die.face, roll, _chance(die)))
            signal(hero, Deed("reroll", face))

    def refusal(self, actor: int, verb: str, target: str) -> str:
        if verb != "reroll" or not (hand := maybe(actor, Hand)):
            return ""
        for _, (jinx, _) in each(Identity, Jinx):
            return f"No die can be rerolled while {called(jinx)} lives."
        return "" if hand.rerolls else "You have no reroll left in this round."


def offers(hand: Hand) -> list[Offer]:
    """One for each face, the lowest first: of a webbed die if one shows it, or else of the best."""
    if not rerolls_left(hand):
        return []
    loose = [
        (die.face, die.state == "webbed", sum(die.sides), place)
        for place, die in enumerate(hand.dice)
        if die.state in ("ready", "webbed")
    ]
    places = {face: place for face, _, _, place in sorted(loose)}
    return [_reroll(hand.dice[place], place) for place in places.values()]


@cache
def _reroll(die: Die, place: int) -> Offer:
    label = f"Reroll the {'webbed ' * (die.state == 'webbed')}{die.face}"
    sides = "" if die.sides == PLAIN else f" Its sides are {listed(map(str, die.sides))}."
    about = f"The chance is that of a higher face.{sides} What was placed before it stays."
    return Offer(Action.of("reroll", str(die.face), label, _chance(die), about), Reroll(place))


def _chance(die: Die) -> float:
    return sum([side > die.face for side in die.sides]) / 6
