"""A keep reduced to what matters for keys, and the search for an order of locks that wins it.

Each node of the graph is a locked room, or a whole area that can be walked without a key. A player
picks up every key in reach, so the state of a game is just the set of opened locks. `winning_order`
tries two greedy orders first, which solve most maps, and then searches those sets depth first. That
can take exponential time, so it has a `Budget`.
"""

import heapq
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass

from roguelike.grid.directions import Cell
from roguelike.grid.layout import Kind, Layout

START = 0
"""The node that holds the start."""

Goals = Sequence[frozenset[int]]
_FAR = 1 << 30


@dataclass(frozen=True, slots=True)
class KeyGraph:
    """Numbered nodes, each a locked room or a whole area that can be walked without a key.

    Only what the start is connected to is here. Nobody passes through a boss room, so those
    count as rock.
    """

    cells: list[list[Cell]]
    """The rooms of each node. This list and the next three are indexed by node."""
    links: list[list[int]]
    locked: list[bool]
    keys: list[int]
    boss_keys: frozenset[int]
    """The nodes that hold a boss key."""
    boss_doors: frozenset[int]
    """The nodes with a door to a boss room."""

    @property
    def goals(self) -> tuple[frozenset[int], ...]:
        """To win, a player must reach a node in each of these sets."""
        return self.boss_keys, self.boss_doors


@dataclass(slots=True)
class Budget:
    """The steps that a search has left. Unlike a time limit, it is the same on every machine."""

    left: int

    def spend(self, steps: int) -> bool:
        """Uses up that many steps, and returns whether there were enough."""
        self.left -= steps
        return self.left >= 0


def key_graph(layout: Layout, start: Cell) -> KeyGraph:
    """The graph of a keep, seen from its start."""
    kinds = layout.kinds.tolist()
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
            for _, dx, dy, _ in layout.ways((x, y)):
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
        boss_keys=frozenset(
            node for node, each in enumerate(held) if boss_key in each or not layout.has_boss_key
        ),
        boss_doors=frozenset(boss_doors),
    )


class OpenedLocks:
    """The state of a search: the locks opened so far, with all keys in reach picked up."""

    def __init__(self, graph: KeyGraph) -> None:
        self.graph = graph
        self.reached = {START}
        self.frontier = set(graph.links[START])
        """The locks that could be opened next."""
        self.keys = graph.keys[START]
        self.order: list[int] = []
        self._steps: list[tuple[list[int], set[int]]] = []

    def beyond(self, lock: int) -> list[int]:
        """The areas that opening a lock would add."""
        locked = self.graph.locked
        return [n for n in self.graph.links[lock] if not locked[n] and n not in self.reached]

    def keys_beyond(self, lock: int) -> int:
        return sum(self.graph.keys[area] for area in self.beyond(lock))

    def meets(self, goals: Iterable[frozenset[int]]) -> bool:
        return not any(goal.isdisjoint(self.reached) for goal in goals)

    def open(self, lock: int) -> set[int]:
        """Spends a key on a lock of the frontier. Returns the locks that come within reach."""
        nodes = [lock, *self.beyond(lock)]
        self.reached.update(nodes)
        self.keys += sum(self.graph.keys[node] for node in nodes) - 1
        found = {other for node in nodes for other in self.graph.links[node]}
        found = found - self.reached - self.frontier
        self.frontier.remove(lock)
        self.frontier |= found
        self.order.append(lock)
        self._steps.append((nodes, found))
        return found

    def undo(self) -> None:
        """Closes the lock that was opened last."""
        nodes, found = self._steps.pop()
        self.reached.difference_update(nodes)
        self.keys -= sum(self.graph.keys[node] for node in nodes) - 1
        self.frontier -= found
        self.frontier.add(self.order.pop())


# The search for a winning order


def winning_order(graph: KeyGraph, goals: Goals, budget: Budget) -> list[int] | None:
    """An order of opening locks that reaches a node of every goal.

    `None` proves that there is no such order, unless the budget has run out.
    """
    possible = affordable_nodes(graph)
    if any(goal.isdisjoint(possible) for goal in goals):
        return None
    distances = [_locks_between(graph, goal) for goal in goals]
    for keys_first in False, True:
        progress = OpenedLocks(graph)
        for goal, distance in zip(goals, distances, strict=True):
            _head_for(progress, goal, distance, keys_first)
        if progress.meets(goals):
            return progress.order
    return _WinningSearch(graph, goals, distances, budget).run()


