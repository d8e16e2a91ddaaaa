"""Proves that a map can be won however it is played, or says why not.

Any small key opens any lock and is used up, so a player can waste keys and get stuck. A room may
also need an item, which a player may miss or lose. The proof asks four questions:

1. With unlimited keys, could every needed item be had? If the win depends on one that could not,
   that is an error.
2. Can the game be lost? If so, a warning says how. Where only keys can be wasted, `wasted_keys`
   answers that quickly. Any other map takes the slower search of `playouts`.
3. If it can be lost, can it be won at all? If not, that is an error.
4. Which rooms can be entered? The checker warns of the others.

Each search has a budget of steps. If one runs out, a warning says that nothing was proved.
"""

from collections.abc import Iterable

from roguelike.content.tables import in_words
from roguelike.grid.directions import Cell
from roguelike.grid.layout import LOCKS, Kind, floor_of
from roguelike.maps.draft import Draft
from roguelike.maps.key_graph import (
    Budget,
    KeyGraph,
    affordable_nodes,
    greedily_reached,
    key_graph,
    reached_with_keys,
    winning_order,
)
from roguelike.maps.playouts import Loss, Move, Playouts, Scene, risks_of
from roguelike.maps.problems import FilePlace, ProblemLog
from roguelike.maps.puzzle import Puzzle
from roguelike.maps.rules import MapRules
from roguelike.maps.wasted_keys import losing_order
from roguelike.text.prose import listed

STEPS = 400_000
"""The budget of each of the searches: can it be lost, can it be won, what can be entered."""
_SMALL_MAP = 5000
"""A map of up to this many rooms is quick to read, so it gets a longer search."""
_PLAYOUT_COST = 4
"""A step of `playouts` takes about this many times as long as one of the other searches."""
_MAKE_IT_SURE = "Put it in a room, or let a sure way of an event that stays find it."


