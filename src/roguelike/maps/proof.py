"""Proves that a keep can be won whatever order its small keys are spent in, or says why not.

Any small key opens any lock and is used up, so a player can waste keys and get stuck. On the graph
of `key_graph`, the proof asks three questions:

1. Can the keep be lost? If so, a warning names the locks. That search is in this file.
2. If it can be lost, can it be won at all? If not, that is an error.
3. Which rooms can be entered? The checker warns of the others.

The first question does not need every order to be tried. Call the number of locks in a set, minus
the keys that they lead to, its *waste*. A player can get stuck exactly when some set of locks is
connected to the start, avoids the goal, and wastes all the keys of the starting area: opened in any
order, it leaves the player without a key at some point. So it is enough to find the greatest waste,
which `_LosingSearch` does by branch and bound.

Each search has a budget of steps. If one runs out, a warning says that nothing was proved.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from roguelike.grid.directions import Cell
from roguelike.grid.layout import Kind, floor_of
from roguelike.maps.draft import Draft
from roguelike.maps.key_graph import (
    START,
    Budget,
    KeyGraph,
    OpenedLocks,
    affordable_nodes,
    greedily_reached,
    key_graph,
    winning_order,
)
from roguelike.maps.problems import ProblemLog
from roguelike.text.prose import listed

STEPS = 400_000
"""The budget of each of the three questions: can it be lost, can it be won, what can be entered."""
_SMALL_MAP = 5000
"""A map of up to this many rooms is quick to read, so it gets a longer search."""

_DEEPEST = 200
"""The search gives up at this depth of recursion."""
_LONGEST_SHORTENED = 40
"""Needless locks are removed only from losing orders of up to this length."""


def prove_keep(draft: Draft, start: Cell, log: ProblemLog) -> set[Cell] | None:
    """Reports whether the keep cannot be won, or can be lost by spending keys badly.

    Returns the rooms that a player may be able to enter, or `None` if the keep cannot be won.
    """
    graph = key_graph(draft.layout, start)
    if not all(graph.goals):
        _report_unwinnable(draft, graph, log)
        return None
    losing_budget = Budget(STEPS * (3 if len(draft.rooms) <= _SMALL_MAP else 1))
    winning_budget = Budget(STEPS)
    orders = (_losing_order(graph, goal, losing_budget) for goal in graph.goals)
    losing = next((order for order in orders if order is not None), None)
    if losing is not None or losing_budget.left < 0:
        winnable = winning_order(graph, graph.goals, winning_budget) is not None
        if not winnable and winning_budget.left >= 0:
            _report_unwinnable(draft, graph, log)
            return None
        if losing:
            _report_losing(draft, [graph.cells[lock][0] for lock in losing], log)
        if not winnable or not losing:
            claim = "every order of spending small keys wins" if winnable else "it can be won"
            log.warn(
                draft.place(start),
                f"not proved that {claim}: the proof ran out of its budget",
                "Use fewer locks on loops, or put more small keys near the start.",
                start,
            )
    return _enterable(draft, graph)


def _report_losing(draft: Draft, locks: list[Cell], log: ProblemLog) -> None:
    start, floors = draft.layout.start, draft.layout.floors
    if len(locks) == 1 and start and floor_of(floors, start) == floor_of(floors, locks[0]):
        dx, dy = locks[0][0] - start[0], locks[0][1] - start[1]
        if abs(dx) >= abs(dy):
            way = "east" if dx > 0 else "west"
        else:
            way = "south" if dy > 0 else "north"
        spending = f"the only small key within reach on the {way} lock {draft.name(locks[0])}"
    else:
        spending = f"the small keys on the locks {', then '.join(map(draft.name, locks))}"
    log.warn(
        draft.place(locks[-1]),
        f"spending {spending} leaves the game unwinnable",
        "Add a small key before this lock or behind it, or take a lock away.",
        locks[-1],
    )


def _report_unwinnable(draft: Draft, graph: KeyGraph, log: ProblemLog) -> None:
    lost: dict[str, list[Kind]] = {}
    for kind, goal in zip((Kind.BOSS_KEY, Kind.BOSS), graph.goals, strict=True):
        budget = Budget(STEPS // 4)
        if not goal:
            advice = "Join it to the start with doors. Nobody passes through a boss room."
        elif winning_order(graph, [goal], budget) is None and budget.left >= 0:
            advice = "There are too few small keys before its locks. Add one, or take a lock away."
        else:
            continue
        lost.setdefault(advice, []).append(kind)
    for advice, kinds in lost.items():
        cell, what = _first(draft, kinds[0]), listed(f"the {kind.word}" for kind in kinds)
        log.error(draft.place(cell), f"{what} cannot be reached", advice, cell)
    if not lost:
        cell = _first(draft, Kind.BOSS)
        log.error(
            draft.place(cell),
            "the boss cannot be reached with the boss key: the small keys do not last for both",
            "Add a small key, or take a lock away.",
            cell,
        )


def _first(draft: Draft, kind: Kind) -> Cell:
    return next(cell for cell, room in draft.rooms.items() if room.kind == kind)


def _enterable(draft: Draft, graph: KeyGraph) -> set[Cell]:
    """The rooms that some order of opening locks reaches."""
    nodes, budget = greedily_reached(graph), Budget(STEPS // 4)
    for node in sorted(affordable_nodes(graph) - nodes):
        # Once the budget is gone, assume that a room can be entered, to avoid a false warning.
        if (
            not budget.spend(4 * len(graph.keys))
            or winning_order(graph, [frozenset([node])], budget) is not None
            or budget.left < 0
        ):
            nodes.add(node)
    cells = {cell for node in nodes for cell in graph.cells[node]}
    return cells | {
        cell
        for cell, room in draft.rooms.items()
        if room.kind == Kind.BOSS
        and any(way.beyond(cell) in cells for way in draft.layout.ways(cell))
    }


# The search for a losing order


class _Choice(NamedTuple):
    """A set of opened nodes, and its waste."""

    waste: int
    nodes: frozenset[int]


_NOTHING = _Choice(0, frozenset())


def _losing_order(graph: KeyGraph, goal: frozenset[int], budget: Budget) -> list[int] | None:
    """An order of opening locks that runs out of keys before it reaches the goal.

    `None` proves that there is no such order, unless the budget has run out.
    """
    if START in goal:
        return None
    order = _until_stuck(graph, _LosingSearch(graph, goal, budget).most_wasteful())
    # An author learns most from an order without the locks that make no difference.
    for lock in reversed(order or []):
        if order and len(order) <= _LONGEST_SHORTENED:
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
        """Merges each dead end into the node that it hangs from."""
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
        """The greatest waste within `rest`, or any that is `enough`. Changes both sets."""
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
        """The same for one connected part, by trying one lock open and then shut."""
        if known := self.known.get((part, frontier)):
            return known
        if depth > _DEEPEST:
            self.budget.spend(self.budget.left)
        if not self.budget.spend(2 * len(part) + 5):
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
        """Splits what can still be reached into connected parts, to be solved separately."""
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
