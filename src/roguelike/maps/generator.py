"""Generates keeps that can be won whatever order their keys are spent in.

1. `grow_tree` grows a tree of rooms on the grid. The Descent builds its floors on it too.
2. `_plan_keep` puts the boss in the deepest room, and locks on the way to it and on some dead ends.
   The locks cut the tree into zones. Each lock's key goes into the zone before it, and loops are
   added only within a zone. So a player at a lock can always fetch a key for it.
3. `_stock_rooms` puts rewards in the dead ends, and danger that grows toward the boss.
4. `_map_text` writes the result as a text map, which is then loaded like any other.
"""

from collections import Counter, defaultdict
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from itertools import cycle
from math import isqrt

from roguelike.content.rules import KindStock
from roguelike.dice.rolls import Dice
from roguelike.errors import OptionError
from roguelike.grid.directions import DIRECTIONS, EAST, SOUTH, Cell
from roguelike.grid.layout import SYMBOLS, Kind
from roguelike.maps.text.symbols import START_SYMBOL

FEWEST_ROOMS = 12
MOST_ROOMS = 5000

_WINDING = 45
"""The percentage of new rooms that continue from the newest one. The rest branch off."""

_SHORTEST_WAY = 6
"""The fewest rooms on the main path. A *gate* is a lock on it, a *vault* a locked dead end."""
_STEPS_PER_GATE = 7
_ROOMS_PER_VAULT = 24
_ROOMS_PER_LOOP = 10
_FEWEST_SIDE_ROOMS = 4

_GUARDS = {"1": "Watch Post", "2": "Guardroom", "3": "Barracks", "4": "Armoury", "5": "Inner Guard"}
"""The legend's symbols and names for monster rooms, from the mildest to the worst."""
_LARDER, _STILLROOM, _STOREROOM = "H", "P", "R"
_SECRET, _LOCKED = SYMBOLS[Kind.SECRET], SYMBOLS[Kind.LOCKED]
_REWARDS = (_SECRET, _LARDER, _STILLROOM, _LARDER, _STOREROOM, _LARDER, _SECRET, _LARDER)
_TRAP, _OBSTACLE = SYMBOLS[Kind.TRAP], SYMBOLS[Kind.OBSTACLE]
_HAZARDS = (_TRAP, None, _TRAP, None, _TRAP, _OBSTACLE, None)
"""Used in turn. `None` is a monster room. Traps test slow heroes, and monsters frail ones."""
_INNER_GUARD = "5"
"""This room also holds a drink, which repays the heroes who cannot avoid its fight."""
_FEWEST_POTIONS, _FEWEST_DRINKS = 2, 3
"""Each lock after the first counts as a potion, as locked rooms hold treasure."""
_DANGER_AT_START, _DANGER_AT_BOSS = 45, 85
"""The percentage of passages that hold a hazard, at each end of the main path."""

_MOODS = ("Ashen", "Broken", "Drowned", "Forgotten", "Frozen", "Hollow", "Silent", "Sunken")
_PLACES = ("Bastion", "Citadel", "Fastness", "Halls", "Hold", "Stronghold", "Vaults", "Warren")
_SYMBOL_KEY = """\
# @ start   . empty   T trap   O obstacle   S secret   ? map
# K small key   L locked   ! boss key   B boss"""


def generate_text(contents: KindStock, rooms: int, seed: int) -> str:
    """A keep of exactly that many rooms, as a text map. Raises `OptionError` for a bad size."""
    if not FEWEST_ROOMS <= rooms <= MOST_ROOMS:
        raise OptionError(
            f"A generated keep has {FEWEST_ROOMS} to {MOST_ROOMS} rooms, not {rooms}."
        )
    dice = Dice(seed, f"keep of {rooms}")
    # A small tree may have no place for a loop or a side room. The next one will.
    while (plan := _plan_keep(grow_tree(rooms, dice), dice)) is None:
        pass
    _stock_rooms(plan, dice)
    return _map_text(plan, contents, dice, f"roguelike generate --rooms {rooms} --seed {seed}")


# The tree of rooms


@dataclass(frozen=True, slots=True)
class RoomTree:
    """Rooms with one way between any two. Every dictionary lists parents before their children."""

    start: Cell
    parent: dict[Cell, Cell]
    children: dict[Cell, list[Cell]]
    depth: dict[Cell, int]

    def steps_between(self, one: Cell, other: Cell, most: int) -> int:
        """How far apart two rooms are, counted no further than `most`."""
        for steps in range(most):
            if one == other:
                return steps
            if self.depth[one] < self.depth[other]:
                one, other = other, one
            one = self.parent[one]
        return most

    def walls_between(self, rooms: Collection[Cell]) -> list[tuple[Cell, Cell]]:
        """The pairs of these rooms that lie side by side with no door between them."""
        return [
            (cell, other)
            for cell in rooms
            for other in (EAST.beyond(cell), SOUTH.beyond(cell))
            if other in rooms and other != self.parent.get(cell) and cell != self.parent.get(other)
        ]

    def path_to(self, cell: Cell) -> list[Cell]:
        """The rooms from the start to that one."""
        path = [cell]
        while path[-1] != self.start:
            path.append(self.parent[path[-1]])
        return path[::-1]


