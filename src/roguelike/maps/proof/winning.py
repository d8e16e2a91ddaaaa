"""Looks for an order of opening locks that reaches given goals."""

import heapq
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence

from roguelike.maps.proof.graph import START, Budget, KeyGraph
from roguelike.maps.proof.progress import Progress

Goals = Sequence[frozenset[int]]
_FAR = 1 << 30


def winning_order(graph: KeyGraph, goals: Goals, budget: Budget) -> list[int] | None:
    """Locks that reach a node of every goal. `None` means there are none, if budget is left."""
    possible = within_means(graph)
    if any(goal.isdisjoint(possible) for goal in goals):
        return None
    distances = [_locks_between(graph, goal) for goal in goals]
    for keys_first in False, True:
        progress = Progress(graph)
        for goal, distance in zip(goals, distances, strict=True):
            _head_for(progress, goal, distance, keys_first)
        if progress.meets(goals):
            return progress.order
    return _WinningSearch(graph, goals, distances, budget).run()


def within_means(graph: KeyGraph) -> set[int]:
    """The nodes that are not behind more locks than there are keys on the way. Others are lost."""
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


def explored(graph: KeyGraph) -> set[int]:
    """The nodes that a player reaches by always opening the lock with most keys behind it."""
    progress = Progress(graph)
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
    progress: Progress, goal: frozenset[int], distance: list[int], keys_first: bool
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
        self.progress = Progress(graph)
        self.pointless = _dead_ends(graph, lambda node: any(node in goal for goal in goals))
        self.all_keys = sum(graph.keys)
        budget.spend(len(graph.keys))

    def run(self) -> list[int] | None:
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
