"""Puts the searches to a keep, and words what they find."""

from roguelike.grid.directions import Cell
from roguelike.grid.layout import Kind
from roguelike.maps.draft import Draft
from roguelike.maps.problems import Findings
from roguelike.maps.proof.graph import Budget, KeyGraph, key_graph
from roguelike.maps.proof.losing import losing_order
from roguelike.maps.proof.winning import explored, winning_order, within_means
from roguelike.text.prose import listed

STEPS = 400_000
"""The budget of each of the three questions: can it be lost, can it be won, what can be entered."""
_SMALL_MAP = 5000


def prove_keep(draft: Draft, start: Cell, found: Findings) -> set[Cell] | None:
    """Reports what keys and locks can do to a player.

    Returns the rooms that someone may be able to enter, or `None` if the keep cannot be won.
    """
    graph = key_graph(draft.layout, start)
    if not all(graph.goals):
        _report_unwinnable(draft, graph, found)
        return None
    # A small map has cost next to nothing so far, and can afford a longer search.
    losing_budget = Budget(STEPS * (3 if len(draft.rooms) <= _SMALL_MAP else 1))
    winning_budget = Budget(STEPS)
    orders = (losing_order(graph, goal, losing_budget) for goal in graph.goals)
    losing = next((order for order in orders if order is not None), None)
    if losing is not None or losing_budget.left < 0:
        winnable = winning_order(graph, graph.goals, winning_budget) is not None
        if not winnable and winning_budget.left >= 0:
            _report_unwinnable(draft, graph, found)
            return None
        if losing:
            _report_losing(draft, [graph.cells[lock][0] for lock in losing], found)
        if not winnable or not losing:
            claim = "every order of spending small keys wins" if winnable else "it can be won"
            found.warn(
                draft.place(start),
                f"not proved that {claim}: the proof ran out of its budget",
                "Use fewer locks on loops, or put more small keys near the start.",
                start,
            )
    return _enterable(draft, graph)


def _report_losing(draft: Draft, locks: list[Cell], found: Findings) -> None:
    layout = draft.layout
    if len(locks) == 1 and layout.start:
        dx, dy = locks[0][0] - layout.start[0], locks[0][1] - layout.start[1]
        ways = ("west", "east") if abs(dx) >= abs(dy) else ("north", "south")
        way = ways[max(dx, dy, key=abs) > 0]
        spending = f"the only small key within reach on the {way} lock {draft.name(locks[0])}"
    else:
        spending = f"the small keys on the locks {', then '.join(map(draft.name, locks))}"
    found.warn(
        draft.place(locks[-1]),
        f"spending {spending} leaves the game unwinnable",
        "Add a small key before this lock or behind it, or take a lock away.",
        locks[-1],
    )


def _report_unwinnable(draft: Draft, graph: KeyGraph, found: Findings) -> None:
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
        found.error(draft.place(cell), f"{what} cannot be reached", advice, cell)
    if not lost:
        cell = _first(draft, Kind.BOSS)
        found.error(
            draft.place(cell),
            "the boss cannot be reached with the boss key: the small keys do not last for both",
            "Add a small key, or take a lock away.",
            cell,
        )


def _first(draft: Draft, kind: Kind) -> Cell:
    return next(cell for cell, room in draft.rooms.items() if room.kind == kind)


def _enterable(draft: Draft, graph: KeyGraph) -> set[Cell]:
    nodes, budget = explored(graph), Budget(STEPS // 4)
    for node in sorted(within_means(graph) - nodes):
        # A room gets the benefit of the doubt once the budget is gone.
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
