"""Finds one way to win a map, room by room, which the preview shows to its author."""

from collections import Counter, defaultdict
from collections.abc import Callable, Collection
from itertools import islice

from roguelike.grid.directions import Cell
from roguelike.grid.layout import CORNERS, Kind, Layout, column_and_row, corner_room
from roguelike.grid.search import search
from roguelike.maps.key_graph import Budget, OpenedLocks, key_graph, winning_order
from roguelike.maps.playouts import Playouts
from roguelike.maps.proof import STEPS
from roguelike.maps.puzzle import BOSS_KEY, SMALL_KEY, Choice, Deal, Puzzle
from roguelike.maps.rules import MapRules
from roguelike.text.prose import listed, sentence, the_floor, the_room

_MOST_NAMED = 3


def route_to_win(layout: Layout, game: MapRules) -> list[Cell]:
    """The rooms walked through from the start to the boss or the exit, fetching what it takes.

    It is empty if no route is found in the budget.
    """
    puzzle = _puzzle(layout, game)
    walk = _Walk(puzzle)
    is_ready = _open_locks(walk) if puzzle.only_keys_can_be_wasted else _make_moves(walk)
    has_key = is_ready and (not puzzle.layout.has_boss_key or walk.fetch(BOSS_KEY))
    return walk.route if has_key and walk.go(lambda to: layout.kind(to) is puzzle.goal) else []


def needs_in_words(layout: Layout, game: MapRules) -> list[str]:
    """For each needed item, a sentence on where a door or a way needs it, and where it is."""
    if not (layout.needs or "events" in layout.tables):
        return []
    # Each inner dictionary is a set that keeps its order.
    needed: defaultdict[str, dict[Cell, None]] = defaultdict(dict)
    for cell, name in layout.needs.items():
        needed[name][cell] = None
    sources: defaultdict[str, dict[Cell, None]] = defaultdict(dict)
    for choice in _puzzle(layout, game).choices:
        for deal in choice.deals:
            if deal.needs:
                needed[deal.needs][choice.cell] = None
            for name in deal.finds:
                sources[name][choice.cell] = None
    return [
        f"{sentence(name)}: needed in {_rooms_in_words(layout, cells)}"
        + (f", and found in {_rooms_in_words(layout, sources[name])}." if name in sources else ".")
        for name, cells in needed.items()
    ]


def _rooms_in_words(layout: Layout, cells: Collection[Cell]) -> str:
    words = []
    for cell in islice(cells, _MOST_NAMED):
        column, row = column_and_row(layout.floors, cell)
        floor = f" of {the_floor(layout.floor_name(cell))}" if layout.floor_count > 1 else ""
        name = layout.detail(cell).name
        words.append(the_room(name) if name else f"the room at column {column}, row {row}{floor}")
    more = len(cells) - len(words)
    return listed([*words, f"{more} more"] if more else words)


def _puzzle(layout: Layout, game: MapRules) -> Puzzle:
    start = layout.start or corner_room(layout, CORNERS[0])
    return Puzzle(layout, game.with_tables(layout.tables), start)


def _open_locks(walk: "_Walk") -> bool:
    """Walks through the locks in a winning order. Returns whether it could."""
    graph = key_graph(walk.puzzle)
    order = winning_order(graph, graph.goals.values(), Budget(STEPS))
    progress, boss_keys = OpenedLocks(graph), graph.goals.get(Kind.BOSS_KEY, frozenset())
    for lock in order or ():
        if progress.meets([boss_keys]):
            walk.fetch(BOSS_KEY)
        if not walk.enter(graph.cells[lock][0]):
            return False
        progress.open(lock)
    return order is not None


def _make_moves(walk: "_Walk") -> bool:
    """Makes the moves of a winning game, without needless ones. Returns whether it could."""
    playouts = Playouts(walk.puzzle, Budget(STEPS))
    moves = playouts.winning_moves()
    if moves is None:
        return False
    for index in reversed(range(len(moves))):
        if playouts.budget.left > 0 and playouts.wins(fewer := moves[:index] + moves[index + 1 :]):
            moves = fewer
    for move in moves:
        # The search has taken everything within reach, and there may be no way back to it.
        while walk.fetch_any():
            pass
        cell = playouts.cells[move.area]
        if not (cell == walk.route[-1] or walk.enter(cell)):
            return False
        if move.deal:
            walk.make(move.deal, None if move.choice is None else walk.puzzle.choices[move.choice])
    return True


