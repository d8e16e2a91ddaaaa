"""The end of a hero or a monster."""

import esper

from roguelike.changes.spawning import number_monsters
from roguelike.components.battle import Boss, Fallen
from roguelike.components.figures import Identity, Player
from roguelike.messages.battle import Died, Triumphed
from roguelike.world import System, each, end_game, get, has, report, the_hero


class DeathSystem(System):
    """Removes a fallen monster. The fall of the hero or of a boss ends the game."""

    wakes_on = (Fallen,)

    def process(self) -> None:
        for fallen, (identity, _) in each(Identity, Fallen):
            report(Died(identity))
            if has(fallen, Player):
                end_game("defeated")
                return
            if has(fallen, Boss):
                hero = get(the_hero(), Identity)
                report(Triumphed(hero, identity))
                end_game("slain", [hero.name])
            esper.delete_entity(fallen, immediate=True)
            number_monsters()
