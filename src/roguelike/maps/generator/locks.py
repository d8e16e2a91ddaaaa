"""Turns a tree of rooms into a quest: the boss, its key, the locks, their keys, and loops."""

from collections import defaultdict
from dataclasses import dataclass, field

from roguelike.dice.rolls import Dice
from roguelike.grid.directions import EAST, SOUTH, Cell
from roguelike.grid.layout import SYMBOLS, Kind
from roguelike.maps.generator.carving import Tree
from roguelike.maps.text.symbols import START_SYMBOL

_SHORTEST_WAY = 6
_STEPS_PER_GATE = 7
_ROOMS_PER_VAULT = 24
_ROOMS_PER_LOOP = 10
_FEWEST_SIDE_ROOMS = 4


@dataclass(slots=True)
class KeepPlan:
    """A keep in the making."""

    tree: Tree
    way: list[Cell]
    """From the start to the boss."""
    symbols: dict[Cell, str] = field(default_factory=dict)
    """The rooms whose purpose is settled."""
    loops: list[tuple[Cell, Cell]] = field(default_factory=list)
    """The doors that the tree lacks."""

    def dead_ends(self) -> list[Cell]:
        """Those that are still free."""
        looped = {cell for door in self.loops for cell in door}
        return [
            cell
            for cell, children in self.tree.children.items()
            if not children and cell not in self.symbols and cell not in looped
        ]


def plan_keep(tree: Tree, dice: Dice) -> KeepPlan | None:
    """The quest for that tree, or `None` if it would make a dull one."""
    boss = max(tree.depth, key=tree.depth.__getitem__)
    plan = KeepPlan(tree, tree.path_to(boss), {tree.start: START_SYMBOL, boss: SYMBOLS[Kind.BOSS]})
    if len(plan.way) < _SHORTEST_WAY or len(plan.dead_ends()) < 3:
        return None
    gates = _gates(plan, dice)
    ends = dice.shuffled(plan.dead_ends())
    plan.symbols[max(ends, key=tree.depth.__getitem__)] = SYMBOLS[Kind.BOSS_KEY]
    vaults = [cell for cell in ends if cell not in plan.symbols]
    locks = gates + vaults[: len(tree.depth) // _ROOMS_PER_VAULT]
    plan.symbols |= dict.fromkeys(locks, SYMBOLS[Kind.LOCKED])
    ward = _wards(tree, set(locks))
    if not _hide_keys(plan, locks, ward, dice):
        return None
    _add_loops(plan, ward, dice)
    side_rooms = min(_FEWEST_SIDE_ROOMS, len(ward) // 10)
    return plan if plan.loops and len(plan.dead_ends()) >= side_rooms else None


def _gates(plan: KeepPlan, dice: Dice) -> list[Cell]:
    """Locks spread along the way to the boss, with room before each for its key."""
    steps = len(plan.way) - 1
    count = max(1, steps // _STEPS_PER_GATE)
    return [
        plan.way[min(steps - 2, steps * gate // (count + 1) + dice.below(2))]
        for gate in range(1, count + 1)
    ]


def _wards(tree: Tree, locks: set[Cell]) -> dict[Cell, Cell]:
    """For each room, the last lock on the way to it, or the start if there is none."""
    ward = {tree.start: tree.start}
    for cell, parent in tree.parent.items():
        ward[cell] = cell if cell in locks else ward[parent]
    return ward


def _hide_keys(plan: KeepPlan, locks: list[Cell], ward: dict[Cell, Cell], dice: Dice) -> bool:
    """Puts each lock's key in the ward before it: at a dead end, or at least off the main way."""
    way = set(plan.way)
    spots = defaultdict(list)
    free = dice.shuffled([cell for cell in ward if cell not in plan.symbols])
    for cell in sorted(free, key=lambda cell: (cell not in way, not plan.tree.children[cell])):
        spots[ward[cell]].append(cell)
    for lock in locks:
        before = spots[ward[plan.tree.parent[lock]]]
        if not before:
            return False
        plan.symbols[before.pop()] = SYMBOLS[Kind.SMALL_KEY]
    return True


def _add_loops(plan: KeepPlan, ward: dict[Cell, Cell], dice: Dice) -> None:
    """Joins rooms side by side in one ward. It spares dead ends, and prefers a real shortcut."""
    tree = plan.tree

    def dullness(wall: tuple[Cell, Cell]) -> tuple[int, int]:
        return sum(not tree.children[cell] for cell in wall), -tree.steps_between(*wall, most=7)

    closed = {SYMBOLS[kind] for kind in (Kind.LOCKED, Kind.BOSS, Kind.BOSS_KEY)}
    rooms = {cell: ward[cell] for cell in ward if plan.symbols.get(cell) not in closed}
    walls = [
        (cell, other)
        for cell in rooms
        for other in (EAST.beyond(cell), SOUTH.beyond(cell))
        if rooms.get(other) == rooms[cell]
        and other != tree.parent.get(cell)
        and cell != tree.parent.get(other)
    ]
    walls = dice.shuffled(walls)
    walls.sort(key=dullness)
    plan.loops = walls[: len(ward) // _ROOMS_PER_LOOP]
