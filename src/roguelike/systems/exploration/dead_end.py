"""A keep that can no longer be won."""

from roguelike.components.exploration import Arrived
from roguelike.components.figures import Identity, Position
from roguelike.components.game import ExploredMap
from roguelike.grid.directions import Cell
from roguelike.grid.layout import LOCKS, Kind
from roguelike.messages.exploration import LockedOut
from roguelike.queries.doors import key_for
from roguelike.world import System, each, report, the


class DeadEndSystem(System):
    """Tells a hero who spent the keys on the wrong locks, once there is nowhere new to go."""

    wakes_on = (Arrived,)

    def process(self) -> None:
        for _, (hero, position, arrived) in each(Identity, Position, Arrived):
            if arrived.first and _locked_out(position.cell, the(ExploredMap)):
                report(LockedOut(hero))


def _locked_out(cell: Cell, explored: ExploredMap) -> bool:
    layout = explored.layout
    # Most new rooms have a way on of their own, which spares a look at the whole map.
    for way in layout.ways(cell):
        if (beyond := way.beyond(cell)) not in explored.rooms and _opens(layout.kind(beyond)):
            return False
    ahead = (explored.glimpsed > explored.visited) | (explored.looks == Kind.BOSS.value)
    kinds = set(layout.kinds[ahead].tolist())
    return bool(kinds) and not any(_opens(Kind(kind)) for kind in kinds)


def _opens(kind: Kind) -> bool:
    return kind not in LOCKS or key_for(kind) is not None
