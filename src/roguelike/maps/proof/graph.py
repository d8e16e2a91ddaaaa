"""A keep boiled down to what keys care about: locked rooms, and the open areas between them."""

from dataclasses import dataclass

from roguelike.grid.directions import DOORS, Cell
from roguelike.grid.layout import Kind, Layout

START = 0
"""The node that holds the start."""


@dataclass(frozen=True, slots=True)
class KeyGraph:
    """Numbered nodes, each a locked room or a whole area that can be walked without a key.

    Only what the start is connected to is here. Nobody passes through a boss room, so those
    count as rock.
    """

    cells: list[list[Cell]]
    links: list[list[int]]
    locked: list[bool]
    keys: list[int]
    boss_keys: frozenset[int]
    """The nodes that hold a boss key."""
    boss_doors: frozenset[int]
    """The nodes with a door to a boss room."""

    @property
    def goals(self) -> tuple[frozenset[int], ...]:
        """The game is won by whoever reaches a node of each of these."""
        return self.boss_keys, self.boss_doors


@dataclass(slots=True)
class Budget:
    """Work that a search may still do. Counting steps, not seconds, gives one answer everywhere."""

    left: int

    def spend(self, steps: int) -> bool:
        """Whether there was enough left."""
        self.left -= steps
        return self.left >= 0


def key_graph(layout: Layout, start: Cell) -> KeyGraph:
    """The graph of a keep, seen from its start."""
    kinds, doors = layout.kinds.tolist(), layout.doors.tolist()
    boss, lock = int(Kind.BOSS), int(Kind.LOCKED)
    node_of: dict[Cell, int] = {}
    cells: list[list[Cell]] = []
    links: list[set[int]] = []
    boss_doors = set()
    entrances = [start]
    for entrance in entrances:
        if entrance in node_of:
            continue
        node = node_of[entrance] = len(cells)
        rooms = [entrance]
        cells.append(rooms)
        links.append(set())
        for x, y in rooms:
            for _, dx, dy, _ in DOORS[doors[y][x]]:
                beyond, kind = (x + dx, y + dy), kinds[y + dy][x + dx]
                other = node_of.get(beyond)
                if kind == boss:
                    boss_doors.add(node)
                elif other is None and lock in (kind, kinds[y][x]):
                    entrances.append(beyond)
                elif other is None:
                    node_of[beyond] = node
                    rooms.append(beyond)
                elif other != node:
                    links[node].add(other)
                    links[other].add(node)
    held = [[kinds[y][x] for x, y in rooms] for rooms in cells]
    small_key, boss_key = int(Kind.SMALL_KEY), int(Kind.BOSS_KEY)
    return KeyGraph(
        cells=cells,
        links=[sorted(each) for each in links],
        locked=[each[0] == lock for each in held],
        keys=[each.count(small_key) for each in held],
        boss_keys=frozenset(node for node, each in enumerate(held) if boss_key in each),
        boss_doors=frozenset(boss_doors),
    )
