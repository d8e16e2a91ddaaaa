"""A map as its proof and its route see it: what each room needs, gives and takes.

Only what matters to some door is kept: keys, the items that rooms need, and those that events ask
for on the way to them. Monsters, traps and wounds are assumed to be survived, and a roll or a
riddle may go either way.
"""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache, cached_property
from typing import Literal, NamedTuple

import numpy as np

from roguelike.components.events import Payout
from roguelike.content.entries import Steps
from roguelike.content.events import EventEntry
from roguelike.content.items import ItemEntry
from roguelike.grid.directions import Cell
from roguelike.grid.layout import LOCKS, Kind, Layout, cells_where, floor_of
from roguelike.maps.rules import MapRules
from roguelike.maps.spelling import spelling

SMALL_KEY, BOSS_KEY = LOCKS[Kind.LOCKED], LOCKS[Kind.BOSS]
_ITEM_ROOMS = (Kind.SMALL_KEY, Kind.BOSS_KEY, Kind.MAP)
"""Each of these rooms holds the item of the same name."""


class Deal(NamedTuple):
    """One thing that can happen to what the hero has."""

    finds: tuple[str, ...] = ()
    takes: tuple[str, ...] = ()
    needs: str = ""
    ends: bool = True
    """Whether its `Choice` is over afterwards."""
    sort: Literal["pick up", "riddle", "way", "roll", "use"] = "pick up"
    steps: Steps = ()
    """Where the map's tables have it, if it is a result of an event."""


class Choice(NamedTuple):
    """Deals of which the player, or the dice, choose one: a room's items, an event, or a way."""

    cell: Cell
    deals: tuple[Deal, ...]
    is_forced: bool
    """Whether anyone who enters the room must make it."""


@dataclass(frozen=True)
class Puzzle:
    layout: Layout
    game: MapRules
    start: Cell

    @cached_property
    def goal(self) -> Kind:
        """The kind of room that wins the game."""
        return Kind.BOSS if Kind.BOSS in self.game.needed else Kind.EXIT

    @cached_property
    def is_one_way(self) -> bool:
        return bool(self.layout.stairs) and not self.game.stairs_lead_back

    @cached_property
    def items(self) -> set[str]:
        """The items that doors need, and those needed by any choice that finds or takes one."""
        items = set(self.layout.needs.values())
        if self.layout.has_boss_key:
            items.add(BOSS_KEY)
        if Kind.LOCKED in self.layout.kinds:
            items.add(SMALL_KEY)
        offers = {choice.deals for choice in self._all_choices}
        while True:
            touched = (deals for deals in offers if _touches(deals, items))
            needed = {deal.needs for deals in touched for deal in deals if deal.needs}
            if needed <= items:
                return items
            items |= needed

    @cached_property
    def choices(self) -> list[Choice]:
        """The choices that involve `items`, trimmed to those. A room's are in order of play."""
        offers = {choice.deals for choice in self._all_choices}
        kept = {each: _trimmed(each, self.items) for each in offers if _touches(each, self.items)}
        return [c._replace(deals=kept[c.deals]) for c in self._all_choices if c.deals in kept]

    @cached_property
    def uses(self) -> list[Deal]:
        """Using up an item that matters, which the hero may do in any room."""
        entries = (each.entry for each in self.game.by_spelling.values())
        spent = {e.name for e in entries if isinstance(e, ItemEntry) and e.used_up and not e.key}
        return [Deal((), (name,), name, False, "use") for name in sorted(spent & self.items)]

    @cached_property
    def unique(self) -> set[str]:
        """The items of which the hero never has two."""
        items = (e.entry for e in self.game.by_spelling.values() if e.name in self.items)
        return {e.name for e in items if getattr(e, "unique", None) or getattr(e, "hidden", None)}

    @cached_property
    def losable(self) -> set[str]:
        """The items that can be lost while they still matter, other than by turning a key.

        That leaves out the price of a single trade, which nothing else asks for.
        """
        users = Counter(
            name for c in self.choices for name in {n for d in c.deals for n in (d.needs, *d.takes)}
        )
        for_doors = {*self.layout.needs.values(), SMALL_KEY, BOSS_KEY}
        losable = {use.needs for use in self.uses}
        for choice in self.choices:
            is_trade = len(choice.deals) == 1 and choice.deals[0].ends
            taken = {name for deal in choice.deals for name in deal.takes}
            losable |= {n for n in taken if not is_trade or users[n] > 1 or n in for_doors}
        needed = {*self.layout.needs.values(), *(d.needs for c in self.choices for d in c.deals)}
        if SMALL_KEY in needed and Kind.LOCKED in self.layout.kinds:
            losable.add(SMALL_KEY)
        return losable

    @cached_property
    def only_keys_can_be_wasted(self) -> bool:
        """Whether no item but a small key can ever be missed or lost."""
        is_sure = all(len(choice.deals) == 1 for choice in self.choices)
        return is_sure and not (self.losable or self.is_one_way)

    def depth(self, cell: Cell) -> int:
        """How many stairs that lead only down lie above a room."""
        return floor_of(self.layout.floors, cell) if self.is_one_way else 0

    def held_after(self, held: Counter[str], deal: Deal) -> Counter[str]:
        counts = held - Counter(deal.takes) + Counter(deal.finds)
        for name in self.unique.intersection(counts):
            counts[name] = 1
        return counts

    def is_safe(self, choice: Choice) -> bool:
        """Whether making this choice as early as possible never keeps anyone from winning."""
        deal, *others = choice.deals
        is_cheap = not others and self.losable.isdisjoint(deal.takes)
        return is_cheap and self._better_found_late.isdisjoint(deal.finds)

    @cached_property
    def _better_found_late(self) -> set[str]:
        """The items that may be lost just for being held, or for being found while one is held."""
        deals = {deal for choice in self.choices for deal in choice.deals}
        seized = {n for d in deals for n in d.takes if n != d.needs or d.takes.count(n) > 1}
        return (seized | self.unique) & self.losable

    @cached_property
    def _all_choices(self) -> list[Choice]:
        layout = self.layout
        cells = cells_where(np.isin(layout.kinds, _ITEM_ROOMS))
        cells += [cell for cell, detail in layout.details.items() if detail.contents]
        offers = cache(self._offers)
        return [
            Choice(cell, *offer)
            for cell in dict.fromkeys(cells)
            for offer in offers(layout.kind(cell), layout.detail(cell).contents or ())
        ]

    def _offers(self, kind: Kind, names: tuple[str, ...]) -> list[tuple[tuple[Deal, ...], bool]]:
        """The deals of each choice in such a room, and whether it is forced."""
        if kind is Kind.BOSS:
            return []
        lying = tuple(name for name in names if name != kind.word)
        if kind in _ITEM_ROOMS:
            lying += (kind.word,)
        offers: list[tuple[tuple[Deal, ...], bool]] = []
        if kind is Kind.SECRET:
            offers.append(((Deal(lying, sort="riddle"), Deal(sort="riddle")), False))
        else:
            offers.append(((Deal(lying),), kind not in self.game.searched))
        own = [entry["name"] for entry in self.layout.tables.get("events", ())]
        for name in names:
            if isinstance(event := self.game.by_spelling[spelling(name)].entry, EventEntry):
                steps = ("events", own.index(name)) if name in own else ()
                ways = [tuple(_deals(event, n, steps)) for n in range(len(event.options))]
                offers += [(way, False) for way in ways] if event.stays else [(sum(ways, ()), True)]
        return offers


