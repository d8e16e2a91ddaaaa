"""The hero's hand of dice: rolling it, and which of its dice can be used."""

from msgspec import structs

from roguelike.components.battle import TurnOrder
from roguelike.components.dice_battle import PLAIN, DicePool, Die, Hand, RoundBegins
from roguelike.components.figures import Identity
from roguelike.components.items import Carried
from roguelike.components.relics import OddDie
from roguelike.dice.rolls import Dice, Roll
from roguelike.ecs.messages import Message, called
from roguelike.ecs.systems import System, report
from roguelike.ecs.world import each, get, maybe, the
from roguelike.systems.battle.initiative import InitiativeRolled
from roguelike.text.prose import listed, sentence
from roguelike.view import Attempt


class RerollInitiativeRolled(InitiativeRolled, frozen=True):
    @property
    def text(self) -> str:
        if self.order[0].player:
            return "You have the edge: one more reroll in the first round."
        return (
            f"{sentence(called(self.order[0]))} has the edge: one reroll fewer in the first round."
        )

    @property
    def brief(self) -> str:
        return self.text


class HandRolled(Message, frozen=True):
    kind = "hand"
    round: int
    roll: Roll

    @property
    def text(self) -> str:
        return f"Round {self.round}: you roll {listed(map(str, self.roll.faces))}."

    @property
    def brief(self) -> str:
        return ""  # The lines that describe the round say the same.

    @property
    def dice(self) -> tuple[Roll, ...]:
        return (self.roll,)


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
            report(HandRolled(identity, hand.round, roll))

    def refusal(self, actor: int, attempt: Attempt) -> str:
        if attempt.die is not None and get(actor, Hand).dice[attempt.die].is_placed:
            return f"That {attempt.face} is already placed."
        if attempt.verb not in ("strike", "parry", "power", "reroll", "end"):
            return ""
        if not (hand := maybe(actor, Hand)):
            return "Dice are placed only in a battle."
        faces = sorted(die.face for die in hand.dice if not die.is_placed)
        if attempt.face is not None and attempt.face not in faces:
            return f"You have no {attempt.face} to use. Your dice: {listed(map(str, faces))}."
        return ""


def _dice_of(pool: DicePool) -> list[tuple[int, ...]]:
    odd = [die for _, (die, _) in each(OddDie, Carried)]
    plain = pool.dice - sum([not die.extra for die in odd])
    return [PLAIN] * plain + [die.sides for die in odd]


def ready_dice(hand: Hand) -> dict[int, int]:
    """For each face in hand, highest first, the index of the die that a placement would use.

    If two dice show one face, the one with lower sides is used, to keep the other for a reroll.
    """
    ready = [(index, die) for index, die in enumerate(hand.dice) if die.state == "ready"]
    found: dict[int, int] = {}
    for index, die in sorted(ready, key=lambda pair: (-pair[1].face, sum(pair[1].sides))):
        found.setdefault(die.face, index)
    return found


def change_die(hand: Hand, index: int, **changes: object) -> None:
    die = structs.replace(hand.dice[index], **changes)
    hand.dice = (*hand.dice[:index], die, *hand.dice[index + 1 :])