def grow_tree(rooms: int, dice: Dice) -> RoomTree:
    """Grows a tree from the west edge of a rectangle, until it fills about three quarters of it."""
    height = isqrt(rooms)
    width = rooms * 4 // (3 * height) + 1
    start = 0, dice.below(height)
    tree = RoomTree(start, {}, {start: []}, {start: 0})
    growing = [start]
    while len(tree.depth) < rooms:
        index = len(growing) - 1 if dice.d100() <= _WINDING else dice.below(len(growing))
        cell = growing[index]
        free = [
            (x, y)
            for x, y in (way.beyond(cell) for way in DIRECTIONS)
            if 0 <= x < width and 0 <= y < height and (x, y) not in tree.depth
        ]
        if not free:
            del growing[index]
            continue
        room = dice.pick(free)
        tree.parent[room] = cell
        tree.children[cell].append(room)
        tree.children[room] = []
        tree.depth[room] = tree.depth[cell] + 1
        growing.append(room)
    return tree


# The boss, the locks, the keys and the loops


@dataclass(slots=True)
class _KeepPlan:
    """A keep while it is being generated."""

    tree: RoomTree
    way: list[Cell]
    """The main path, from the start to the boss."""
    symbols: dict[Cell, str] = field(default_factory=dict)
    """The map symbol of each room that has been decided."""
    loops: list[tuple[Cell, Cell]] = field(default_factory=list)
    """The doors that are added to those of the tree."""

    def dead_ends(self) -> list[Cell]:
        """The dead ends that have no symbol yet."""
        looped = {cell for door in self.loops for cell in door}
        return [
            cell
            for cell, children in self.tree.children.items()
            if not children and cell not in self.symbols and cell not in looped
        ]


