"""Effects on the hero's hand. Outside a battle they do nothing."""

from roguelike.components.dice_battle import HIGHEST_FACE, Die, Hand
from roguelike.components.figures import Identity
from roguelike.components.relics import Activated, NewDie, NewRerolls, RaiseDie, StrikeBonus
from roguelike.ecs.systems import System, report
from roguelike.ecs.world import each
from roguelike.systems.dice_battle.hand import change_die, ready_dice
from roguelike.systems.relics.triggers import EffectApplied
from roguelike.text.prose import counted


class StrikeBonusSystem(System):
    """Makes the rest of the round's strikes do more."""

    wakes_on = (Activated,)

    def process(self) -> None:
        for _, (source, strike, _activated) in each(Identity, StrikeBonus, Activated):
            for _, (hero, hand) in each(Identity, Hand):
                hand.bonus += strike.bonus
                hand.factor = max(hand.factor, strike.factor)
                more = f"adds {strike.bonus} to" if strike.bonus else _FACTORS[strike.factor]
                report(EffectApplied(hero, source, f"{more} your strikes in this round"))


_FACTORS = {1: "leaves alone", 2: "doubles", 3: "triples"}


class ExtraDiceSystem(System):
    """Gives a die or rerolls, or raises the highest die."""

    wakes_on = (Activated,)

    def process(self) -> None:
        for _, (hero, hand) in each(Identity, Hand):
            for _, (source, new, _activated) in each(Identity, NewDie, Activated):
                hand.dice += (Die(new.face),)
                report(EffectApplied(hero, source, f"gives you a {new.face}"))
            for _, (source, more, _activated) in each(Identity, NewRerolls, Activated):
                hand.rerolls += more.count
                report(EffectApplied(hero, source, f"gives you {counted(more.count, 'reroll')}"))
            for _, (source, lift, _activated) in each(Identity, RaiseDie, Activated):
                for face, index in list(ready_dice(hand).items())[:1]:
                    if (raised := min(face + lift.more, HIGHEST_FACE)) > face:
                        change_die(hand, index, face=raised)
                        report(EffectApplied(hero, source, f"raises your {face} to {raised}"))