def affordable_nodes(graph: KeyGraph) -> set[int]:
    """The nodes that are not behind more locks than there are keys. No other can be reached."""
    depths = _locks_between(graph, [START])
    keys, depth_paid, nodes = 0, 0, set()
    for node in sorted(range(len(depths)), key=depths.__getitem__):
        if depths[node] > depth_paid:
            if keys < depths[node]:
                break
            depth_paid = depths[node]
        keys += graph.keys[node]
        nodes.add(node)
    return nodes


def greedily_reached(graph: KeyGraph) -> set[int]:
    """The nodes that a player reaches by always opening the lock with most keys behind it."""
    progress = OpenedLocks(graph)
    _head_for(progress, frozenset(), [0] * len(graph.keys), keys_first=True)
    return progress.reached


def _locks_between(graph: KeyGraph, sources: Iterable[int]) -> list[int]:
    """For each node, the fewest locks on a way to one of the sources, both ends included."""
    distance = [_FAR] * len(graph.keys)
    queue = deque(sorted(sources, key=graph.locked.__getitem__))
    for source in queue:
        distance[source] = int(graph.locked[source])
    while queue:
        node = queue.popleft()
        for other in graph.links[node]:
            if distance[node] + graph.locked[other] < distance[other]:
                distance[other] = distance[node] + graph.locked[other]
                (queue.append if graph.locked[other] else queue.appendleft)(other)
    return distance


def _head_for(
    progress: OpenedLocks, goal: frozenset[int], distance: list[int], keys_first: bool
) -> None:
    """Opens the most promising lock until the goal is met or the keys run out."""

    def rank(lock: int) -> tuple[int, int, int]:
        return -progress.keys_beyond(lock) if keys_first else 0, distance[lock], lock

    queue = sorted(map(rank, progress.frontier))
    met = progress.meets([goal])
    while queue and progress.keys and not met:
        ranked = heapq.heappop(queue)
        lock = ranked[-1]
        if rank(lock) != ranked:
            heapq.heappush(queue, rank(lock))
            continue
        met = lock in goal or not goal.isdisjoint(progress.beyond(lock))
        for found in progress.open(lock):
            heapq.heappush(queue, rank(found))


class _WinningSearch:
    """Tries every set of opened locks that could matter, depth first, and each only once."""

    def __init__(
        self, graph: KeyGraph, goals: Goals, distances: list[list[int]], budget: Budget
    ) -> None:
        self.graph, self.goals, self.distances, self.budget = graph, goals, distances, budget
        self.progress = OpenedLocks(graph)
        self.pointless = _dead_ends(graph, lambda node: any(node in goal for goal in goals))
        self.all_keys = sum(graph.keys)
        budget.spend(len(graph.keys))

    def run(self) -> list[int] | None:
        """Returns a winning order or `None`. `opened` is a bit set of the open locks."""
        progress, opened, tried = self.progress, 0, set()
        choices = [self._choices()]
        while choices:
            lock = next(choices[-1], None)
            if lock is None:
                choices.pop()
                if progress.order:
                    opened ^= 1 << progress.order[-1]
                    progress.undo()
            elif opened | 1 << lock not in tried:
                opened |= 1 << lock
                tried.add(opened)
                progress.open(lock)
                if progress.meets(self.goals):
                    return progress.order
                if not self.budget.spend(5 + len(progress.frontier) + opened.bit_length() // 64):
                    return None
                choices.append(self._choices())
        return None

    def _choices(self) -> Iterator[int]:
        """The locks that are worth opening next, the most promising first."""
        progress, graph = self.progress, self.graph
        locks = sorted(progress.frontier - self.pointless)
        if not progress.keys or not locks:
            return iter(())
        unmet = [
            distance
            for goal, distance in zip(self.goals, self.distances, strict=True)
            if not progress.meets([goal])
        ]
        spendable = self.all_keys - len(progress.order)
        if any(min(distance[lock] for lock in locks) > spendable for distance in unmet):
            return iter(())
        for lock in locks:
            # A lock that is the only way to a key pays for itself, so no plan is worse for it.
            if any(graph.keys[n] and len(graph.links[n]) == 1 for n in progress.beyond(lock)):
                return iter([lock])
        return iter(sorted(locks, key=lambda lock: (-progress.keys_beyond(lock), unmet[0][lock])))


def _dead_ends(graph: KeyGraph, wanted: Callable[[int], bool]) -> set[int]:
    """The nodes of branches that hold neither a key nor anything wanted."""
    ways = [len(links) for links in graph.links]
    ends, leaves = set(), [node for node, count in enumerate(ways) if count == 1]
    for node in leaves:
        if node != START and not graph.keys[node] and not wanted(node):
            ends.add(node)
            for other in graph.links[node]:
                ways[other] -= 1
                if ways[other] == 1:
                    leaves.append(other)
    return ends
