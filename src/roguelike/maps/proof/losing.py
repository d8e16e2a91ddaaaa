"""Looks for an order of opening locks that runs out of keys short of a goal.

Call the locks in a set, less the keys that they lead to, its *waste*. A player can get stuck
exactly when some set of locks that hangs together with the start, and avoids the goal, wastes
all the keys of the starting area: opened in any order, it empties the player's pocket at some
point. So the order drops out of the question, and what is left is to find the greatest waste.
"""

from collections.abc import Iterable
from typing import NamedTuple

from roguelike.maps.proof.graph import START, Budget, KeyGraph
from roguelike.maps.proof.matching import unpaid
from roguelike.maps.proof.progress import Progress

_DEEPEST = 200
_LONGEST_SHORTENED = 40


class _Choice(NamedTuple):
    waste: int
    nodes: frozenset[int]


_NOTHING = _Choice(0, frozenset())


def losing_order(graph: KeyGraph, goal: frozenset[int], budget: Budget) -> list[int] | None:
    """Locks that leave no key and the goal unmet. `None` proves none do, if budget is left."""
    if START in goal:
        return None
    order = _until_stuck(graph, _LosingSearch(graph, goal, budget).most_wasteful())
    # An author learns most from an order without the locks that make no difference.
    for lock in reversed(order or []):
        if order and len(order) <= _LONGEST_SHORTENED:
            order = _until_stuck(graph, set(order) - {lock}) or order
    return order


def _until_stuck(graph: KeyGraph, chosen: set[int]) -> list[int] | None:
    """Opens the chosen locks, nearest first. Gives those opened if the keys run out."""
    progress = Progress(graph)
    queue = sorted(progress.frontier & chosen)
    for lock in queue:
        if not progress.keys:
            break
        queue += sorted(progress.open(lock) & chosen)
    return None if progress.keys else progress.order


class _LosingSearch:
    """Finds the greatest waste: branches by folding, loops by trying each lock open and shut."""

    def __init__(self, graph: KeyGraph, goal: frozenset[int], budget: Budget) -> None:
        self.locked, self.budget = graph.locked, budget
        barred = goal.union(*(graph.links[node] for node in goal if not graph.locked[node]))
        self.links = {
            node: set(links) - barred
            for node, links in enumerate(graph.links)
            if node not in barred
        }
        self.waste = [
            1 if lock else -keys for lock, keys in zip(graph.locked, graph.keys, strict=True)
        ]
        self.folded: dict[int, list[int]] = {}
        self.known: dict[tuple[frozenset[int], frozenset[int]], _Choice] = {}

    def most_wasteful(self) -> set[int]:
        self._fold_branches()
        rest, frontier = set(self.links) - {START}, self.links[START]
        needed = -self.waste[START]
        chosen = [START]
        if needed > 0:
            chosen += self._best(rest, set(frontier), needed, 0).nodes
        for node in chosen:
            chosen += self.folded.get(node, ())
        return set(chosen)

    def _fold_branches(self) -> None:
        """Merges each dead end into the node that it hangs from. This alone solves a tree."""
        leaves = [node for node, links in self.links.items() if len(links) == 1]
        for leaf in leaves:
            if leaf == START or len(self.links[leaf]) != 1:
                continue
            (stem,) = self.links.pop(leaf)
            self.links[stem].remove(leaf)
            # A lock may stay shut, but an area comes with the lock before it.
            if self.waste[leaf] > 0 or not self.locked[leaf]:
                self.waste[stem] += self.waste[leaf]
                self.folded.setdefault(stem, []).append(leaf)
            if len(self.links[stem]) == 1:
                leaves.append(stem)

    def _best(self, rest: set[int], frontier: set[int], enough: int, depth: int) -> _Choice:
        """The most waste among the nodes of `rest`, or any that is `enough`. Uses up both sets."""
        waste, nodes = 0, set()
        queue = sorted(frontier)
        for lock in queue:
            # A lock that cannot lower the waste belongs in the best set, whatever else does.
            if lock in frontier and self._least_waste(lock, rest) >= 0:
                opened = self._open(lock, rest, frontier)
                waste += sum(self.waste[node] for node in opened)
                nodes.update(opened)
                queue += sorted({n for node in opened for n in self.links[node]} & frontier)
        for part in self._parts(rest, frontier):
            if waste >= enough:
                break
            choice = self._best_of_part(part, part & frontier, enough - waste, depth)
            waste += choice.waste
            nodes |= choice.nodes
        return _Choice(waste, frozenset(nodes))

    def _best_of_part(
        self, part: frozenset[int], frontier: frozenset[int], enough: int, depth: int
    ) -> _Choice:
        if known := self.known.get((part, frontier)):
            return known
        if not self.budget.spend(2 * len(part) + 5 + (self.budget.left if depth > _DEEPEST else 0)):
            return _NOTHING
        ceiling = self._ceiling(part)
        if ceiling <= 0:
            return _NOTHING
        # Deciding a lock with many ways on is the likeliest to split what is left.
        lock = max(sorted(frontier), key=lambda lock: self._ways_on(lock, part))
        rest, onward = set(part), set(frontier)
        opened = self._open(lock, rest, onward)
        gain = sum(self.waste[node] for node in opened)
        after = self._best(rest, onward, min(enough, ceiling) - gain, depth + 1)
        best = _Choice(gain + after.waste, after.nodes.union(opened))
        if best.waste < min(enough, ceiling):
            shut = self._best(set(part - {lock}), set(frontier - {lock}), enough, depth + 1)
            best = max(shut, best, key=lambda choice: choice.waste)
        if best.waste < enough:
            self.known[part, frontier] = best
        return best

    def _areas(self, lock: int, rest: Iterable[int]) -> list[int]:
        return [node for node in self.links[lock] if not self.locked[node] and node in rest]

    def _least_waste(self, lock: int, rest: set[int]) -> int:
        return self.waste[lock] + sum(min(0, self.waste[n]) for n in self._areas(lock, rest))

    def _ways_on(self, lock: int, part: frozenset[int]) -> int:
        return sum(len(self.links[node] & part) for node in [lock, *self._areas(lock, part)])

    def _open(self, lock: int, rest: set[int], frontier: set[int]) -> list[int]:
        opened = [lock, *self._areas(lock, rest)]
        rest.difference_update(opened)
        frontier.remove(lock)
        frontier.update(other for node in opened for other in self.links[node] if other in rest)
        return opened

    def _parts(self, rest: set[int], frontier: set[int]) -> list[frozenset[int]]:
        """What can still be reached, in pieces that do not touch and so are solved apart."""
        self.budget.spend(len(rest))
        parts = []
        for lock in sorted(frontier):
            if lock in rest:
                rest.remove(lock)
                part = [lock]
                for node in part:
                    fresh = self.links[node] & rest
                    rest -= fresh
                    part += fresh
                parts.append(frozenset(part))
        return parts

    def _ceiling(self, part: frozenset[int]) -> int:
        """No set wastes more: a lock that is matched with a key beside it can waste nothing."""
        owed = {n: self.waste[n] for n in sorted(part) if self.locked[n] and self.waste[n] > 0}
        areas = [node for node in part if not self.locked[node]]
        keys = {area: max(0, -self.waste[area]) for area in areas}
        beside = {lock: sorted(self._areas(lock, part)) for lock in owed}
        return unpaid(owed, beside, keys, self.budget) + sum(max(0, self.waste[n]) for n in areas)
