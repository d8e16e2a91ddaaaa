"""Monsters that answer each strike which they survive."""

from roguelike.changes.blows import shifted
from roguelike.components.battle import Fallen
from roguelike.components.figures import Identity
from roguelike.components.placing import Blow, Blows, Struck
from roguelike.components.traits import Echo, Rage
from roguelike.messages.traits import Echoed, Enraged
from roguelike.world import System, each, get, has, report


class RageSystem(System):
    """Makes the monster's open blows heavier."""

    wakes_on = (Struck,)

    def process(self) -> None:
        for monster, (rage, blows, _) in each(Rage, Blows, Struck):
            if blows.damage and not has(monster, Fallen):
                blows.blows = tuple([shifted(blow, rage.more) for blow in blows.blows])
                report(Enraged(get(monster, Identity), rage.more))


class EchoSystem(System):
    """Gives the monster a new blow."""

    wakes_on = (Struck,)

    def process(self) -> None:
        for monster, (echo, blows, _) in each(Echo, Blows, Struck):
            if not has(monster, Fallen):
                blows.blows += (Blow(echo.face),)
                report(Echoed(get(monster, Identity), echo.face))
