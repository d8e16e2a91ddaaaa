"""Tries every way to play a map on which something other than a key can be lost.

That is a map where an item that matters can be taken away, used up, missed or left to a roll, or
whose stairs lead only down. A `State` is where the hero stands, what they hold, and which locks and
choices are done with. Walking around changes nothing, so only an irreversible step counts as a
`Move`. Choices that are safe are made at once, which keeps the states few.

Every move uses something up, so every game comes to a dead end in which no move is left. The map
can be lost exactly if the goal is out of reach in one of those.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import islice
from typing import NamedTuple

from roguelike.grid.directions import Cell
from roguelike.grid.layout import Kind
from roguelike.maps.key_graph import START, Budget
from roguelike.maps.puzzle import BOSS_KEY, SMALL_KEY, Choice, Deal, Puzzle, areas_of, rooms_of

_TURN_A_KEY = Deal(takes=(SMALL_KEY,))


class State(NamedTuple):
    here: int
    """The hero's area. Of several that can be walked between freely, it is the first."""
    done: int
    """A bit for each choice that is over, and after those for each area whose lock is open."""
    held: tuple[str, ...]
    """Sorted, and repeated for several."""


class Move(NamedTuple):
    """Entering an area, or else making a deal in it."""

    area: int
    deal: Deal | None = None
    choice: int | None = None
    """The index of the deal's choice in the puzzle. Using an item has none."""


class Scene(NamedTuple):
    """A state, with where the hero can go and which moves are possible."""

    state: State
    around: set[int]
    """The areas that the hero can walk to and back from."""
    shut: list[int]
    """The areas beside those which the hero lacks a key or an item for."""
    moves: list[Move]
    can_win: bool


class Loss(NamedTuple):
    """How a game lost an item that a door needs."""

    item: str
    needed_at: Cell
    cell: Cell
    """Where it was lost."""
    deal: Deal | None
    """The deal that took it, or that was made in place of finding it. `None` if it was left."""


