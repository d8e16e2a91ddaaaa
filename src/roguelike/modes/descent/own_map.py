"""Fits The Descent to a map that an author has drawn.

Each of its floors borrows one of the table's for that depth, which stocks the rooms that have no
list. The whole map has one boss, and no floor has a way out, so no treasure is carried out.
"""

from collections.abc import Iterator, Sequence
from itertools import cycle

import numpy as np
from msgspec import structs

from roguelike.components.dice_battle import Relentless
from roguelike.components.exploration import Floors
from roguelike.components.figures import MOST_DICE
from roguelike.content.dice_battle import DiceMonsterEntry
from roguelike.content.entries import named
from roguelike.content.events import EventEntry
from roguelike.content.rules import NamedStock
from roguelike.content.tables import own_names
from roguelike.dice.rolls import Dice
from roguelike.grid.directions import Cell
from roguelike.grid.layout import LOCKS, MOST_MONSTERS, Kind, Layout, cells_where, floor_of
from roguelike.modes.descent.floors import Names, dealt
from roguelike.modes.descent.table import DescentRules, FloorEntry, Rooms

_SPARE_TORCH = 3
"""The torch lasts at least this much longer than the way through a floor."""
_DARK_SHARE = 10
"""In the dark the boss gains its health divided by this, about as the table's bosses do."""
_HELD = {Kind.BOSS_KEY: ("boss key",), Kind.SMALL_KEY: ("small key",)}
"""What a kind of room holds besides its list."""


def fitted(
    rules: DescentRules, layout: Layout, route: Sequence[Cell], dice: Dice
) -> tuple[DescentRules, Floors]:
    """The table with the map's floors in place of its own. `route` is one way to win."""
    assert layout.start
    choices, lair, count = dice.apart("floors"), lair_of(layout), layout.floor_count
    models = [choices.pick(models_for(rules, index)) for index in range(count)]
    guards = _guards(rules, layout, choices.pick(bosses_for(rules, layout, models[-1:])))
    dark_health = min(max(named(rules.monsters, guards[0]).health // _DARK_SHARE, 1), MOST_DICE)
    way = set(route) - {lair}
    floors = [
        structs.replace(
            model,
            name=layout.floors[index].name if layout.floors else layout.title or model.name,
            about="",
            depth=index + 1,
            multiplier=0,
            end=Rooms(danger=(guards,)),
            is_house=False,
            dark_health=dark_health,
            torch=_torch(rules, layout, index, way),
        )
        for index, model in enumerate(models)
    ]
    rules = structs.replace(
        rules,
        floors=tuple(floors),
        shapes=(),
        monsters=tuple(map(_without_boss, rules.monsters)),
    )
    return rules, Floors(
        (layout.start,) * count, (lair,) * count, floor_of(layout.floors, layout.start)
    )


def lair_of(layout: Layout) -> Cell:
    return cells_where(layout.kinds == Kind.BOSS)[0]


def models_for(rules: DescentRules, index: int) -> list[FloorEntry]:
    """The table's floors for the depth of a map's floor. Its deepest serve for all below them."""
    depth = min(index + 1, max(floor.depth for floor in rules.floors))
    return [floor for floor in rules.floors if floor.depth == depth]


def bosses_for(rules: DescentRules, layout: Layout, models: Sequence[FloorEntry]) -> list[str]:
    """Who may be the boss: the one in its room's list, or else the map's own, or else ours."""
    known, own = rules.catalogue.monsters, own_names(layout.tables, "monsters")
    if listed := layout.detail(lair_of(layout)).contents:
        return [max(listed, key=lambda name: (known[name].boss is not None, known[name].health))]
    forms = {each.second_form.entry for each in rules.monsters if each.second_form}
    bosses = [name for name, each in known.items() if each.boss and name in own - forms]
    return bosses or [guards[0] for floor in models for guards in floor.end.danger]


def _guards(rules: DescentRules, layout: Layout, boss: str) -> Names:
    """The monsters of the boss room, with the boss first."""
    others = list(layout.detail(lair_of(layout)).contents or [boss])
    others.remove(boss)
    others += [name for hardship in rules.hardships for name in hardship.bodyguards]
    return (boss, *others)[:MOST_MONSTERS]


def _without_boss(monster: DiceMonsterEntry) -> DiceMonsterEntry:
    """Only the boss room ends the game, so it is that room which gives out `Boss`."""
    return structs.replace(monster, boss=None, relentless=Relentless()) if monster.boss else monster


def _torch(rules: DescentRules, layout: Layout, index: int, route: set[Cell]) -> int:
    """Enough for the way through a floor and half of its other rooms, and never less than usual."""
    top, bottom = layout.floor_rows[index]
    needed = sum(top <= y <= bottom for _, y in route)
    others = np.count_nonzero(layout.kinds[top : bottom + 1]) - needed
    # The first room of the way is lit for nothing.
    enough = needed - 1 + max(int(others) // 2, _SPARE_TORCH)
    return max(enough, rules.torch.rooms if rules.torch else 0)


def named_by(layout: Layout, rules: DescentRules) -> set[str]:
    """All that the map's rooms list or that events find. No reliquary is dealt such a relic."""
    return {*layout.placed, *(name for event in rules.events for name in _finds(event))}


def stocked(rules: DescentRules, layout: Layout, dice: Dice) -> NamedStock:
    """What each room holds when it is first entered."""
    contents, decks = {}, dict[tuple[int, Kind], Iterator[Names]]()
    bare = {layout.start, *layout.stairs, *layout.stairs.values()}
    for cell in cells_where(layout.kinds):
        kind = layout.kind(cell)
        index, names = floor_of(layout.floors, cell), layout.detail(cell).contents
        if kind is Kind.BOSS:
            names = rules.floors[index].end.danger[0]
        elif names is None and not (kind is Kind.EMPTY and cell in bare):
            if (index, kind) not in decks:
                own = dice.apart(f"floor {index} {kind.word}")
                decks[index, kind] = _deck(rules.floors[index], kind, own)
            names = next(decks[index, kind])
        held = _HELD.get(kind, ())
        contents[cell] = (*(names or ()), *(name for name in held if name not in (names or ())))
    keys = _keys(rules, layout)
    key_rooms = tuple(cell for cell, names in contents.items() if not keys.isdisjoint(names))
    return NamedStock(layout, contents, keys, key_rooms)


def _keys(rules: DescentRules, layout: Layout) -> frozenset[str]:
    needs = (way.needs for event in rules.events for way in event.ways)
    items = {*LOCKS.values(), *layout.needs.values(), *needs}
    return frozenset(items.union(e.name for e in rules.events if not items.isdisjoint(_finds(e))))


def _finds(event: EventEntry) -> list[str]:
    return [name for end in event.results if end.payout for name in end.payout.finds]


def _deck(floor: FloorEntry, kind: Kind, dice: Dice) -> Iterator[Names]:
    """Contents for any number of rooms of one kind, in the mix that the table's floor has."""
    groups = [group for group in floor.rooms if group.kind == kind.word]
    decks: dict[Sequence[Names], Iterator[Names]] = {}
    if not groups:
        yield from cycle([("reliquary",) if kind is Kind.LOCKED else ()])
    while True:
        rooms = [room.contents for group in groups for room in dealt(group, decks, dice)]
        # An author's empty rooms are often just passages, so half of them stay bare.
        yield from dice.shuffled(rooms + [()] * (len(rooms) if kind is Kind.EMPTY else 0))
