"""A keep reduced to what matters for keys, and the search for an order of locks that wins it.

Each node of the graph is a locked room, a *gate*, or a whole area that can be walked freely. A gate
is a room or an event's way that needs an item, and it opens by itself once that item is found. A
player picks up everything in reach, so the state of a game is just the set of opened locks.

`winning_order` tries two greedy orders first, which solve most maps, and then searches those sets
depth first. That can take exponential time, so it has a `Budget`.

The graph knows nothing of losing an item. If a map has such risks, it shows only the best case,
and the search in `playouts` decides.
"""

import heapq
from collections import defaultdict, deque
from collections.abc import Callable, Collection, Container, Iterable, Iterator
from dataclasses import dataclass, field

from roguelike.grid.directions import Cell
from roguelike.grid.layout import Kind
from roguelike.maps.puzzle import BOSS_KEY, SMALL_KEY, Puzzle, areas_of, rooms_of

START = 0
"""The node that holds the start."""

Goals = Collection[frozenset[int]]
_FAR = 1 << 30


@dataclass(slots=True)
class KeyGraph:
    """Numbered nodes. Only what the start is connected to is here, and no boss room.

    Each item that a gate needs has a node too. It has no links, and is reached along with any node
    that finds the item.
    """

    cells: list[list[Cell]] = field(default_factory=list)
    """The rooms of each node, if it has any. This list and the next four are indexed by node."""
    links: list[list[int]] = field(default_factory=list)
    locked: list[bool] = field(default_factory=list)
    keys: list[int] = field(default_factory=list)
    onward: list[list[int]] = field(default_factory=list)
    """What reaching a node may bring at no cost: areas and gates, and the items that it finds."""
    items: dict[str, int] = field(default_factory=dict)
    gates: dict[int, int] = field(default_factory=dict)
    """For each gate, the node of its item."""
    ties: dict[int, set[int]] = field(default_factory=dict)
    """For each item's node, the nodes that find or need it, and the other way round."""
    goals: dict[Kind, frozenset[int]] = field(default_factory=dict)
    """To win, a player must reach a node in each of these sets: the boss key's, and the boss's."""

    def add(self, cells: list[Cell], beside: Iterable[int] = (), needs: str = "") -> int:
        """Adds a node, with links to and from the nodes `beside` it."""
        node = len(self.cells)
        self.cells.append(cells)
        self.links.append(list(beside))
        self.locked.append(False)
        self.keys.append(0)
        for other in self.links[node]:
            self.links[other].append(node)
        if needs:
            self.gates[node] = self.tie(node, needs)
        return node

    def tie(self, node: int, name: str) -> int:
        """Records that a node finds or needs an item, and returns the item's node."""
        if name not in self.items:
            self.items[name] = self.add([])
        item = self.items[name]
        self.ties.setdefault(node, set()).add(item)
        self.ties.setdefault(item, set()).add(node)
        return item

    def spread(self, first: int, reached: Container[int]) -> list[int]:
        """A node, and every node that it adds to `reached` without the use of a key."""
        nodes, new = [first], {first}

        def has(node: int) -> bool:
            return node in new or node in reached

        def is_open(node: int) -> bool:
            item = self.gates.get(node)
            return item is None or (has(item) and any(map(has, self.links[node])))

        for node in nodes:
            for other in self.onward[node]:
                if not has(other) and is_open(other):
                    nodes.append(other)
                    new.add(other)
        return nodes


@dataclass(slots=True)
class Budget:
    """The steps that a search has left. Unlike a time limit, it is the same on every machine."""

    left: int

    def spend(self, steps: int) -> bool:
        """Uses up that many steps, and returns whether there were enough."""
        self.left -= steps
        return self.left >= 0


