"""Rolling one die again."""

from roguelike.components.dice_battle import PLAIN, Die, Hand, Reroll
from roguelike.components.figures import Identity
from roguelike.components.relics import RelicTrigger
from roguelike.components.traits import Jinx
from roguelike.dice.rolls import Dice, Roll
from roguelike.ecs.messages import Message, called
from roguelike.ecs.systems import Offer, System, report, signal
from roguelike.ecs.world import each, exists, maybe, the
from roguelike.systems.dice_battle.hand import change_die
from roguelike.text.prose import listed
from roguelike.view import Action, Attempt


class Rerolled(Message, frozen=True):
    kind = "reroll"
    die: int
    """Its place in the hand."""
    before: int
    roll: Roll

    @property
    def text(self) -> str:
        return f"You reroll the {self.before}, and it comes up {self.roll.total}."

    @property
    def dice(self) -> tuple[Roll, ...]:
        return (self.roll,)

    @property
    def went_well(self) -> bool:
        return self.roll.total > self.before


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
            report(Rerolled(identity, reroll.die, die.face, roll))
            signal(hero, RelicTrigger("reroll", face))

    def refusal(self, actor: int, attempt: Attempt) -> str:
        if attempt.verb != "reroll" or not (hand := maybe(actor, Hand)):
            return ""
        for _, (jinx, _) in each(Identity, Jinx):
            return f"No die can be rerolled while {called(jinx)} lives."
        return "" if hand.rerolls else "You have no reroll left in this round."


def reroll_offers(hand: Hand) -> list[Offer]:
    """One for each face, the lowest first. It prefers a caught die, then the highest sides."""
    if not rerolls_left(hand):
        return []
    loose = [(index, die) for index, die in enumerate(hand.dice) if not die.is_placed]
    loose.sort(key=lambda pair: (pair[1].face, pair[1].state != "ready", sum(pair[1].sides)))
    last_of_each_face = {die.face: (index, die) for index, die in loose}
    return [_reroll(die, index) for index, die in last_of_each_face.values()]


def _reroll(die: Die, index: int) -> Offer:
    title = (
        f"Reroll the {die.face}" if die.state == "ready" else f"Reroll the {die.state} {die.face}"
    )
    sides = "" if die.sides == PLAIN else f" Its sides are {listed(map(str, die.sides))}."
    about = f"The chance is that of a higher face.{sides} Earlier placements become final."
    action = Action("reroll", str(die.face), title, _chance(die), about, die=index, face=die.face)
    return Offer(action, Reroll(index))


def _chance(die: Die) -> float:
    return sum([side > die.face for side in die.sides]) / 6


def rerolls_left(hand: Hand) -> int:
    return 0 if exists(Jinx) else hand.rerolls
