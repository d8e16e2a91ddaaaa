"""Effects on the hero's dice."""

import esper

from roguelike.components.dice_battle import (
    HIGHEST_FACE,
    HIGHEST_FACTOR,
    LONGEST_ROW,
    Die,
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
from roguelike.ecs.systems import System, report
from roguelike.ecs.world import each, get
from roguelike.systems.dice_battle.hand import change_die, ready_dice
from roguelike.systems.relics.triggers import EffectApplied
from roguelike.text.prose import counted


class StrikeBonusSystem(System):
    """Makes the rest of the round's strikes do more."""

    wakes_on = (Activated,)

    def process(self) -> None:
        for _, (hero, purse, hand) in each(Identity, Purse, Hand):
            for _, (source, strike, _activated) in each(Identity, StrikeBonus, Activated):
                _raise_strikes(hero, hand, source, strike)
            for _, (source, fortune, _activated) in each(Identity, Fortune, Activated):
                if bonus := min(purse.treasure // fortune.per, fortune.most):
                    _raise_strikes(hero, hand, source, StrikeBonus(bonus))


_FACTORS = {1: "leaves alone", 2: "doubles", 3: "triples"}


def _raise_strikes(hero: Identity, hand: Hand, source: Identity, strike: StrikeBonus) -> None:
    hand.bonus += strike.bonus
    hand.factor = min(hand.factor * strike.factor, HIGHEST_FACTOR)
    more = f"adds {strike.bonus} to" if strike.bonus else _FACTORS[strike.factor]
    report(EffectApplied(hero, source, f"{more} your strikes in this round"))


class ExtraDiceSystem(System):
    """Gives a die or rerolls, or raises the highest die."""

    wakes_on = (Activated,)

    def process(self) -> None:
        for _, (hero, hand) in each(Identity, Hand):
            for _, (source, new, _activated) in each(Identity, NewDie, Activated):
                if len(hand.dice) < LONGEST_ROW:
                    hand.dice += (Die(new.face),)
                    report(EffectApplied(hero, source, f"gives you a {new.face}"))
            for _, (source, more, _activated) in each(Identity, NewRerolls, Activated):
                hand.rerolls += more.count
                report(EffectApplied(hero, source, f"gives you {counted(more.count, 'reroll')}"))
            for _, (source, lift, _activated) in each(Identity, RaiseDie, Activated):
                for index, die in ready_dice(hand)[:1]:
                    if (raised := min(die.face + lift.more, HIGHEST_FACE)) > die.face:
                        change_die(hand, index, face=raised)
                        report(EffectApplied(hero, source, f"raises your {die.face} to {raised}"))


class GrowSystem(System):
    """Raises for good the side of the hero's own die that bears this mark."""

    wakes_on = (Activated,)

    def process(self) -> None:
        for _, (source, grow, activated) in each(Identity, Grow, Activated):
            if (die := activated.die) is None:
                continue
            for _, (hero, own) in each(Identity, OwnDice):
                sides = [s for d in own.dice if d.colour == die.colour for s in d.sides]
                marked = [side for side in sides if side.mark == die.mark]
                # A monster or a relic may have changed the face that the die shows.
                old = min(marked, key=lambda side: abs(side.face - die.face), default=None)
                if old and old.face < HIGHEST_FACE:
                    new = Side(min(old.face + grow.more, HIGHEST_FACE), old.mark)
                    own.change_side(die.colour, old, new)
                    report(EffectApplied(hero, source, f"raises that side to {new.face} for good"))


class KeepHigherSystem(System):
    """Turns back a die whose reroll came up lower."""

    wakes_on = (DieRerolled,)

    def process(self) -> None:
        for _, (hero, hand, rerolled) in each(Identity, Hand, DieRerolled):
            for _, (source, _carried, _keep) in each(Identity, Carried, KeepHigher):
                before = rerolled.before
                if hand.dice[rerolled.index].face < before.face:
                    change_die(hand, rerolled.index, face=before.face, mark=before.mark)
                    report(EffectApplied(hero, source, f"turns it back to {before.face}"))


class KeepDieSystem(System):
    """Sets the highest unplaced die aside as a round ends, and adds it to the next hand."""

    wakes_on = (EndRound, RoundBegins)

    def process(self) -> None:
        for _, (source, _carried, _keep) in each(Identity, Carried, KeepDie):
            for hero, (hand, kept, _begins) in each(Hand, KeptDie, RoundBegins):
                esper.remove_component(hero, KeptDie)
                # In a first round it is left over from another battle.
                if hand.round > 1:
                    hand.dice += (Die(kept.face),)
                    report(EffectApplied(get(hero, Identity), source, f"has kept a {kept.face}"))
            for hero, (hand, _end) in each(Hand, EndRound):
                for _, die in ready_dice(hand)[:1]:
                    esper.add_component(hero, KeptDie(die.face))
