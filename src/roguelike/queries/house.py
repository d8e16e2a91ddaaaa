"""What is known of a haunted house: its haunt, its bars, and which rooms are left or ruled out."""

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
from roguelike.view import HauntCard
from roguelike.world import GAME, each, has, maybe, the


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
    ys, xs = np.nonzero(the(ExploredMap).glimpsed)
    return list(zip(xs.tolist(), ys.tolist(), strict=True))


def may_hold_hatch(cell: Cell) -> bool:
    """As far as the players can tell."""
    if not has(GAME, HatchRules):
        return False
    haunt = the(Haunt)
    return cell not in haunt.searched and (haunt.sites is None or cell in haunt.sites)


def without_hatch() -> frozenset[Cell]:
    """While hatches are hidden, every room on the map that cannot hold one."""
    if not has(GAME, HatchRules):
        return frozenset()
    haunt = the(Haunt)
    never = frozenset(() if haunt.sites is None else known_rooms()).difference(haunt.sites or ())
    return never.union(haunt.searched)
