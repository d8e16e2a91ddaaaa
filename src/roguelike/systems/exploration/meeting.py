"""Notes what the hero comes across, for the Book."""

from roguelike.components.battle import Monster
from roguelike.components.dice_battle import RoundBegins
from roguelike.components.events import Event
from roguelike.components.exploration import Arrived, Met
from roguelike.components.figures import Identity
from roguelike.components.items import Collect
from roguelike.components.relics import Mark, Relic, SideOnOffer
from roguelike.ecs.systems import System
from roguelike.ecs.world import GAME, add_to_game, each, maybe


class MeetingSystem(System):
    """Adds each monster, relic, mark and event that is present to the game's `Met`."""

    wakes_on = (Arrived, Collect, RoundBegins)

    def process(self) -> None:
        known = met.names if (met := maybe(GAME, Met)) else ()
        kinds = (Monster, Relic, Mark, SideOnOffer, Event)
        here = [identity.kind for kind in kinds for _, (identity, _) in each(Identity, kind)]
        add_to_game(Met(tuple(dict.fromkeys((*known, *here)))))
