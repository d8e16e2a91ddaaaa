"""What makes a hazard of a monster: blows that are set, a short stay, and a prize for the kill.

A hazard is one round of a battle. The hero parries what they can, or wrecks it before it goes off.
"""

import esper

from roguelike.components.battle import Fallen
from roguelike.components.dice_battle import Blow, Blows, Hand, Hazard, MonsterLeft, RoundBegins
from roguelike.components.figures import Identity
from roguelike.components.trade import Purse
from roguelike.components.traits import Bounty, Fleeting, SetBlows
from roguelike.ecs.messages import Message
from roguelike.ecs.systems import System, report, signal
from roguelike.ecs.world import each, get, has, the_hero
from roguelike.systems.battle.wounds import Died
from roguelike.systems.spawning import number_monsters


class Wrecked(Died, frozen=True):
    @property
    def text(self) -> str:
        return f"{self.it} is made safe."


class Departed(Message, frozen=True):
    kind = "depart"
    is_hazard: bool

    @property
    def text(self) -> str:
        return f"{self.it} {'is behind you' if self.is_hazard else 'gets away'}."


class BountyWon(Message, frozen=True):
    kind = "bounty"
    treasure: int

    @property
    def text(self) -> str:
        return f"{self.it} yields {self.treasure} treasure."


class SetBlowsSystem(System):
    wakes_on = (RoundBegins,)

    def process(self) -> None:
        for _, (blows, fixed) in each(Blows, SetBlows):
            blows.blows += tuple([Blow(face) for face in fixed.faces])


class FleetingSystem(System):
    """Removes a monster whose last round has been played, before the next can begin."""

    wakes_on = (RoundBegins,)

    def process(self) -> None:
        for hero, (hand, _begins) in each(Hand, RoundBegins):
            for monster, (identity, fleeting) in each(Identity, Fleeting):
                if hand.round >= fleeting.rounds:
                    report(Departed(identity, has(monster, Hazard)))
                    esper.delete_entity(monster, immediate=True)
                    number_monsters()
                    signal(hero, MonsterLeft())


class BountySystem(System):
    wakes_on = (Fallen,)

    def process(self) -> None:
        for _, (monster, bounty, _fallen) in each(Identity, Bounty, Fallen):
            get(the_hero(), Purse).treasure += bounty.treasure
            report(BountyWon(monster, bounty.treasure))


class WreckSystem(System):
    """Removes a hazard that has no health left. It is not said to die."""

    wakes_on = (Fallen,)

    def process(self) -> None:
        for hazard, (identity, _hazard, _fallen) in each(Identity, Hazard, Fallen):
            report(Wrecked(identity))
            esper.delete_entity(hazard, immediate=True)
            number_monsters()
