"""Effects on the hero's dice."""

import esper

from roguelike.components.dice_battle import (
    HIGHEST_FACE,
    HIGHEST_FACTOR,
    DieRerolled,
    EndRound,
    Hand,
    KeptDie,
    OwnDice,
    RoundBegins,
    Side,
)
from roguelike.components.figures import Identity
from roguelike.components.items import Carried
from roguelike.components.relics import (
    Activated,
    Fortune,
    Grow,
    KeepDie,
    KeepHigher,
    NewDie,
    NewRerolls,
    RaiseDie,
    StrikeBonus,
)
from roguelike.components.trade import Purse
from roguelike.ecs.systems import System
from roguelike.ecs.world import each
from roguelike.systems.dice_battle.hand import add_die, change_die, ready_dice
from roguelike.systems.relics.triggers import report_effect
from roguelike.text.prose import counted, listed


class StrikeBonusSystem(System):
    """Makes the rest of the round's strikes do more."""

    wakes_on = (Activated,)

    def process(self) -> None:
        for _, (purse, hand) in each(Purse, Hand):
            for _, (source, strike, _activated) in each(Identity, StrikeBonus, Activated):
                _raise_strikes(hand, source, strike)
            for _, (source, fortune, _activated) in each(Identity, Fortune, Activated):
                if bonus := min(purse.treasure // fortune.per, fortune.most):
                    _raise_strikes(hand, source, StrikeBonus(bonus))


def _raise_strikes(hand: Hand, source: Identity, strike: StrikeBonus) -> None:
    hand.bonus += strike.bonus
    hand.factor = min(hand.factor * strike.factor, HIGHEST_FACTOR)
    changes = [f"adds {strike.bonus} to"] if strike.bonus else []
    if strike.factor > 1:
        changes.append("doubles" if strike.factor == 2 else "triples")
    if changes:
        report_effect(source, f"{listed(changes)} your strikes in this round")


class ExtraDiceSystem(System):
    """Gives a die or rerolls, or raises the highest die."""

    wakes_on = (Activated,)

    def process(self) -> None:
        for _, hand in each(Hand):
            for _, (source, new, _activated) in each(Identity, NewDie, Activated):
                if add_die(hand, new.face):
                    report_effect(source, f"gives you a {new.face}")
            for _, (source, more, _activated) in each(Identity, NewRerolls, Activated):
                hand.rerolls += more.count
                report_effect(source, f"gives you {counted(more.count, 'reroll')}")
            for _, (source, lift, _activated) in each(Identity, RaiseDie, Activated):
                for index, die in ready_dice(hand)[:1]:
                    if (raised := min(die.face + lift.more, HIGHEST_FACE)) > die.face:
                        change_die(hand, index, face=raised)
                        report_effect(source, f"raises your {die.face} to {raised}")


class GrowSystem(System):
    """Raises for good the side of the hero's own die that bears this mark."""

    wakes_on = (Activated,)

    def process(self) -> None:
        for _, (source, grow, activated) in each(Identity, Grow, Activated):
            if (die := activated.die) is None:
                continue
            for _, own in each(OwnDice):
                sides = [s for d in own.dice if d.colour == die.colour for s in d.sides]
                marked = [side for side in sides if side.mark == die.mark]
                # A monster or a relic may have changed the face that the die shows.
                old = min(marked, key=lambda side: abs(side.face - die.face), default=None)
                if old and old.face < HIGHEST_FACE:
                    new = Side(min(old.face + grow.more, HIGHEST_FACE), old.mark)
                    own.change_side(die.colour, old, new)
                    report_effect(source, f"raises that side to {new.face} for good")


class KeepHigherSystem(System):
    """Turns back a die whose reroll came up lower."""

    wakes_on = (DieRerolled,)

    def process(self) -> None:
        for _, (hand, rerolled) in each(Hand, DieRerolled):
            for _, (source, _carried, _keep) in each(Identity, Carried, KeepHigher):
                before = rerolled.before
                if hand.dice[rerolled.index].face < before.face:
                    change_die(hand, rerolled.index, face=before.face, mark=before.mark)
                    report_effect(source, f"turns it back to {before.face}")


class KeepDieSystem(System):
    """Sets the highest unplaced die aside as a round ends, and adds it to the next hand."""

    wakes_on = (EndRound, RoundBegins)

    def process(self) -> None:
        for _, (source, _carried, _keep) in each(Identity, Carried, KeepDie):
            for hero, (hand, kept, _begins) in each(Hand, KeptDie, RoundBegins):
                esper.remove_component(hero, KeptDie)
                # In a first round it is left over from another battle.
                if hand.round > 1 and add_die(hand, kept.face):
                    report_effect(source, f"has kept a {kept.face}")
            for hero, (hand, _end) in each(Hand, EndRound):
                for _, die in ready_dice(hand)[:1]:
                    esper.add_component(hero, KeptDie(die.face))
