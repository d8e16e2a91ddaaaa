"""What counts as a kill, for the relics that wait for one."""

from roguelike.components.battle import Fallen, Monster
from roguelike.components.placing import Struck
from roguelike.components.relics import Deed
from roguelike.world import System, each, signal_next, the_hero


class KillSystem(System):
    """Notes each monster that falls. Relics answer in the next pass, once it is gone."""

    wakes_on = (Fallen,)

    def process(self) -> None:
        for _ in each(Monster, Fallen):
            signal_next(the_hero(), Deed("kill"))
        for _, (struck, _fallen) in each(Struck, Fallen):
            if struck.exact:
                signal_next(the_hero(), Deed("exact kill"))
