"""Searches for an order of spending small keys that loses the game.

Not every order needs to be tried. Call the number of locks in a set, minus the keys that they lead
to, its *waste*. A player can get stuck exactly when some set of locks is connected to the start,
avoids the goal, and wastes all the keys of the starting area: opened in any order, it leaves the
player without a key at some point. So it is enough to find the greatest waste, which
`_LosingSearch` does by branch and bound.

A gate is no choice: it opens as soon as its item and a node beside it are reached. So nodes that
find and need the same item are searched together, however far apart they lie.
"""

from collections import Counter, defaultdict
from collections.abc import Container
from typing import NamedTuple

from roguelike.maps.key_graph import START, Budget, KeyGraph, OpenedLocks

_DEEPEST = 200
"""The search gives up at this depth of recursion."""
_LONGEST_SHORTENED = 40
"""Needless locks are removed only from losing orders of up to this length."""
_RUINOUS = 1 << 30
"""A goal counts as this many keys, so that no set which reaches one is wasteful."""


class _Opened(NamedTuple):
    """A set of opened nodes, and its waste."""

    waste: int
    nodes: frozenset[int]


_NOTHING = _Opened(0, frozenset())


def losing_order(graph: KeyGraph, goal: frozenset[int], budget: Budget) -> list[int] | None:
    """An order of opening locks that runs out of keys before it reaches the goal.

    `None` proves that there is no such order, unless the budget has run out.
    """
    if OpenedLocks(graph).meets([goal]):
        return None
    order = _until_stuck(graph, _LosingSearch(graph, goal, budget).most_wasteful())
    # An author learns most from an order without the locks that make no difference.
    if order and len(order) <= _LONGEST_SHORTENED:
        for lock in order[::-1]:
            order = _until_stuck(graph, set(order) - {lock}) or order
    return order


def _until_stuck(graph: KeyGraph, chosen: set[int]) -> list[int] | None:
    """Opens the chosen locks, nearest first. Returns that order if the keys run out."""
    progress = OpenedLocks(graph)
    queue = sorted(progress.frontier & chosen)
    for lock in queue:
        if not progress.keys:
            break
        queue += sorted(progress.open(lock) & chosen)
    return None if progress.keys else progress.order