class _Walk:
    """A route that grows by the shortest way to each goal, taking whatever is safe on the way."""

    def __init__(self, puzzle: Puzzle) -> None:
        self.puzzle, self.layout = puzzle, puzzle.layout
        self.route: list[Cell] = []
        self._visited: set[Cell] = set()
        self._held = Counter[str]()
        self._choices: defaultdict[Cell, list[Choice]] = defaultdict(list)
        """Those that are not over yet."""
        for choice in puzzle.choices:
            self._choices[choice.cell].append(choice)
        self._budget = Budget(5 * STEPS)
        self._step(puzzle.start)

    def enter(self, cell: Cell) -> bool:
        """Goes to one room, with a small key if it takes one. Returns whether it could."""
        has_key = not self._is_locked(cell) or self.fetch(SMALL_KEY)
        return has_key and self.go(cell.__eq__)

    def fetch(self, name: str) -> bool:
        def has_it(cell: Cell) -> bool:
            return any(name in choice.deals[0].finds for choice in self._ready(cell))

        while not self._held[name]:
            if not (self._to(has_it) or self.fetch_any()):
                return False
        return True

    def fetch_any(self) -> bool:
        """Goes to the nearest room that has something new to take. Returns whether there is one."""

        def has_news(cell: Cell) -> bool:
            deals = (choice.deals[0] for choice in self._ready(cell))
            return any(self.puzzle.held_after(self._held, deal) != self._held for deal in deals)

        return self._to(has_news)

    def go(self, is_goal: Callable[[Cell], bool]) -> bool:
        """Goes to the nearest goal, after fetching items until one is in reach."""
        while not self._to(is_goal, is_move=True):
            if not self.fetch_any():
                return False
        return True

    def make(self, deal: Deal, choice: Choice | None) -> None:
        self._held = self.puzzle.held_after(self._held, deal)
        if choice and deal.ends:
            self._choices[choice.cell].remove(choice)

    def _ready(self, cell: Cell) -> list[Choice]:
        """The safe choices of a room that can be made now."""
        safe = filter(self.puzzle.is_safe, self._choices.get(cell, ()))
        return [c for c in safe if not c.deals[0].needs or self._held[c.deals[0].needs]]

    def _is_locked(self, cell: Cell) -> bool:
        return self.layout.kind(cell) is Kind.LOCKED and cell not in self._visited

    def _to(self, is_goal: Callable[[Cell], bool], is_move: bool = False) -> bool:
        """Extends the route to the nearest goal, if one is in reach.

        Only the last step of a move may be one that cannot be taken back.
        """
        layout, puzzle, here = self.layout, self.puzzle, self.route[-1]

        def has_need(cell: Cell) -> bool:
            return cell not in layout.needs or self._held[layout.needs[cell]] > 0

        def is_free(cell: Cell) -> bool:
            risks = (c.is_forced and not puzzle.is_safe(c) for c in self._choices.get(cell, ()))
            is_below = puzzle.is_one_way and puzzle.depth(cell) != puzzle.depth(here)
            is_lair = layout.kind(cell) is Kind.BOSS
            return has_need(cell) and not (
                self._is_locked(cell) or is_lair or is_below or any(risks)
            )

        def enters(cell: Cell) -> bool:
            is_end = is_move and is_goal(cell) and has_need(cell)
            return is_end or (can_leave and is_free(cell))

        can_leave = is_free(here)
        for room in search([here], layout.ways, enters):
            if not self._budget.spend(1):
                break
            if is_goal(room.cell):
                for cell in room.path[1:]:
                    self._step(cell)
                self._take_all(room.cell)
                return True
        return False

    def _step(self, cell: Cell) -> None:
        if self._is_locked(cell):
            self._held[SMALL_KEY] -= 1
        self._visited.add(cell)
        self.route.append(cell)
        self._take_all(cell)

    def _take_all(self, cell: Cell) -> None:
        while ready := self._ready(cell):
            self.make(ready[0].deals[0], ready[0])
