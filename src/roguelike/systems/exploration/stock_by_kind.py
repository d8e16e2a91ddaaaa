"""Rooms whose kind says what they hold."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import chain, islice
from typing import TypeVar

import esper

from roguelike.components.exploration import Arrived, Fixture, InRoom, Unsearched
from roguelike.components.figures import Position
from roguelike.components.game import ExploredMap
from roguelike.components.hazards import Riddle
from roguelike.components.items import Hidden, Loot, Prize
from roguelike.content.entries import Entry, named
from roguelike.content.fighters import FighterEntry
from roguelike.content.items import ItemEntry
from roguelike.content.rules import KindStock
from roguelike.dice.rolls import Dice
from roguelike.ecs.systems import System
from roguelike.ecs.world import each, room_dice, the
from roguelike.grid.directions import Cell
from roguelike.grid.layout import Kind, Layout, cells_where
from roguelike.systems.exploration.prizes import draws_its_prize, unplaced_prizes
from roguelike.systems.hazards.riddles import riddle_of
from roguelike.systems.spawning import spawn_monsters, spawn_things

E = TypeVar("E", bound=Entry)


class StockByKindSystem(System):
    """Stocks a room on its first visit, with what its map says or else what the seed chooses."""

    wakes_on = (Arrived,)

    def process(self) -> None:
        for _, (position, arrived) in each(Position, Arrived):
            if arrived.first:
                _stock(position.cell, the(ExploredMap).layout, the(KindStock))


def _stock(cell: Cell, layout: Layout, stock: KindStock) -> None:
    kind, dice, contents = layout.kind(cell), room_dice(cell), layout.detail(cell).contents or ()
    items = items_by_kind(cell, dice)
    lying: object = Loot()
    match kind:
        case Kind.EMPTY:
            lying = Hidden()
            esper.create_entity(InRoom(), Unsearched())
        case Kind.SECRET:
            lying = Prize()
            esper.create_entity(InRoom(), Unsearched(), _riddle(cell, layout, stock, dice))
        case Kind.MONSTER:
            pack = [name for name in contents if _among([name], stock.monsters)]
            pack = pack or list(dice.pick(stock.choices.packs))
            spawn_monsters(named(stock.monsters, name) for name in pack)
        case Kind.BOSS:
            spawn_monsters([boss_of(cell, dice)])
        case Kind.TRAP:
            spawn_things([dice.pick(_among(contents, stock.traps) or stock.traps)], Fixture())
        case Kind.OBSTACLE:
            obstacles = _among(contents, stock.obstacles) or stock.obstacles
            spawn_things([dice.pick(obstacles)], Fixture())
    spawn_things(items, lying)


def _among(contents: Sequence[str] | None, entries: Sequence[E]) -> list[E]:
    """Those of the entries that a room's contents name."""
    return [entry for entry in entries if entry.name in contents] if contents else []


def boss_of(cell: Cell, dice: Dice) -> FighterEntry:
    return dice.pick(_bosses_for(cell))


def bosses_of_the_map() -> list[FighterEntry]:
    """All that its boss rooms may hold."""
    bosses = the(KindStock).bosses
    if len(bosses) > 1:
        lairs = _rooms_of(Kind.BOSS, the(ExploredMap).layout)
        bosses = [boss for lair in lairs for boss in _bosses_for(lair)]
    return list({boss.name: boss for boss in bosses}.values())


def _bosses_for(cell: Cell) -> Sequence[FighterEntry]:
    stock, contents = the(KindStock), the(ExploredMap).layout.detail(cell).contents
    return _among(contents, stock.bosses) or stock.usual_bosses or stock.bosses


def items_by_kind(cell: Cell, dice: Dice) -> list[ItemEntry]:
    """The items that a room holds when it is first entered, given its own dice."""
    if draws_its_prize(cell):
        return []
    stock, layout = the(KindStock), the(ExploredMap).layout
    kind, contents = layout.kind(cell), layout.detail(cell).contents
    if contents is None:
        contents = _seeded_items(cell, layout, stock, dice)
    items = [item for name in contents for item in stock.items if item.name == name]
    if kind is Kind.SECRET:
        return items or [named(stock.items, name) for name in stock.choices.spare_prize]
    # A room for a key or the Map holds exactly one, whatever else its map lists.
    own = [item for item in stock.items if item.found_in == kind.word]
    return own + [item for item in items if item not in own]


def _seeded_items(cell: Cell, layout: Layout, stock: KindStock, dice: Dice) -> tuple[str, ...]:
    match layout.kind(cell):
        case Kind.EMPTY:
            return dice.pick(stock.choices.finds)
        case Kind.MONSTER:
            return dice.pick(stock.choices.drops)
        case Kind.LOCKED:
            return dice.pick(stock.choices.vaults)
        case Kind.SECRET:
            return _legendary_item(cell, layout)
    return ()


def _legendary_item(cell: Cell, layout: Layout) -> tuple[str, ...]:
    """Deals the legendary items that the map has not placed to its other secret rooms, one each."""
    left = [item.name for item in unplaced_prizes()]
    secret = _rooms_of(Kind.SECRET, layout)
    rooms = [room for room in secret if layout.detail(room).contents is None]
    dice = the(Dice).apart("legendary items")
    for name in dice.shuffled(left)[: len(rooms)]:
        if rooms.pop(dice.below(len(rooms))) == cell:
            return (name,)
    return ()


def _riddle(cell: Cell, layout: Layout, stock: KindStock, dice: Dice) -> Riddle:
    """Secret rooms take the riddles in turn, the map's own first, unless the map names one."""
    own = {each.name: each for each in stock.riddles if each.name}
    chosen = {
        room: own[name]
        for room, detail in (layout.details.items() if own else ())
        for name in detail.contents or ()
        if name in own
    }
    first = [each for each in own.values() if each.name not in layout.placed]
    ours = [each for each in stock.riddles if not each.name]
    riddles = chain(first, the(Dice).apart("riddles").dealt(ours))
    # Its turn is the number of secret rooms before it, row by row, whose map names no riddle.
    before = _rooms_of(Kind.SECRET, layout).index(cell)
    turn = before - sum(room[::-1] < cell[::-1] for room in chosen)
    entry = chosen.get(cell) or next(islice(riddles, turn % (len(first) + len(ours)), None))
    return riddle_of(entry, dice)


@lru_cache(maxsize=8)
def _rooms_of(kind: Kind, layout: Layout) -> tuple[Cell, ...]:
    return tuple(cells_where(layout.kinds == kind.value))