def _plan_keep(tree: RoomTree, dice: Dice) -> _KeepPlan | None:
    """Places the boss, the locks, the keys and the loops. `None` means the tree is unsuitable."""
    boss = max(tree.depth, key=tree.depth.__getitem__)
    plan = _KeepPlan(tree, tree.path_to(boss), {tree.start: START_SYMBOL, boss: SYMBOLS[Kind.BOSS]})
    if len(plan.way) < _SHORTEST_WAY or len(plan.dead_ends()) < 3:
        return None
    gates = _gates(plan, dice)
    ends = dice.shuffled(plan.dead_ends())
    plan.symbols[max(ends, key=tree.depth.__getitem__)] = SYMBOLS[Kind.BOSS_KEY]
    vaults = [cell for cell in ends if cell not in plan.symbols]
    locks = gates + vaults[: len(tree.depth) // _ROOMS_PER_VAULT]
    plan.symbols |= dict.fromkeys(locks, SYMBOLS[Kind.LOCKED])
    zone = _zones(tree, set(locks))
    if not _hide_keys(plan, locks, zone, dice):
        return None
    _add_loops(plan, zone, dice)
    side_rooms = min(_FEWEST_SIDE_ROOMS, len(zone) // 10)
    return plan if plan.loops and len(plan.dead_ends()) >= side_rooms else None


def _gates(plan: _KeepPlan, dice: Dice) -> list[Cell]:
    """Locks spread along the way to the boss, with room before each for its key."""
    steps = len(plan.way) - 1
    count = max(1, steps // _STEPS_PER_GATE)
    return [
        plan.way[min(steps - 2, steps * gate // (count + 1) + dice.below(2))]
        for gate in range(1, count + 1)
    ]


def _zones(tree: RoomTree, locks: set[Cell]) -> dict[Cell, Cell]:
    """For each room, the last lock on the way to it, or the start if there is none."""
    zone = {tree.start: tree.start}
    for cell, parent in tree.parent.items():
        zone[cell] = cell if cell in locks else zone[parent]
    return zone


def _hide_keys(plan: _KeepPlan, locks: list[Cell], zone: dict[Cell, Cell], dice: Dice) -> bool:
    """Puts each lock's key in the zone before it: at a dead end, or at least off the main way."""
    way = set(plan.way)
    spots = defaultdict(list)
    free = dice.shuffled([cell for cell in zone if cell not in plan.symbols])
    for cell in sorted(free, key=lambda cell: (cell not in way, not plan.tree.children[cell])):
        spots[zone[cell]].append(cell)
    for lock in locks:
        before = spots[zone[plan.tree.parent[lock]]]
        if not before:
            return False
        plan.symbols[before.pop()] = SYMBOLS[Kind.SMALL_KEY]
    return True


def _add_loops(plan: _KeepPlan, zone: dict[Cell, Cell], dice: Dice) -> None:
    """Adds doors within zones. It avoids dead ends, and prefers doors that save many steps."""
    tree = plan.tree

    def dullness(wall: tuple[Cell, Cell]) -> tuple[int, int]:
        return sum(not tree.children[cell] for cell in wall), -tree.steps_between(*wall, most=7)

    closed = {SYMBOLS[kind] for kind in (Kind.LOCKED, Kind.BOSS, Kind.BOSS_KEY)}
    rooms = {cell: zone[cell] for cell in zone if plan.symbols.get(cell) not in closed}
    walls = [(one, other) for one, other in tree.walls_between(rooms) if rooms[one] == rooms[other]]
    walls = dice.shuffled(walls)
    walls.sort(key=dullness)
    plan.loops = walls[: len(zone) // _ROOMS_PER_LOOP]


# Rewards and dangers


def _stock_rooms(plan: _KeepPlan, dice: Dice) -> None:
    """Gives every free room its symbol."""
    depth, deepest = plan.tree.depth, len(plan.way) - 1
    plan.symbols |= zip(dice.shuffled(plan.dead_ends()), cycle(_REWARDS))
    free = sorted(dice.shuffled([c for c in depth if c not in plan.symbols]), key=depth.__getitem__)
    if free:
        plan.symbols[free.pop(dice.below(1 + len(free) // 8))] = SYMBOLS[Kind.MAP]
    # Hazards are spaced evenly instead of rolled for, so that all seeds are about equally hard.
    hazards, owed = cycle(_HAZARDS), dice.below(100)
    for cell in free:
        owed += _DANGER_AT_START + (_DANGER_AT_BOSS - _DANGER_AT_START) * depth[cell] // deepest
        if owed < 100:
            plan.symbols[cell] = SYMBOLS[Kind.EMPTY]
        else:
            owed -= 100
            rank = (len(_GUARDS) * depth[cell] + dice.below(deepest)) // (deepest + 1)
            plan.symbols[cell] = next(hazards) or list(_GUARDS)[min(rank, len(_GUARDS) - 1)]


def _legend(plan: _KeepPlan, rules: KindStock) -> dict[str, str]:
    """The legend entry for each symbol that needs one, with names from the current rules."""
    menace = {each.name: each.stats["attack"] * each.stats["health"] for each in rules.monsters}
    packs = sorted(set(rules.choices.packs), key=lambda pack: (sum(menace[m] for m in pack), pack))
    common = [item for item in rules.items if not item.found_in]
    drink = [item.name for item in common if item.healing][:1]
    potion = [item.name for item in common if item.boost][:1]
    lines = {}
    for rank, (symbol, name) in enumerate(_GUARDS.items()):
        pack = packs[rank * (len(packs) - 1) // (len(_GUARDS) - 1)]
        contents = [*pack, *drink] if symbol == _INNER_GUARD else pack
        lines[symbol] = _legend_entry("monster", name, contents)
    lines[_LARDER] = _legend_entry("empty", "Larder", drink)
    lines[_STILLROOM] = _legend_entry("empty", "Stillroom", potion)
    lines[_STOREROOM] = _legend_entry(
        "empty", "Storeroom", [i.name for i in common if i.bypass][:1]
    )
    # A small keep has too few side rooms to arm a hero, so its shrine makes up for them.
    used = Counter(plan.symbols.values())
    lacking = potion * (_FEWEST_POTIONS - used[_STILLROOM] - (used[_LOCKED] - 1))
    lacking += drink * (_FEWEST_DRINKS - used[_LARDER] - used[_INNER_GUARD])
    lines[SYMBOLS[Kind.BOSS_KEY]] = _legend_entry("boss key", "Shrine", lacking)
    return {symbol: line for symbol, line in lines.items() if symbol in used}


def _legend_entry(kind: str, name: str, contents: Sequence[str]) -> str:
    things = [f"{thing} x{count}".removesuffix(" x1") for thing, count in Counter(contents).items()]
    return f'{kind} "the {name}": {", ".join(things)}'.removesuffix(": ")


# The map file


def _map_text(plan: _KeepPlan, contents: KindStock, dice: Dice, command: str) -> str:
    """The text of the map file. A comment in it gives `command`, which generates it again."""
    title = f"The {dice.pick(_MOODS)} {dice.pick(_PLACES)}"
    lines = [f"{symbol} = {meaning}" for symbol, meaning in _legend(plan, contents).items()]
    header = f"title: {title}\n# Made with: {command}\n{_SYMBOL_KEY}"
    return "\n\n".join([header, _drawing(plan), "\n".join(lines)]).rstrip() + "\n"


def _drawing(plan: _KeepPlan) -> str:
    marks = {(2 * x, 2 * y): symbol for (x, y), symbol in plan.symbols.items()}
    for (x, y), (other_x, other_y) in [*plan.tree.parent.items(), *plan.loops]:
        marks[x + other_x, y + other_y] = "-" if y == other_y else "|"
    columns = range(max(x for x, _ in marks) + 1)
    rows = range(min(y for _, y in marks), max(y for _, y in marks) + 1)
    return "\n".join("".join(marks.get((x, y), " ") for x in columns).rstrip() for y in rows)