def _deals(event: EventEntry, index: int, steps: Steps) -> Iterator[Deal]:
    """The possible results of one way of an event. `steps` lead to the event."""
    way = event.options[index]
    steps = (*steps, "ways", index) if event.ways else steps
    paths = [("trial", "passed"), ("trial", "failed")] if way.trial else [("sure",)]
    for result, path in zip(way.results, paths if event.ways or way.trial else [()], strict=True):
        payout = result.payout or Payout()
        ends = result.finds_something or event.puzzle or not event.stays
        sort: Literal["roll", "way"] = "roll" if way.trial else "way"
        yield Deal(payout.finds, payout.takes, way.needs, ends, sort, (*steps, *path))
    if way.trial and event.stays and not all(result.finds_something for result in way.results):
        # The roll may be tried again, but this hero may lack the stat ever to pass it.
        yield Deal(needs=way.needs, sort="roll", steps=(*steps, "trial"))


def _touches(deals: tuple[Deal, ...], items: set[str]) -> bool:
    return any(not items.isdisjoint(deal.finds + deal.takes) for deal in deals)


def _trimmed(deals: tuple[Deal, ...], items: set[str]) -> tuple[Deal, ...]:
    """The deals with only these items, and only the first of any that then do the same."""
    distinct: dict[object, Deal] = {}
    for deal in deals:
        finds, takes = (tuple(sorted(filter(items.__contains__, each))) for each in deal[:2])
        effect = finds, takes, deal.needs, deal.ends
        distinct.setdefault(effect, deal._replace(finds=finds, takes=takes))
    return tuple(distinct.values())


def areas_of(puzzle: Puzzle, alone: set[Cell]) -> tuple[list[list[Cell]], list[set[int]]]:
    """Groups the rooms that are connected to the start into numbered areas, the start's first.

    Each room in `alone` is an area by itself. So is a boss room, and nobody passes through it.
    Returns the rooms of each area, and the areas beside it.
    """
    layout = puzzle.layout
    lairs = rooms_of(layout, Kind.BOSS)
    alone = alone | lairs
    area_of: dict[Cell, int] = {}
    cells: list[list[Cell]] = []
    doors: list[tuple[int, Cell]] = []
    entrances = [puzzle.start]
    for entrance in entrances:
        if entrance in area_of:
            continue
        area = area_of[entrance] = len(cells)
        rooms, is_alone = [entrance], entrance in alone
        cells.append(rooms)
        if entrance in lairs:
            continue
        for x, y in rooms:
            for _, dx, dy, _ in layout.ways((x, y)):
                beyond = x + dx, y + dy
                if is_alone or beyond in alone:
                    doors.append((area, beyond))
                    entrances.append(beyond)
                elif beyond not in area_of:
                    area_of[beyond] = area
                    rooms.append(beyond)
                elif area_of[beyond] != area:
                    doors.append((area, beyond))
    links = [set[int]() for _ in cells]
    for area, beyond in doors:
        links[area].add(area_of[beyond])
        links[area_of[beyond]].add(area)
    return cells, links


def rooms_of(layout: Layout, kind: Kind) -> set[Cell]:
    return set(cells_where(layout.kinds == kind))
