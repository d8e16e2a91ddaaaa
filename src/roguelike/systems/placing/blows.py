"""The monsters' roll."""

import esper

from roguelike.components.figures import Identity
from roguelike.components.placing import Blow, BlowDice, Blows, Hand, RoundBegins
from roguelike.components.traits import Gathering
from roguelike.dice.rolls import Dice, Roll
from roguelike.messages.placing import BlowsRolled, Infuriated
from roguelike.world import System, each, maybe, report, the


class BlowSystem(System):
    """Rolls each monster's blows in the open. Past its patience they grow, so every battle ends."""

    wakes_on = (RoundBegins,)

    def process(self) -> None:
        dice = the(Dice)
        for _, (hero, hand, _begins) in each(Identity, Hand, RoundBegins):
            for monster, (identity, pool) in each(Identity, BlowDice):
                gathering = maybe(monster, Gathering)
                count = pool.dice + (min(hand.round - 1, gathering.most) if gathering else 0)
                faces = tuple([dice.pick(range(pool.low, pool.high + 1)) for _ in range(count)])
                roll = Roll(identity.name, "blows", faces, pool.low, pool.high)
                report(BlowsRolled(identity, roll, hero.name))
                if fury := max(hand.round - pool.patience, 0):
                    report(Infuriated(identity, fury))
                esper.add_component(monster, Blows(tuple([Blow(face + fury) for face in faces])))
