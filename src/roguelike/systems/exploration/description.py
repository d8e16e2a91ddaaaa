"""What a map's author has to tell of a room."""

from roguelike.components.exploration import Arrived
from roguelike.components.figures import Identity, Position
from roguelike.components.game import ExploredMap
from roguelike.messages.exploration import Described
from roguelike.world import System, each, report, the


class DescriptionSystem(System):
    """Tells a room's description when it is first entered."""

    wakes_on = (Arrived,)

    def process(self) -> None:
        layout = the(ExploredMap).layout
        for _, (who, position, arrived) in each(Identity, Position, Arrived):
            if arrived.first and (about := layout.detail(position.cell).about):
                report(Described(who, about))
