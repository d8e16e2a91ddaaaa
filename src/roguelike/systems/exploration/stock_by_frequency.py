"""What a room of Dungeon Run holds."""

from collections.abc import Sequence
from typing import TypeVar

from roguelike.changes.spawning import spawn_monsters, spawn_things
from roguelike.components.exploration import Arrived
from roguelike.components.figures import Position
from roguelike.components.game import ExploredMap
from roguelike.components.items import Loot
from roguelike.dice.rolls import Dice
from roguelike.grid.layout import Kind
from roguelike.modes.run.table import RunMonster, RunRules, TreasureEntry
from roguelike.queries.rooms import room_dice
from roguelike.world import System, each, get, the

E = TypeVar("E", RunMonster, TreasureEntry)


class RunRoomSystem(System):
    """Stocks a room on its first visit. The start and the exit hold nothing."""

    wakes_on = (Arrived,)

    def process(self) -> None:
        rules, layout = the(RunRules), the(ExploredMap).layout
        for hero, arrived in each(Arrived):
            cell = get(hero, Position).cell
            kind = layout.kind(cell)
            if not arrived.first or arrived.way is None or kind is Kind.EXIT:
                continue
            contents = layout.detail(cell).contents
            dice = room_dice(cell)
            if contents is None:
                monsters, treasures = _rolled(rules.monsters, dice), _rolled(rules.treasures, dice)
            else:
                monsters = [entry for entry in rules.monsters if entry.name in contents]
                treasures = [entry for entry in rules.treasures if entry.name in contents]
            while kind is Kind.MONSTER and not monsters:
                monsters = _rolled(rules.monsters, dice)
            spawn_monsters(monsters)
            spawn_things(treasures, Loot())


def _rolled(entries: Sequence[E], dice: Dice) -> list[E]:
    """Each kind rolls on its own, so a room holds at most one of each."""
    return [entry for entry in entries if dice.d100() <= entry.frequency]
