"""What is known of a haunted house: its haunt, its bars, and which rooms are left or ruled out."""

from collections.abc import Callable

import numpy as np

from roguelike.components.exploration import RoomNames
from roguelike.components.figures import Position
from roguelike.components.game import ExploredMap
from roguelike.components.haunt import Bar, Haunt
from roguelike.components.haunt_goals import Collapse, HatchRules
from roguelike.content.entries import named
from roguelike.content.haunts import HauntEntry
from roguelike.content.rules import HauntRules
from roguelike.grid.directions import Cell
from roguelike.queries.guests import for_this_table
from roguelike.queries.known_map import fogged_map
from roguelike.view import FoggedMap, HauntCard
from roguelike.world import GAME, add_to_game, each, has, maybe, the


def haunt_entry() -> HauntEntry:
    """That of the haunt which has begun."""
    return named(the(HauntRules).haunts, the(Haunt).name)


def haunt_card() -> HauntCard:
    entry = haunt_entry()
    count = for_this_table(entry.hatches.count) if entry.hatches else 0
    hatch = "the one hidden hatch" if count == 1 else f"one of the {count} hidden hatches"
    goal = entry.sane_goal.replace("{hatch}", hatch)
    return HauntCard(entry.name, entry.title, entry.story, entry.tile, entry.insane_goal, goal)


def room_name(cell: Cell) -> str:
    return the(RoomNames).names[cell]


def things_at(cell: Cell, kind: type) -> list[int]:
    """The entities in a room that have this component."""
    return [thing for thing, (place, _) in each(Position, kind) if place.cell == cell]


def bar_between(cell: Cell, beyond: Cell) -> int | None:
    return next((door for door, bar in each(Bar) if set(bar.rooms) == {cell, beyond}), None)


def is_standing(cell: Cell) -> bool:
    collapse = maybe(GAME, Collapse)
    return collapse is None or collapse.standing is None or cell in collapse.standing


def known_rooms() -> list[Cell]:
    """Those that are on the players' map, explored or not."""
    return _rooms_on(fogged_map(the(ExploredMap)))


def _rooms_on(chart: FoggedMap) -> list[Cell]:
    ys, xs = np.nonzero(np.frombuffer(chart.sights, np.uint8).reshape(chart.height, chart.width))
    return list(zip(xs.tolist(), ys.tolist(), strict=True))


def may_hold_hatch(cell: Cell) -> bool:
    """As far as the players can tell."""
    if not has(GAME, HatchRules):
        return False
    haunt = the(Haunt)
    return cell not in _searched(haunt) and (haunt.sites is None or cell in haunt.sites)


class _Searched(set[Cell]):
    """An index of `Haunt.searched`, which only ever grows."""


def _searched(haunt: Haunt) -> set[Cell]:
    if not has(GAME, _Searched):
        add_to_game(_Searched())
    index = the(_Searched)
    index.update(haunt.searched[len(index) :])
    return index


def without_hatch() -> Callable[[], frozenset[Cell]]:
    """While hatches are hidden, every room on the map that cannot hold one now.

    They are counted only when they are asked for, as there may be thousands.
    """
    if not has(GAME, HatchRules):
        return frozenset
    haunt = the(Haunt)
    chart, sites, count = fogged_map(the(ExploredMap)), haunt.sites, len(haunt.searched)

    def rooms() -> frozenset[Cell]:
        never = frozenset() if sites is None else frozenset(_rooms_on(chart)).difference(sites)
        return never.union(haunt.searched[:count])

    return rooms
