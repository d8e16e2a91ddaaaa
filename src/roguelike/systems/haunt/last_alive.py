"""The endings in which no sane player is left."""

from roguelike.components.battle import Fallen
from roguelike.components.figures import Identity
from roguelike.components.haunt import HauntBegan
from roguelike.messages.haunt import LeftAlone
from roguelike.queries.guests import hunter, name_of, sane_guests
from roguelike.world import System, end_game, get, report


class LastAliveSystem(System):
    """The insane player wins as the only one alive. If all die before the haunt, nobody does."""

    wakes_on = (Fallen, HauntBegan)

    def process(self) -> None:
        if sane_guests():
            return
        if (insane := hunter()) is None:
            end_game("nobody")
        else:
            report(LeftAlone(get(insane, Identity)))
            end_game("haunt", [name_of(insane)])