class _LosingSearch:
    """Finds the set of locks with the greatest waste.

    Dead-end branches are folded into their stems, which alone solves a tree. On loops, each lock is
    tried both open and shut.
    """

    def __init__(self, graph: KeyGraph, goal: frozenset[int], budget: Budget) -> None:
        self.graph, self.locked, self.budget = graph, graph.locked, budget
        beside = goal.union(*(graph.links[n] for n in goal if self._is_area(n)))
        barred = {node for node in beside if graph.locked[node]}
        self.links = {
            node: set(links) - barred
            for node, links in enumerate(graph.links)
            if node not in barred
        }
        self.waste = [
            1 if lock else -keys for lock, keys in zip(graph.locked, graph.keys, strict=True)
        ]
        for node in goal:
            self.waste[node] = -_RUINOUS
        self.folded: dict[int, list[int]] = {}
        self.known: dict[tuple[frozenset[int], frozenset[int]], _Opened] = {}

    def most_wasteful(self) -> set[int]:
        self._fold_branches()
        rest, frontier = set(self.links), {START}
        chosen = self._open(START, rest, frontier)
        needed = -sum(self.waste[node] for node in chosen)
        if needed > 0:
            chosen += self._best(rest, frontier, needed, 0).nodes
        for node in chosen:
            chosen += self.folded.get(node, ())
        return set(chosen)

    def _fold_branches(self) -> None:
        """Merges each dead end into the node that it hangs from."""
        leaves = [node for node, links in self.links.items() if len(links) == 1]
        for leaf in leaves:
            if leaf == START or len(self.links[leaf]) != 1 or leaf in self.graph.ties:
                continue
            (stem,) = self.links.pop(leaf)
            self.links[stem].remove(leaf)
            # A lock may stay shut, but an area comes with the lock before it.
            if self.waste[leaf] > 0 or not self.locked[leaf]:
                self.waste[stem] += self.waste[leaf]
                self.folded.setdefault(stem, []).append(leaf)
            if len(self.links[stem]) == 1:
                leaves.append(stem)

    def _best(self, rest: set[int], frontier: set[int], enough: int, depth: int) -> _Opened:
        """The greatest waste within `rest`, or any that is `enough`. Changes both sets."""
        waste, nodes = 0, set()
        queue = sorted(frontier)
        for lock in queue:
            # A lock that cannot lower the waste belongs in the best set, whatever else does.
            if lock in frontier and self._is_harmless(lock, rest):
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
        return _Opened(waste, frozenset(nodes))

    def _best_of_part(
        self, part: frozenset[int], frontier: frozenset[int], enough: int, depth: int
    ) -> _Opened:
        """The same for one connected part, by trying one lock open and then shut."""
        if known := self.known.get((part, frontier)):
            return known
        if depth > _DEEPEST:
            self.budget.spend(self.budget.left)
        if not self.budget.spend(2 * len(part) + 5):
            return _NOTHING
        ceiling = self._ceiling(part)
        locks = [node for node in sorted(frontier) if self.locked[node]]
        if ceiling <= 0 or not locks:
            return _NOTHING
        # Deciding a lock with many ways on is the likeliest to split what is left.
        lock = max(locks, key=lambda lock: self._ways_on(lock, part))
        rest, onward = set(part), set(frontier)
        opened = self._open(lock, rest, onward)
        gain = sum(self.waste[node] for node in opened)
        after = _NOTHING
        if gain > -_RUINOUS // 2:
            after = self._best(rest, onward, min(enough, ceiling) - gain, depth + 1)
        best = _Opened(gain + after.waste, after.nodes.union(opened))
        if best.waste < min(enough, ceiling):
            shut = self._best(set(part - {lock}), set(frontier - {lock}), enough, depth + 1)
            best = max(shut, best, key=lambda choice: choice.waste)
        if best.waste < enough:
            self.known[part, frontier] = best
        return best

    def _is_area(self, node: int) -> bool:
        return not self.locked[node] and node not in self.graph.gates

    def _areas(self, lock: int, rest: Container[int]) -> list[int]:
        return [node for node in self.links[lock] if node in rest and self._is_area(node)]

    def _is_harmless(self, lock: int, rest: set[int]) -> bool:
        """Whether this is a lock that cannot lower the waste, now or by way of a gate."""
        if not self.locked[lock]:
            return False
        areas = self._areas(lock, rest)
        onward = {n for node in (lock, *areas) for n in self.graph.onward[node] if n in rest}
        least = self.waste[lock] + sum(min(0, self.waste[node]) for node in areas)
        return least >= 0 and onward.issubset(areas)

    def _ways_on(self, lock: int, part: frozenset[int]) -> int:
        return sum(len(self.links[node] & part) for node in [lock, *self._areas(lock, part)])

    def _open(self, lock: int, rest: set[int], frontier: set[int]) -> list[int]:
        """Moves a lock and all that comes with it out of `rest`. Shut gates join the frontier."""
        opened, gates = [lock], self.graph.gates
        rest.remove(lock)
        for node in opened:
            frontier.update(self.links[node] & rest)
            for other in self.graph.onward[node]:
                is_shut = other in gates and (gates[other] in rest or other not in frontier)
                if other in rest and not is_shut:
                    rest.remove(other)
                    opened.append(other)
        frontier.difference_update(opened)
        return opened

    def _parts(self, rest: set[int], frontier: set[int]) -> list[frozenset[int]]:
        """Splits what can still be reached into connected parts, to be solved separately."""
        self.budget.spend(len(rest))
        parts = []
        for lock in sorted(frontier):
            if lock in rest:
                rest.remove(lock)
                part = [lock]
                for node in part:
                    fresh = (self.links[node] | self.graph.ties.get(node, set())) & rest
                    rest -= fresh
                    part += fresh
                parts.append(frozenset(part))
        return parts

    def _ceiling(self, part: frozenset[int]) -> int:
        """An upper bound on the waste: a lock matched with a key beside it wastes none."""
        owed = {n: self.waste[n] for n in sorted(part) if self.locked[n] and self.waste[n] > 0}
        areas = [node for node in part if not self.locked[node]]
        keys = {area: max(0, -self.waste[area]) for area in areas}
        beside = {lock: sorted(self._areas(lock, part)) for lock in owed}
        return _unmatched_keys(owed, beside, keys, self.budget) + sum(
            max(0, self.waste[n]) for n in areas
        )


def _unmatched_keys(
    owed: dict[int, int], beside: dict[int, list[int]], keys: dict[int, int], budget: Budget
) -> int:
    """The keys that the locks still need, after a maximum matching with the keys beside them.

    `owed` gives the keys that each lock needs, and `beside` its neighbouring areas. `keys` gives
    the keys in each area, and is used up. If the budget runs out, the result is too high.
    """
    paid: defaultdict[int, Counter[int]] = defaultdict(Counter)
    left = 0
    for lock, debt in owed.items():
        while debt and _match_one_key(lock, beside, keys, paid, budget):
            debt -= 1
        left += debt
    return left


def _match_one_key(
    lock: int,
    beside: dict[int, list[int]],
    keys: dict[int, int],
    paid: defaultdict[int, Counter[int]],
    budget: Budget,
) -> bool:
    """Finds one key for the lock along an augmenting path, on which other locks change keys."""
    # For a lock, the area whose key it would give up, and the lock that would take it.
    gives_up: dict[int, tuple[int, int]] = {}
    queue, tried = [lock], set()
    for payer in queue:
        for area in beside[payer]:
            if keys[area]:
                keys[area] -= 1
                paid[area][payer] += 1
                while payer != lock:
                    freed, taker = gives_up[payer]
                    paid[freed][payer] -= 1
                    paid[freed][taker] += 1
                    payer = taker
                return True
        for area in beside[payer]:
            if area not in tried and budget.spend(len(paid[area])):
                tried.add(area)
                for other, count in paid[area].items():
                    if count and other != lock and other not in gives_up:
                        gives_up[other] = area, payer
                        queue.append(other)
    return False
