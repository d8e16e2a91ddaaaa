"""A player's progress through a key graph, which a search can advance and take back."""

from collections.abc import Iterable

from roguelike.maps.proof.graph import START, KeyGraph


class Progress:
    """The locks opened so far, with every key picked up that they lead to."""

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
