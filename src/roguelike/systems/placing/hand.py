"""The hero's roll."""

from roguelike.components.battle import TurnOrder
from roguelike.components.figures import Identity
from roguelike.components.items import Carried
from roguelike.components.placing import PLAIN, DicePool, Die, Hand, RoundBegins
from roguelike.components.relics import OddDie
from roguelike.dice.rolls import Dice, Roll
from roguelike.messages.placing import NOT_FIGHTING, HandRolled
from roguelike.prose import listed
from roguelike.world import System, each, get, maybe, report, the


class HandSystem(System):
    """Rolls the hero's dice. In the first round, initiative gives a reroll or takes one."""

    wakes_on = (RoundBegins,)

    def process(self) -> None:
        for hero, (hand, pool, _) in each(Hand, DicePool, RoundBegins):
            identity, dice = get(hero, Identity), _dice_of(pool)
            hand.dice = tuple([Die(the(Dice).pick(sides), sides) for sides in dice])
            edge = 0 if hand.round > 1 else -1 if get(hero, TurnOrder).place else 1
            hand.rerolls = max(pool.rerolls + edge, 0)
            faces = tuple([die.face for die in hand.dice])
            roll = Roll(identity.name, "dice", faces, min(map(min, dice)), max(map(max, dice)))
            chances = tuple([sum([side >= 4 for side in sides]) / 6 for sides in dice])
            report(HandRolled(identity, hand.round, roll, chances))

    def refusal(self, actor: int, verb: str, target: str) -> str:
        if verb not in ("strike", "parry", "power", "reroll", "end"):
            return ""
        if not (hand := maybe(actor, Hand)):
            return NOT_FIGHTING
        face = target.rpartition(" ")[2]
        held: dict[str, str] = {
            str(die.face): die.state for die in hand.dice if die.state == "webbed"
        }
        held |= {str(die.face): die.state for die in hand.dice if die.state == "ready"}
        if face.isdecimal() and face not in held:
            faces = sorted(die.face for die in hand.dice if die.state in ("ready", "webbed"))
            return f"You have no {face[:9]} to use. Your dice: {listed(map(str, faces))}."
        if held.get(face) == "webbed" and verb != "reroll":
            return f"Your {face} is webbed. Reroll it, or kill what webbed it."
        return ""


def _dice_of(pool: DicePool) -> list[tuple[int, ...]]:
    odd = [die for _, (die, _) in each(OddDie, Carried)]
    plain = pool.dice - sum([not die.extra for die in odd])
    return [PLAIN] * plain + [die.sides for die in odd]
