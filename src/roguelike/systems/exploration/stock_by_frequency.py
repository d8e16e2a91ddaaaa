"""Rooms in which each monster and treasure turns up by its own frequency."""

from collections.abc import Sequence
from typing import TypeVar

from roguelike.components.exploration import Arrived
from roguelike.components.figures import Position
from roguelike.components.game import ExploredMap
from roguelike.components.items import Loot
from roguelike.content.entries import Entry
from roguelike.content.fighters import LARGEST_FIGHT, FighterEntry, fight_size
from roguelike.content.rules import FrequencyStock
from roguelike.dice.rolls import Dice
from roguelike.ecs.systems import System
from roguelike.ecs.world import each, room_dice, the
from roguelike.grid.directions import Cell
from roguelike.grid.layout import MOST_ITEMS, MOST_MONSTERS, Kind
from roguelike.systems.spawning import spawn_monsters, spawn_things

E = TypeVar("E", bound=Entry)


class StockByFrequencySystem(System):
    """Stocks a room on its first visit. The start and the exit hold nothing."""

    wakes_on = (Arrived,)

    def process(self) -> None:
        for _, (position, arrived) in each(Position, Arrived):
            if arrived.first and arrived.way is not None:
                monsters, treasures = contents_by_frequency(position.cell)
                spawn_monsters(monsters)
                spawn_things(treasures, Loot())


def contents_by_frequency(cell: Cell) -> tuple[list[FighterEntry], list[Entry]]:
    """The monsters and treasures that a room holds when it is first entered."""
    stock, layout, dice = the(FrequencyStock), the(ExploredMap).layout, room_dice(cell)
    kind, contents = layout.kind(cell), layout.detail(cell).contents
    if kind is Kind.EXIT:
        return [], []
    if contents is None:
        monsters, treasures = _rolled(stock.monsters, dice), _rolled(stock.treasures, dice)
    else:
        monsters = [entry for entry, _ in stock.monsters if entry.name in contents]
        treasures = [entry for entry, _ in stock.treasures if entry.name in contents]
        treasures += [entry for name in contents for entry in stock.items if entry.name == name]
    while kind is Kind.MONSTER and not monsters:
        monsters = _rolled(stock.monsters, dice)
    # With a map's own monsters, more can be rolled than a room holds. The last are dropped.
    while monsters and (len(monsters) > MOST_MONSTERS or fight_size(monsters) > LARGEST_FIGHT):
        monsters.pop()
    return monsters, treasures[:MOST_ITEMS] if contents is None else treasures


def _rolled(entries: Sequence[tuple[E, int]], dice: Dice) -> list[E]:
    """Each kind rolls on its own, so a room holds at most one of each."""
    return [entry for entry, frequency in entries if dice.d100() <= frequency]
