"""The hero's hand of dice: rolling it, and which of its dice can be used."""

from collections.abc import Iterable

from msgspec import structs

from roguelike.components.battle import Ambushed, Monster, TurnOrder
from roguelike.components.dice_battle import (
    LONGEST_ROW,
    PLAIN,
    DicePool,
    Die,
    Hand,
    OwnDice,
    OwnDie,
    RoundBegins,
    Side,
    Unwary,
)
from roguelike.components.exploration import Arrived
from roguelike.components.figures import Identity
from roguelike.components.items import Carried
from roguelike.components.relics import OddDie
from roguelike.dice.rolls import Dice, Roll
from roguelike.ecs.systems import System, report, signal
from roguelike.ecs.world import each, exists, get, maybe, the
from roguelike.systems.dice_battle.rounds import OpeningRoll
from roguelike.text.prose import listed
from roguelike.view import Attempt


class HandRolled(OpeningRoll, frozen=True):
    kind = "hand"
    round: int

    @property
    def text(self) -> str:
        return f"Round {self.round}: you roll {listed(map(str, self.roll.faces))}."


class HandSystem(System):
    """Rolls the hero's dice. In the first round, initiative gives a reroll or takes one."""

    wakes_on = (RoundBegins,)

    def process(self) -> None:
        for hero, (hand, pool, _) in each(Hand, DicePool, RoundBegins):
            identity, dice = get(hero, Identity), dice_of(hero)
            hand.dice = tuple([rolled(die) for die in dice])
            hand.rerolls = pool.rerolls
            if hand.round == 1:
                has_edge = get(hero, TurnOrder).place == 0
                hand.rerolls = max(pool.rerolls + (1 if has_edge else -1), 0)
            faces = tuple([die.face for die in hand.dice])
            sides = [side.face for die in dice for side in die.sides]
            roll = Roll(identity.name, "dice", faces, min(sides), max(sides))
            report(HandRolled(identity, roll, hand.round))

    def refusal(self, actor: int, attempt: Attempt) -> str:
        if attempt.die is not None and get(actor, Hand).dice[attempt.die].is_placed:
            return f"That {attempt.face} is already placed."
        if attempt.verb not in ("strike", "parry", "power", "reroll", "end"):
            return ""
        if not (hand := maybe(actor, Hand)):
            return "Dice are placed only in a battle."
        loose = [die for die in hand.dice if not die.is_placed]
        if attempt.colour and all(d.name != f"{attempt.colour} {attempt.face}" for d in loose):
            names = listed(die.name for die in loose)
            return f"You have no {attempt.colour} {attempt.face} to use. Your dice: {names}."
        if attempt.colour and sum(die.face == attempt.face for die in loose) == 1:
            return f"You have only one {attempt.face}, so leave out its colour."
        faces = sorted(die.face for die in loose)
        if attempt.face is not None and attempt.face not in faces:
            return f"You have no {attempt.face} to use. Your dice: {listed(map(str, faces))}."
        return ""


class UnwarySystem(System):
    """Gives the edge to any monsters that an unwary hero walks in on."""

    wakes_on = (Arrived,)

    def process(self) -> None:
        for hero, _ in each(Unwary, Arrived):
            if exists(Monster):
                signal(hero, Ambushed())


def dice_of(hero: int) -> list[OwnDie]:
    """The dice that the hero rolls in each round, with those of any relics."""
    own = maybe(hero, OwnDice)
    dice = [*(own.dice if own else ()), *[OwnDie("", PLAIN)] * get(hero, DicePool).dice]
    for _, (odd, _carried) in each(OddDie, Carried):
        if not odd.extra and (same := [die for die in dice if die.colour in (odd.colour, "")]):
            dice.remove(same[0])
        # Action ids tell dice apart by their colours, so a second of one colour is plain.
        is_taken = any(die.colour == odd.colour for die in dice)
        dice.append(OwnDie("" if is_taken else odd.colour, tuple(map(Side, odd.sides))))
    return dice


def rolled(die: OwnDie | Die) -> Die:
    side = the(Dice).pick(die.sides)
    return Die(side.face, die.sides, "ready", die.colour, side.mark)


def ready_dice(hand: Hand) -> list[tuple[int, Die]]:
    """The dice that can be placed, with their indexes, the highest first.

    Of two with one face, a plain die comes first, then one without a mark, and then the one with
    lower sides, so that the other is kept for a reroll.
    """
    ready = [(index, die) for index, die in enumerate(hand.dice) if die.state == "ready"]
    return sorted(ready, key=lambda pair: _preference(pair[1]))


def _preference(die: Die) -> tuple[int, bool, bool, int]:
    return -die.face, bool(die.colour), bool(die.mark), die.pips


def named_dice(dice: Iterable[tuple[int, Die]]) -> list[tuple[int, Die, str]]:
    """What an action's id calls each of the dice that can be used in one way.

    The first with each face is called by that face alone, as in "5". Another goes by its colour
    too, as in "red 5". One that has no colour is left out until the first has been used.
    """
    named, seen = [], set()
    for index, die in dice:
        if die.face not in seen:
            named.append((index, die, str(die.face)))
        elif die.colour:
            named.append((index, die, die.name))
        seen.add(die.face)
    return named


def dice_meant(hand: Hand, attempt: Attempt) -> list[Die]:
    """The dice that a player may have meant: the one pointed at, or those that fit the words."""
    if attempt.die is not None:
        return [hand.dice[attempt.die]]
    alike = [die for die in hand.dice if die.face == attempt.face and not die.is_placed]
    return [die for die in alike if attempt.colour in ("", die.colour)]


def die_in_words(die: Die) -> str:
    """A die as an action's title names it: "5", "red 5" or "red 5 (cleave)"."""
    return f"{die.name} ({die.mark})" if die.mark else die.name


def add_die(hand: Hand, face: int) -> bool:
    """Adds a plain die that shows this face. Returns False if the hand is full."""
    if len(hand.dice) >= LONGEST_ROW:
        return False
    hand.dice += (Die(face),)
    return True


def change_die(hand: Hand, index: int, **changes: object) -> None:
    die = structs.replace(hand.dice[index], **changes)
    hand.dice = (*hand.dice[:index], die, *hand.dice[index + 1 :])