def prove(draft: Draft, game: MapRules, start: Cell, log: ProblemLog) -> set[Cell] | None:
    """Reports whether the map cannot be won from that start, or can be lost by bad play.

    Returns the rooms that a player may be able to enter, or `None` if the map cannot be won.
    """
    puzzle, errors = Puzzle(draft.layout, game, start), log.error_count
    graph = key_graph(puzzle)
    if not all(graph.goals.values()):
        _report_unwinnable(draft, graph, log)
        return None
    lacking = _report_lacking_items(draft, puzzle, graph, log) if graph.gates else []
    steps = STEPS * (3 if len(draft.rooms) <= _SMALL_MAP else 1)
    if log.error_count == errors and puzzle.only_keys_can_be_wasted:
        _prove_keys(draft, puzzle, graph, steps, log)
    elif log.error_count == errors:
        _prove_by_playing(draft, puzzle, graph, lacking, steps // _PLAYOUT_COST, log)
    if log.error_count > errors:
        return None
    # The rooms behind an item that cannot be had have got their warning.
    return _enterable(draft, key_graph(puzzle, lacking) if lacking else graph)


def _warn_of_budget(draft: Draft, puzzle: Puzzle, claim: str, log: ProblemLog) -> None:
    advice = "Use fewer locks on loops, or put more small keys near the start."
    if not puzzle.only_keys_can_be_wasted:
        advice = "Use fewer locks, or fewer needed items that can be missed or taken away."
    cause = f"not proved that {claim}: the proof ran out of its budget"
    log.warn(draft.place(puzzle.start), cause, advice, puzzle.start)


# Items that cannot be had


def _report_lacking_items(
    draft: Draft, puzzle: Puzzle, graph: KeyGraph, log: ProblemLog
) -> list[str]:
    """Reports the needed items that not even unlimited keys lead to, and returns them."""
    reached = reached_with_keys(graph)
    lacking = [name for name, node in graph.items.items() if node not in reached]
    if not lacking:
        return []
    found = {name for choice in puzzle.choices for deal in choice.deals for name in deal.finds}
    # One item may be lacking only because another is. So find a minimal set of them that would let
    # the hero win, preferring those that nothing gives or that are needed early.
    causes, budget = set(lacking), Budget(5 * STEPS)
    for name in sorted(lacking, key=lambda name: (name not in found, -graph.items[name])):
        if budget.spend(len(graph.cells)):
            with_others = reached_with_keys(graph, causes - {name})
            if all(goal & with_others for goal in graph.goals.values()):
                causes.remove(name)
    for name in lacking:
        gates = [gate for gate, item in graph.gates.items() if item == graph.items[name]]
        is_met = any(not reached.isdisjoint(graph.links[gate]) for gate in gates)
        if name in causes or (is_met and not causes):
            cause, advice = _why_lacking(graph, name, name in found, causes)
            place, cell = _where_needed(draft, puzzle, name)
            if name in causes:
                log.error(place, f"{cause}, so the map cannot be won", advice, cell)
            else:
                log.warn(place, cause, advice, cell)
    return lacking


def _why_lacking(graph: KeyGraph, name: str, is_found: bool, granted: set[str]) -> tuple[str, str]:
    if not is_found:
        return f'"{name}" is needed here, but no room holds it and no event finds it', _MAKE_IT_SURE
    item, reached = graph.items[name], reached_with_keys(graph, {name, *granted})
    if any(item in graph.onward[node] for node in reached):
        advice = "Put it before the door, or give its room another way in."
        return f'"{name}" is needed here, but it lies behind its own door', advice
    return f'"{name}" is needed here, but it lies where nobody can go', "Put it within reach."


def _where_needed(draft: Draft, puzzle: Puzzle, name: str) -> tuple[FilePlace, Cell]:
    """The first room that needs an item, or else the first way of an event."""
    for cell, needs in draft.layout.needs.items():
        if needs == name:
            return draft.place_of_need(cell), cell
    cell, deal = next((c.cell, d) for c in puzzle.choices for d in c.deals if d.needs == name)
    return draft.table_place((*deal.steps[:4], "needs")), cell


# Items that can be lost


def _prove_by_playing(
    draft: Draft, puzzle: Puzzle, graph: KeyGraph, lacking: list[str], steps: int, log: ProblemLog
) -> None:
    careful = Playouts(puzzle, Budget(steps))
    is_winnable = careful.winning_moves() is not None
    if not is_winnable and careful.budget.left >= 0:
        careful.budget = Budget(steps)
        _report_best_game(draft, careful, graph, log)
        return
    careless = Playouts(puzzle, Budget(steps), may_skip=True)
    dead_ends: list[tuple[list[Loss], list[tuple[Scene, Move]]]] = []
    shut, entered = set[int](), set[int]()
    for scene, path in careless.games(is_careful=False):
        shut.update(scene.shut)
        entered |= scene.around
        if all(careless.goes_down(scene.state, move) for move in scene.moves):
            is_lost = not (scene.can_win or scene.moves)
            dead_ends.append((list(careless.losses(scene, path)), path.copy() if is_lost else []))
    is_complete = careless.budget.left >= 0
    # An item that no game ever finds cannot be said to be missed.
    real = careless.ever_found if is_complete else puzzle.items.difference(lacking)
    losses = {loss.item: loss for lost, _ in dead_ends[::-1] for loss in lost if loss.item in real}
    if not is_complete:
        losses = {loss.item: loss for loss in risks_of(puzzle) if loss.item in real} | losses
    for loss in losses.values():
        log.warn(*_loss_in_words(draft, loss), loss.cell)
    others = [path for lost, path in dead_ends if path and real.isdisjoint(e.item for e in lost)]
    if others:
        _report_dead_end(draft, careless, min(others, key=len), log)
    if is_complete:
        never = (careless.cells[area] for area in sorted(shut - entered))
        _warn_of_unmet_needs(draft, never, {*lacking, *losses}, log)
    if not is_winnable:
        _warn_of_budget(draft, puzzle, "it can be won", log)
    elif not (is_complete or losses or others):
        _warn_of_budget(draft, puzzle, "every way of playing wins", log)


def _warn_of_unmet_needs(
    draft: Draft, cells: Iterable[Cell], reported: set[str], log: ProblemLog
) -> None:
    """Warns of each item that keeps one of these rooms shut, unless it is already `reported`."""
    for cell in cells:
        name = draft.layout.detail(cell).needs
        if name and name not in reported and draft.layout.kind(cell) not in LOCKS:
            reported.add(name)
            cause = f'"{name}" is needed here, but no way of playing brings it here'
            log.warn(draft.place_of_need(cell), cause, _MAKE_IT_SURE, cell)


def _report_best_game(draft: Draft, careful: Playouts, graph: KeyGraph, log: ProblemLog) -> None:
    """Says what stops the most promising game on a map that cannot be won."""
    ends = ((scene, path) for scene, path in careful.games(is_careful=True) if not scene.moves)
    scene, path = next(ends)
    if loss := next(careful.losses(scene, path), None):
        place, cause, advice = _loss_in_words(draft, loss)
        log.error(place, f"{cause}, and no way of playing wins the map", advice, loss.cell)
    elif careful.puzzle.is_one_way and not any(map(careful.is_locked, scene.shut)):
        cell = _first(draft, careful.puzzle.goal)
        cause = "the boss cannot be reached, as the stairs lead only down"
        log.error(
            draft.place(cell), cause, "Put the way on, and all it needs, before a stair.", cell
        )
    else:
        _report_unwinnable(draft, graph, log)


def _loss_in_words(draft: Draft, loss: Loss) -> tuple[FilePlace, str, str]:
    """The place, the cause and the advice."""
    item, deal = f'"{loss.item}", which is needed {draft.name(loss.needed_at)},', loss.deal
    place = draft.place(loss.cell)
    if deal is None:
        cause = f"{item} can be missed: it can be left here, and the stairs lead only down"
        return place, cause, "Put it on the floor that needs it, or on the only way to the stair."
    if deal.sort == "use":
        place = draft.place_of_need(loss.needed_at)
        return place, f"{item} can be used up before that", "Ask for an item that is not used up."
    if deal.sort == "riddle":
        cause = f"{item} can be missed: it is the prize of a riddle, which has one try"
        return place, cause, _MAKE_IT_SURE
    steps, advice = deal.steps, _MAKE_IT_SURE
    if loss.item in deal.takes:
        steps, cause = (*steps, "payout", "takes"), f"{item} can be taken away here"
        advice = "Take something else, or let the player find another."
    elif deal.sort == "roll":
        cause = f"{item} is left to a roll"
    else:
        cause = f"{item} can be missed: the event happens once, and this way does not find it"
        steps, advice = steps[:4], "Write stays = true, so that the player can come back."
    return draft.table_place(steps), in_words(draft.layout.tables, steps[:2]) + cause, advice


def _report_dead_end(
    draft: Draft, playouts: Playouts, path: list[tuple[Scene, Move]], log: ProblemLog
) -> None:
    """Reports a game that is lost by its keys or its stairs, and not by a missing item."""
    locks = [m.area for scene, m in path if playouts.is_locked(m.area, scene.state.done)]
    stairs = [m.area for scene, m in path if playouts.goes_down(scene.state, m)]
    end = playouts.scene(playouts.after(path[-1][0].state, path[-1][1]))
    if locks and (not stairs or any(playouts.is_locked(a, end.state.done) for a in end.shut)):
        _report_losing(draft, [playouts.cells[lock] for lock in locks], log)
    else:
        cell = playouts.cells[stairs[-1] if stairs else path[-1][1].area]
        cause = "coming this way can leave the game unwinnable, as there is no way back"
        log.warn(draft.place(cell), cause, "Join this room to the way on, with all it needs.", cell)


# Keys that can be wasted


def _prove_keys(draft: Draft, puzzle: Puzzle, graph: KeyGraph, steps: int, log: ProblemLog) -> None:
    goals, losing_budget, winning_budget = graph.goals.values(), Budget(steps), Budget(STEPS)
    orders = (losing_order(graph, goal, losing_budget) for goal in goals)
    losing = next((order for order in orders if order is not None), None)
    if losing is None and losing_budget.left >= 0:
        return
    is_winnable = winning_order(graph, goals, winning_budget) is not None
    if not is_winnable and winning_budget.left >= 0:
        _report_unwinnable(draft, graph, log)
        return
    if losing:
        _report_losing(draft, [graph.cells[lock][0] for lock in losing], log)
    if not is_winnable or not losing:
        claim = "every order of spending small keys wins" if is_winnable else "it can be won"
        _warn_of_budget(draft, puzzle, claim, log)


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
    for kind, goal in graph.goals.items():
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
        cell = _first(draft, list(graph.goals)[-1])
        cause = "the boss cannot be reached with the boss key: the small keys do not last for both"
        advice = "Add a small key, or take a lock away."
        if graph.gates or draft.layout.tables.get("events"):
            cause = "no way of playing has all the keys and items that the way here needs"
            advice = "Add a key or an item, or take a lock or a need away."
        log.error(draft.place(cell), cause, advice, cell)


def _first(draft: Draft, kind: Kind) -> Cell:
    """The first room of that kind. The boss stands in for a boss key that an event finds."""
    cells = (cell for cell, room in draft.rooms.items() if room.kind == kind)
    return next(cells, None) or _first(draft, Kind.BOSS)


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
