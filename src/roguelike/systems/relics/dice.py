"""Effects on the hero's hand. Outside a battle they do nothing."""

from roguelike.changes.blows import change_die
from roguelike.components.figures import Identity
from roguelike.components.placing import HIGHEST_FACE, Die, Hand
from roguelike.components.relics import Fires, Lift, NewDie, NewRerolls, Whet
from roguelike.messages.relics import Fired
from roguelike.prose import counted
from roguelike.queries.placing import ready_dice
from roguelike.world import System, each, report


class WhetSystem(System):
    """Makes the rest of the round's strikes do more."""

    wakes_on = (Fires,)

    def process(self) -> None:
        for _, (source, whet, _fires) in each(Identity, Whet, Fires):
            for _, (hero, hand) in each(Identity, Hand):
                hand.bonus += whet.bonus
                hand.factor = max(hand.factor, whet.factor)
                more = f"adds {whet.bonus} to" if whet.bonus else _FACTORS[whet.factor]
                report(Fired(hero, source, f"{more} your strikes in this round"))


_FACTORS = {1: "leaves alone", 2: "doubles", 3: "triples"}


class HandGiftSystem(System):
    """Gives a die or rerolls, or raises the highest die."""

    wakes_on = (Fires,)

    def process(self) -> None:
        for _, (hero, hand) in each(Identity, Hand):
            for _, (source, new, _fires) in each(Identity, NewDie, Fires):
                hand.dice += (Die(new.face),)
                report(Fired(hero, source, f"gives you a {new.face}"))
            for _, (source, more, _fires) in each(Identity, NewRerolls, Fires):
                hand.rerolls += more.count
                report(Fired(hero, source, f"gives you {counted(more.count, 'reroll')}"))
            for _, (source, lift, _fires) in each(Identity, Lift, Fires):
                for face, place in list(ready_dice(hand).items())[:1]:
                    if (raised := min(face + lift.more, HIGHEST_FACE)) > face:
                        change_die(hand, place, face=raised)
                        report(Fired(hero, source, f"raises your {face} to {raised}"))
