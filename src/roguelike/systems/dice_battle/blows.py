"""The monsters' blows: rolling them, and making them heavier or lighter."""

import esper

from roguelike.components.battle import Monster
from roguelike.components.dice_battle import (
    HEAVIEST_BLOW,
    LONGEST_ROW,
    Blow,
    BlowDice,
    Blows,
    Hand,
    RoundBegins,
)
from roguelike.components.figures import Identity
from roguelike.components.traits import Gathering
from roguelike.dice.rolls import Dice, Roll
from roguelike.ecs.messages import Message
from roguelike.ecs.systems import System, report
from roguelike.ecs.world import each, entities_with, get, maybe, the
from roguelike.systems.dice_battle.rounds import OpeningRoll
from roguelike.text.prose import listed


class BlowsRolled(OpeningRoll, frozen=True):
    kind = "blows"

    @property
    def text(self) -> str:
        return f"{self.it} rolls {listed(map(str, self.roll.faces))}."


class Infuriated(Message, frozen=True):
    kind = "fury"
    more: int

    @property
    def text(self) -> str:
        return f"{self.it} is in a fury: {self.more} more on each blow."


class BlowSystem(System):
    """Rolls each monster's blows. After `patience` rounds they grow, so that every battle ends."""

    wakes_on = (RoundBegins,)

    def process(self) -> None:
        dice = the(Dice)
        for _, (hand, _begins) in each(Hand, RoundBegins):
            for monster, (identity, pool) in each(Identity, BlowDice):
                gathering = maybe(monster, Gathering)
                count = pool.dice + (min(hand.round - 1, gathering.most) if gathering else 0)
                faces = tuple([dice.pick(range(pool.low, pool.high + 1)) for _ in range(count)])
                roll = Roll(identity.name, "blows", faces, pool.low, pool.high)
                if faces:
                    report(BlowsRolled(identity, roll))
                if fury := max(hand.round - pool.patience, 0):
                    report(Infuriated(identity, fury))
                esper.add_component(monster, Blows(tuple([Blow(face + fury) for face in faces])))


def monster_in(slot: int) -> int:
    return next(
        monster for monster in entities_with(Monster) if get(monster, Identity).slot == slot
    )


def incoming() -> int:
    """The damage that the hero takes if the round ends now."""
    return sum([blows.damage for _, blows in each(Blows)])


def add_blow(blows: Blows, face: int) -> bool:
    """Gives a monster a new blow. Returns False if it already has as many as it may."""
    if len(blows.blows) >= LONGEST_ROW:
        return False
    blows.blows += (Blow(face),)
    return True


def change_blow(blows: Blows, index: int, blow: Blow) -> None:
    blows.blows = (*blows.blows[:index], blow, *blows.blows[index + 1 :])


def add_to_blows(blows: Blows, more: int) -> None:
    """Makes each open blow heavier, or with a negative number lighter."""
    blows.blows = tuple([shifted(blow, more) for blow in blows.blows])


def shifted(blow: Blow, by: int) -> Blow:
    """An open blow made heavier or lighter. One with nothing left is stopped."""
    if blow.state != "open":
        return blow
    if blow.face + by <= 0:
        return Blow(blow.face, "stopped", blow.great)
    return Blow(min(blow.face + by, HEAVIEST_BLOW), "open", blow.great)