def key_graph(puzzle: Puzzle, granted: Iterable[str] = ()) -> KeyGraph:
    """The graph of a map, seen from its start. The hero sets out with the items `granted`."""
    layout, graph = puzzle.layout, KeyGraph()
    locks, ends = rooms_of(layout, Kind.LOCKED), rooms_of(layout, puzzle.goal)
    areas, links = areas_of(puzzle, locks.union(layout.needs))
    nodes: dict[int, int] = {}
    goal: set[int] = set()
    for area, rooms in enumerate(areas):
        if layout.kind(rooms[0]) is not Kind.BOSS:
            nodes[area] = node = graph.add(rooms)
            graph.locked[node] = rooms[0] in locks
            if not ends.isdisjoint(rooms):
                goal.add(node)
    for area, (cell, *_) in enumerate(areas):
        beside = [nodes[other] for other in sorted(links[area]) if other in nodes]
        needs = layout.needs.get(cell, "")
        if area not in nodes:
            goal.update(graph.add([], [other], needs) if needs else other for other in beside)
            continue
        if needs and cell not in locks:
            graph.gates[nodes[area]] = graph.tie(nodes[area], needs)
        earlier = [other for other in beside if other < nodes[area]]
        for other in earlier:
            # A locked room that also needs an item has a gate at each of its doors.
            last = other
            for end in (graph.cells[other][0], cell):
                if end in locks and end in layout.needs:
                    last = graph.add([], [last], layout.needs[end])
            graph.links[last].append(nodes[area])
            graph.links[nodes[area]].append(last)
    finders = _add_finds(graph, puzzle, granted)
    if layout.has_boss_key:
        graph.goals[Kind.BOSS_KEY] = frozenset(finders[BOSS_KEY])
    graph.goals[puzzle.goal] = frozenset(goal)
    graph.onward = [[n for n in beside if not graph.locked[n]] for beside in graph.links]
    for gate, item in graph.gates.items():
        graph.onward[item].append(gate)
    for name in list(graph.items):
        for node in finders[name]:
            graph.onward[node].append(graph.tie(node, name))
    return graph


def _add_finds(graph: KeyGraph, puzzle: Puzzle, granted: Iterable[str]) -> dict[str, set[int]]:
    """Adds the small keys, and a gate for each deal with a need. Returns each item's finders."""
    node_of = {cell: node for node, cells in enumerate(graph.cells) for cell in cells}
    finders = defaultdict(set, {name: {START} for name in granted})
    for choice in (choice for choice in puzzle.choices if choice.cell in node_of):
        for deal in (deal for deal in choice.deals if deal.finds):
            node = node_of[choice.cell]
            # Keys are counted only in areas, so what a locked room gives lies in one behind it.
            if deal.needs or graph.locked[node]:
                node = graph.add([], [node], deal.needs)
            graph.keys[node] += deal.finds.count(SMALL_KEY)
            for name in deal.finds:
                finders[name].add(node)
    return finders


def reached_with_keys(graph: KeyGraph, granted: Iterable[str] = ()) -> set[int]:
    """The nodes that a player could reach with unlimited keys and the `granted` items."""
    reached = {graph.items[name] for name in granted}
    queue = [START]
    for first in queue:
        if first not in reached:
            reached.update(nodes := graph.spread(first, reached))
            queue += (n for node in nodes for n in graph.links[node] if graph.locked[n])
    return reached


class OpenedLocks:
    """The state of a search: the locks opened so far, with everything in reach picked up."""

    def __init__(self, graph: KeyGraph) -> None:
        self.graph = graph
        self.reached = set(graph.spread(START, ()))
        self.frontier = self._locks_beside(self.reached)
        """The locks that could be opened next."""
        self.keys = sum(graph.keys[node] for node in self.reached)
        self.order: list[int] = []
        self._steps: list[tuple[list[int], set[int]]] = []

    def beyond(self, lock: int) -> list[int]:
        """The other nodes that opening a lock would add."""
        return self.graph.spread(lock, self.reached)[1:]

    def keys_beyond(self, lock: int) -> int:
        return sum(self.graph.keys[area] for area in self.beyond(lock))

    def meets(self, goals: Iterable[frozenset[int]]) -> bool:
        return not any(goal.isdisjoint(self.reached) for goal in goals)

    def open(self, lock: int) -> set[int]:
        """Spends a key on a lock of the frontier. Returns the locks that come within reach."""
        nodes = self.graph.spread(lock, self.reached)
        self.reached.update(nodes)
        self.keys += sum(self.graph.keys[node] for node in nodes) - 1
        found = self._locks_beside(nodes) - self.reached - self.frontier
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

    def _locks_beside(self, nodes: Iterable[int]) -> set[int]:
        links, locked = self.graph.links, self.graph.locked
        return {other for node in nodes for other in links[node] if locked[other]}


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
        self.pointless = _dead_ends(graph, lambda n: n in graph.ties or any(n in g for g in goals))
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
        is_too_far = any(min(distance[lock] for lock in locks) > spendable for distance in unmet)
        # With gates, the lock that matters may be far from the goal, and lead to an item.
        if is_too_far and not graph.gates:
            return iter(())
        for lock in locks:
            # A lock that is the only way to a key pays for itself, so no plan is worse for it.
            if any(graph.keys[n] and graph.links[n] == [lock] for n in progress.beyond(lock)):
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
