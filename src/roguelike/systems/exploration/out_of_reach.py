"""A map of The Descent that can no longer be won.

Every room's contents are settled as such a game begins, so the dead end can be told before the
hero has walked into it. The search is generous: every roll passes, every way of an event is taken,
and nothing is used up. So it may be late, but it never gives up on a game that can be won.
"""

from collections.abc import Iterator

from roguelike.components.battle import Monster
from roguelike.components.exploration import Arrived
from roguelike.components.figures import Identity, Position
from roguelike.components.game import ExploredMap
from roguelike.content.dice_battle import Catalogue
from roguelike.content.rules import EventStock, NamedStock
from roguelike.ecs.systems import System, report
from roguelike.ecs.world import each, exists, the
from roguelike.grid.directions import DOWN, Cell
from roguelike.grid.layout import LOCKS, Kind
from roguelike.systems.exploration.dead_end import LockedOut, is_lost
from roguelike.systems.exploration.doors import lock_on
from roguelike.systems.items.needs import holds


class OutOfReach(LockedOut, frozen=True):
    @property
    def text(self) -> str:
        return "What opens the way to the boss is out of reach. This game cannot be won now."


class OutOfReachSystem(System):
    """Looks ahead after each step that can lose the game, and tells the hero once."""

    wakes_on = (Arrived,)

    def process(self) -> None:
        if not the(NamedStock).keys or is_lost():
            return
        for hero, (identity, position, arrived) in each(Identity, Position, Arrived):
            if _may_have_lost(position, arrived) and not _can_win(hero, position.cell, arrived):
                report(OutOfReach(identity))


def _may_have_lost(position: Position, arrived: Arrived) -> bool:
    """Whether the hero has just gone down a stair, spent a key or left an event."""
    stock, layout = the(NamedStock), the(ExploredMap).layout
    if not (arrived.way and (layout.needs or layout.locks.any())):
        return False
    left = stock.at(position.previous) if position.previous else ()
    spent_a_key = arrived.first and layout.kind(position.cell) is Kind.LOCKED
    return arrived.way.word == DOWN or spent_a_key or any(n in the(EventStock).events for n in left)


def _can_win(hero: int, here: Cell, arrived: Arrived) -> bool:
    """Enters every room that opens and takes all that is there, until a boss room opens."""
    explored = the(ExploredMap)
    layout = explored.layout
    # "" is what a room or a way needs if it needs nothing.
    had = {"", *(name for name in the(NamedStock).keys if holds(hero, name))}
    finds: set[tuple[str, str]] = set()
    opened, reached, doors = {here}, set[Cell](), set[Cell]()

    def opens(cell: Cell) -> bool:
        lock = lock_on(cell, explored)
        return layout.detail(cell).needs in had and (lock is None or LOCKS[lock] in had)

    def is_untouched(cell: Cell) -> bool:
        if cell == here:
            return arrived.first or exists(Monster)
        return cell not in explored.rooms or bool(explored.danger.item(cell[1], cell[0]))

    while not any(layout.kind(cell) is Kind.BOSS for cell in opened):
        reached |= opened
        for cell in opened:
            finds.update(_finds(cell, is_untouched(cell)))
            doors.update(way.beyond(cell) for way in layout.ways(cell))
        found = {name for name, needs in finds if needs in had} - had
        had |= found
        doors -= reached
        opened = set(filter(opens, doors))
        if not (opened or found):
            return False
    return True


def _finds(cell: Cell, is_untouched: bool) -> Iterator[tuple[str, str]]:
    """What a room may still give, each with the item that getting it needs, or ""."""
    events, fixtures = the(EventStock).events, the(Catalogue).fixtures
    for name in the(NamedStock).at(cell):
        if name in events and (is_untouched or events[name].stays):
            for way in events[name].options:
                for payout in filter(None, (result.payout for result in way.results)):
                    yield from ((found, way.needs) for found in payout.finds)
        elif name in fixtures and (pedlar := fixtures[name].pedlar):
            yield from ((ware, "") for ware in pedlar.wares)
        elif is_untouched:
            yield name, ""