class Playouts:
    """The search over all the states of one map."""

    def __init__(self, puzzle: Puzzle, budget: Budget, may_skip: bool = False) -> None:
        """With `may_skip`, the hero may also walk past what they cannot come back for."""
        self.puzzle, self.budget = puzzle, budget
        layout, choices = puzzle.layout, puzzle.choices
        self._locks, ends = rooms_of(layout, Kind.LOCKED), rooms_of(layout, puzzle.goal)
        others = {*ends, *layout.needs, *layout.stair_words, *(choice.cell for choice in choices)}
        alone = self._locks | others
        areas, self._links = areas_of(puzzle, alone)
        self.cells = [rooms[0] for rooms in areas]
        """A room of each area."""
        self._goals = {area for area, cell in enumerate(self.cells) if cell in ends}
        self._depths = [self.puzzle.depth(cell) for cell in self.cells]
        at: defaultdict[Cell, list[int]] = defaultdict(list)
        for index, choice in enumerate(choices):
            at[choice.cell].append(index)
        self._choices = [at[cell] for cell in self.cells]
        self.ever_found: set[str] = set()
        self._last_use = self._last_uses()
        doors_can_shut = not puzzle.losable.isdisjoint(layout.needs.values())
        self._is_safe = [
            puzzle.is_safe(choice)
            and not (may_skip and (doors_can_shut or self._can_lapse(choice)))
            for choice in choices
        ]
        bare = {a for a, cell in enumerate(self.cells) if cell not in alone and a != START}
        behind = {area for area in bare if len(self._links[area]) == 1}
        self._vaults = {
            area
            for area, cell in enumerate(self.cells)
            if cell in self._locks and cell not in others and len(self._links[area] - behind) == 1
        }
        """Locks that lead to nothing that matters. It makes no difference which gets a key."""
        if doors_can_shut:
            self._vaults.clear()

    def _last_uses(self) -> dict[str, int]:
        """For each item, the greatest depth at which anything asks for it."""
        uses = [(self._depths[a], n) for a in range(len(self.cells)) for n in self._needs(a, 0)]
        for choice in self.puzzle.choices:
            uses += [(self.puzzle.depth(choice.cell), deal.needs) for deal in choice.deals]
        return defaultdict(int, {name: depth for depth, name in sorted(uses)})

    def _can_lapse(self, choice: Choice) -> bool:
        """Whether putting it off may do harm: its need can be lost, or its finds left upstairs."""
        deal, depth = choice.deals[0], self.puzzle.depth(choice.cell)
        is_needed_below = any(self._last_use[name] > depth for name in deal.finds)
        return is_needed_below or deal.needs in self.puzzle.losable

    def _lock_bit(self, area: int) -> int:
        return 1 << len(self.puzzle.choices) + area

    def is_locked(self, area: int, done: int = 0) -> bool:
        return self.cells[area] in self._locks and not done & self._lock_bit(area)

    def _needs(self, area: int, done: int) -> list[str]:
        """What it takes to enter an area."""
        needs = [self.puzzle.layout.detail(self.cells[area]).needs]
        if self.is_locked(area, done):
            needs.append(SMALL_KEY)
        if area in self._goals and self.puzzle.layout.has_boss_key:
            needs.append(BOSS_KEY)
        return [name for name in needs if name]

    def _open_choices(self, area: int, done: int) -> list[int]:
        return [index for index in self._choices[area] if not done >> index & 1]

    def _waiting(self, area: int, done: int) -> int | None:
        """The choice that anyone in this area must make before all else, unless it is safe."""
        for index in self._open_choices(area, done):
            if self.puzzle.choices[index].is_forced and not self._is_safe[index]:
                return index
        return None

    # One move

    def after(self, state: State, move: Move) -> State:
        _, done, held = state
        deal = move.deal
        if deal and deal.ends and move.choice is not None:
            done |= 1 << move.choice
        elif not deal and self.is_locked(move.area, done):
            deal, done = _TURN_A_KEY, done | self._lock_bit(move.area)
        if deal:
            self.ever_found.update(deal.finds)
            held = tuple(sorted(self.puzzle.held_after(Counter(held), deal).elements()))
        if (depth := self._depths[move.area]) > self._depths[state.here]:
            # What lies above no longer matters, and forgetting it makes many states the same.
            done, held = 0, tuple(name for name in held if self._last_use[name] >= depth)
        return State(move.area, done, held)

    def scene(self, state: State) -> Scene:
        """Makes every safe choice within reach, and lists the moves that are then left."""
        while True:
            around, beside = self._walk(state)
            self.budget.spend(len(around) + len(beside))
            waiting, before = self._waiting(state.here, state.done), state
            moves = []
            for area in around:
                for index in self._open_choices(area, state.done):
                    choice, is_safe = self.puzzle.choices[index], self._is_safe[index]
                    if waiting not in (None, index) and not (is_safe and choice.is_forced):
                        continue
                    for deal in choice.deals:
                        if not deal.needs or deal.needs in state.held:
                            moves.append(move := Move(area, deal, index))
                            if is_safe:
                                state = self.after(state, move)._replace(here=before.here)
            if state == before:
                break
        shut = [a for a in beside if any(n not in state.held for n in self._needs(a, state.done))]
        open_areas = [area for area in beside if area not in shut]
        if waiting is None:
            vaults = self._vaults.intersection(open_areas)
            spare = sorted(area for area in vaults if self.is_locked(area, state.done))[1:]
            moves += [Move(a) for a in open_areas if not (self._is_lair(a) or a in spare)]
            uses = [use for use in self.puzzle.uses if use.needs in state.held]
            moves += [Move(area, use) for use in uses for area in around]
        # A way that may be taken again and again counts only while it still takes something.
        moves = [m for m in moves if not m.deal or m.deal.ends or {*m.deal.takes} & {*state.held}]
        can_win = not self._goals.isdisjoint((*around, *open_areas))
        return Scene(state._replace(here=min(around)), set(around), shut, moves, can_win)

    def _is_lair(self, area: int) -> bool:
        return area in self._goals and self.puzzle.goal is Kind.BOSS

    def _walk(self, state: State) -> tuple[list[int], list[int]]:
        """The areas that the hero can walk between freely, and the areas beside those."""
        here, done, held = state.here, state.done, set(state.held)
        depth = self._depths[here]

        def is_free(area: int) -> bool:
            is_plain = not (self.is_locked(area, done) or self._is_lair(area))
            is_open = is_plain and held.issuperset(self._needs(area, done))
            return is_open and self._depths[area] == depth and self._waiting(area, done) is None

        if self._waiting(here, done) is not None:
            return [here], []
        around, beside, seen, can_come_back = [here], [], {here}, is_free(here)
        for area in around:
            for other in sorted(self._links[area] - seen):
                seen.add(other)
                if can_come_back and is_free(other):
                    around.append(other)
                elif self._depths[other] >= depth:
                    beside.append(other)
        return around, beside

    # Whole games

    def games(self, is_careful: bool) -> Iterator[tuple[Scene, list[tuple[Scene, Move]]]]:
        """Yields every scene once, depth first, with the moves that led to it.

        The most promising moves are tried first, or else the most harmful. It stops early if the
        budget runs out. The list of moves is valid only until the next scene.
        """
        path: list[tuple[Scene, Move]] = []
        stack: list[tuple[Scene, list[Move]]] = []
        scene, seen, tried = self.scene(State(START, 0, ())), set(), set()
        while self.budget.left >= 0:
            if scene.state not in seen:
                seen.add(scene.state)
                yield scene, path
                harm = partial(self._harm, scene.state)
                stack.append((scene, sorted(scene.moves, key=harm, reverse=is_careful)))
            while stack and not stack[-1][1]:
                stack.pop()
            if not stack:
                return
            before, move = stack[-1][0], stack[-1][1].pop()
            self.budget.spend(1)
            if (state := self.after(before.state, move)) not in tried:
                tried.add(state)
                path[len(stack) - 1 :] = [(before, move)]
                scene = self.scene(state)

    def _harm(self, state: State, move: Move) -> int:
        """A rank for trying moves in a good order. It makes no difference to the answers."""
        if move.deal is None:
            return 2 if self.goes_down(state, move) else 1
        if not move.deal.finds:
            return 4
        if any(name in state.held for name in move.deal.takes):
            return 3
        return -1 if move.deal.takes else 0

    def goes_down(self, state: State, move: Move) -> bool:
        return self._depths[move.area] > self._depths[state.here]

    def winning_moves(self) -> list[Move] | None:
        """Moves that bring the goal in reach. Within the budget, `None` means none exist."""
        won = (path for scene, path in self.games(is_careful=True) if scene.can_win)
        path = next(won, None)
        return None if path is None else [move for _, move in path]

    def wins(self, moves: Sequence[Move]) -> bool:
        scene = self.scene(State(START, 0, ()))
        for move in moves:
            if move not in scene.moves:
                return False
            scene = self.scene(self.after(scene.state, move))
        return scene.can_win

    def losses(self, scene: Scene, path: Sequence[tuple[Scene, Move]]) -> Iterator[Loss]:
        """Where this game lost each item that the doors around the hero need."""
        _, done, held = scene.state
        wanted = {n: self.cells[a] for a in scene.shut for n in self._needs(a, done)}
        if scene.can_win or scene.moves:
            # Keys need not last for every side room.
            wanted = {n: at for n, at in wanted.items() if self.puzzle.layout.needs.get(at) == n}
        choices = [
            self.puzzle.choices[i] for a in scene.around for i in self._open_choices(a, done)
        ]
        queue = [name for name in wanted if name not in held]
        for name in queue:
            self.budget.spend(len(path) + len(choices))
            for choice in choices:
                for deal in choice.deals:
                    if name in deal.finds and deal.needs not in ("", *wanted, *held):
                        wanted[deal.needs] = choice.cell
                        queue.append(deal.needs)
            lost = (self._loss(name, wanted[name], *step) for step in reversed(path))
            yield from islice(filter(None, lost), 1)

    def _loss(self, name: str, needed_at: Cell, before: Scene, move: Move) -> Loss | None:
        """The loss of that item by this move, if it is one."""
        choices, deal, (here, done, held) = self.puzzle.choices, move.deal, before.state
        if deal:
            others = choices[move.choice].deals if deal.ends and move.choice is not None else ()
            is_missed = name not in deal.finds and any(name in other.finds for other in others)
            is_lost = is_missed or (name in deal.takes and name in held)
            return Loss(name, needed_at, self.cells[move.area], deal) if is_lost else None
        if not self.goes_down(before.state, move):
            return None
        for index, choice in enumerate(choices):
            is_left = self.puzzle.depth(choice.cell) == self._depths[here] and not done >> index & 1
            if is_left and any(name in deal.finds for deal in choice.deals):
                return Loss(name, needed_at, choice.cell, None)
        return None


def risks_of(puzzle: Puzzle) -> Iterator[Loss]:
    """Every deal that takes or misses an item that a room needs, whether or not that does harm."""
    needed_at = {name: cell for cell, name in puzzle.layout.needs.items()}
    uses = [Choice(puzzle.start, (use,), is_forced=False) for use in puzzle.uses]
    for cell, deals, _ in puzzle.choices + uses:
        for deal in deals:
            missed = {name for other in deals for name in other.finds}.difference(deal.finds)
            for name in sorted(missed.union(deal.takes) & needed_at.keys()):
                yield Loss(name, needed_at[name], cell, deal)
