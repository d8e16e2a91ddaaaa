"""Random small adventures, and every way to play one, a room at a time.

This shares no code with the game. Fights are always won, and a roll may go either way.
"""

from collections import defaultdict
from dataclasses import dataclass, field
from typing import NamedTuple

THINGS = ["coin", "gem", "tide"]
UNIQUE = {"tide", "boss key"}
KINDS = {"K": "small key", "!": "boss key", "L": "locked", "B": "boss", "X": "exit", "S": "secret"}
KINDS |= {"@": "start", ".": "empty", "M": "monster"}
FLOOR_ROWS = 3
"""Two rows of rooms, and one of rock."""
MOUSE = {
    "keep": "stats = { attack = 1, defence = 1, agility = 1, health = 1 }",
    "run": "stats = { attack = 1, initiative = 1, agility = 1, strength = 1 }",
    "descent": "health = 1\nstats = { initiative = 1 }\nblow_dice = { dice = 1, high = 2 }",
}


class Result(NamedTuple):
    finds: list
    takes: list


class Way(NamedTuple):
    needs: str
    results: list
    """One if it is sure, and two for a roll."""


@dataclass
class Room:
    mark: str
    needs: str = ""
    items: list = field(default_factory=list)
    ways: list = field(default_factory=list)
    stays: bool = False
    stair: str = ""


class State(NamedTuple):
    cell: tuple
    held: tuple = ()
    done: frozenset = frozenset()


WON = "won"


class Adventure:
    def __init__(self, random, mode, width, floors, risk):
        """`risk` is the chance of each thing that can lose an item."""
        self.mode, self.width, self.floors = mode, width, floors
        cells = [
            (x, FLOOR_ROWS * f + y) for f in range(floors) for y in (0, 1) for x in range(width)
        ]
        self.start, end = random.choice(cells[: 2 * width]), random.choice(cells[-width:])
        while end == self.start:
            self.start = random.choice(cells[: 2 * width])
        marks = {"keep": "..MMKKKLL" + "S" * (risk > 0), "run": "..M", "descent": "...MKKL"}[mode]
        self.rooms = {cell: Room(random.choice(marks)) for cell in cells}
        self.rooms[self.start].mark, self.rooms[end].mark = "@", "X" if mode == "run" else "B"
        others = [cell for cell in cells if cell not in (self.start, end)]
        if mode == "keep" or (mode == "descent" and random.random() < 0.3):
            self.rooms[random.choice(others)].mark = "!"
        self.doors = defaultdict(set)
        for x, y in cells:
            for beyond in (x + 1, y), (x, y + 1):
                if beyond in self.rooms and random.random() < 0.92:
                    self.doors[x, y].add(beyond)
                    self.doors[beyond].add((x, y))
        for floor in range(floors - 1):
            free = [c for c in others if not self.rooms[c].stair]
            count = random.choice((1, 1, 2))
            tops, bottoms = (
                sorted(
                    random.sample([c for c in free if c[1] // 3 == f], count), key=lambda c: c[::-1]
                )
                for f in (floor, floor + 1)
            )
            for top, bottom in zip(tops, bottoms, strict=True):
                self.rooms[top], self.rooms[bottom] = Room(".", stair=">"), Room(".", stair="<")
                self.doors[top].add(bottom)
                if mode != "descent":
                    self.doors[bottom].add(top)
        if mode == "keep" and not any(room.mark == "!" for room in self.rooms.values()):
            self.rooms[next(c for c in others if not self.rooms[c].stair)].mark = "!"
        self._fill(random, [cell for cell in others if not self.rooms[cell].stair], end, risk)

    def _fill(self, random, plain, end, risk):
        things = THINGS + ["rope"] * (self.mode == "keep" and random.random() < risk)
        keys = ["small key"] * (self.mode != "run")

        boss_key = ["boss key"] * (self.mode == "keep")

        def result():
            finds = random.sample(things + keys, random.choice((0, 1, 1, 1)))
            takes = random.sample(things + keys + boss_key, 1) if random.random() < risk / 2 else []
            return Result(finds, takes)

        def way():
            needs = random.choice(things + keys * (risk > 0.3)) if random.random() < 0.5 else ""
            results = [result() for _ in range(1 + (random.random() < risk / 2))]
            if needs and random.random() < risk:
                results[0].takes.append(needs)
            return Way(needs, results)

        for cell in [*random.sample(plain, random.randint(1, 2)), *[end] * random.randint(0, 1)]:
            self.rooms[cell].needs = random.choice(things)
        for cell in random.choices(plain, k=random.randint(1, 4)):
            self.rooms[cell].items = [random.choice(things)]
        for cell in random.sample(plain, random.randint(1, 3)):
            room = self.rooms[cell]
            room.ways = [way() for _ in range(random.randint(1, 3))]
            room.stays = random.random() >= risk
            if not room.stays:
                room.ways[0] = room.ways[0]._replace(needs="")

    @property
    def text(self):
        lines, legend, tables = [f"mode: {self.mode}"], [], []
        symbols = dict(zip(self.rooms, "123456789acdefghijnqruvwyzäöüé", strict=False))
        for cell, room in self.rooms.items():
            symbols[cell] = room.stair or symbols[cell]
            contents = room.items + ["mouse"] * (room.mark == "M") + ["king"] * (room.mark == "B")
            if room.ways:
                contents.append(name := f"meeting {'abcdefghijklmnopqrstuvwxyz'[len(tables)]}")
                tables.append(self._event(name, room))
            needs = f" needs {room.needs}" if room.needs else ""
            line = (
                f"{symbols[cell]} = {KINDS[room.mark]}{needs}: {', '.join(contents) or 'nothing'}"
            )
            legend += [] if room.stair else [line]
        for top in range(0, FLOOR_ROWS * self.floors, FLOOR_ROWS):
            lines.append(f"floor: Floor {top}")
            for y in top, top + 1:
                row = [(x, y) for x in range(self.width)]
                lines.append(
                    "".join(symbols[c] + " -"[(c[0] + 1, y) in self.doors[c]] for c in row)
                )
                lines.append(" ".join(" |"[(c[0], y + 1) in self.doors[c]] for c in row))
        legend += ["> = empty: nothing", "< = empty: nothing"] * (self.floors > 1)
        tables += [f'[[items]]\nname = "{n}"\nhidden = {str(n in UNIQUE).lower()}' for n in THINGS]
        tables.append(f'[[monsters]]\nname = "mouse"\n{MOUSE[self.mode]}')
        if self.mode != "run":
            tables.append(f'[[monsters]]\nname = "king"\nboss = true\n{MOUSE[self.mode]}')
        return "\n".join([*lines, *legend, *tables])

    def _event(self, name, room):
        lines = [f'[[events]]\nname = "{name}"\nabout = "Hm."\nstays = {str(room.stays).lower()}']
        for way in room.ways:
            ends = [
                f'{{ text = "So.", payout = {{ finds = {finds}, takes = {takes} }} }}'
                for finds, takes in way.results
            ]
            lines.append(f'[[events.ways]]\nlabel = "Try"\nneeds = "{way.needs}"')
            trial = 'trial = {{ stat = "agility", threshold = 1, passed = {}, failed = {} }}'
            lines.append(trial.format(*ends) if ends[1:] else f"sure = {ends[0]}")
        return "\n".join(lines)

    # Playing

    def steps(self, state):
        """Every state that one action leads to."""
        cell, held, done = state
        room = self.rooms[cell]
        if room.mark == "X":
            yield WON
        is_waiting = room.ways and not room.stays and (cell, "event") not in done
        for number, way in enumerate(room.ways if room.stays or is_waiting else ()):
            if way.needs in ("", *held) and (cell, number) not in done:
                for finds, takes in way.results:
                    spent = [(cell, number)] * bool(finds) if room.stays else [(cell, "event")]
                    yield _changed(state, finds, takes, spent)
                if room.stays and way.results[1:] and not all(r.finds for r in way.results):
                    yield _changed(state, [], [], [(cell, number)])  # A hero who can never pass.
        if is_waiting:
            return
        if self._is_searched(room) and (cell, "searched") not in done:
            yield _changed(state, room.items, [], [(cell, "searched")])
            if room.mark == "S":
                yield _changed(state, [], [], [(cell, "searched")])
        if "rope" in held:
            yield _changed(state, [], ["rope"], [])
        yield from filter(None, (self._entered(state, beyond) for beyond in self.doors[cell]))

    def _is_searched(self, room):
        return self.mode == "keep" and room.mark in ".S" and room.items

    def _entered(self, state, cell):
        room, (_, held, done) = self.rooms[cell], state
        is_new = (cell, "entered") not in done
        takes = ["small key"] * (room.mark == "L" and is_new)
        has_boss_key = any(each.mark == "!" for each in self.rooms.values())
        needs = [*takes, *["boss key"] * (room.mark == "B" and has_boss_key), room.needs]
        if not all(name in ("", *held) for name in needs):
            return None
        if room.mark == "B":
            return WON
        finds = [KINDS[room.mark]] * (room.mark in "K!") + room.items * (
            not self._is_searched(room)
        )
        noted = [(cell, "entered")] * bool(finds or takes)
        return _changed(state._replace(cell=cell), finds * is_new, takes, noted)

    def play(self):
        """For each state that some game comes to, the states that lead to it."""
        before, queue = {State(self.start): []}, [State(self.start)]
        for state in queue:
            for after in self.steps(state) if state != WON else ():
                if after not in before:
                    queue.append(after)
                before.setdefault(after, []).append(state)
        return before

    def is_won_along(self, route):
        states = {State(self.start)}
        for cell in route[1:]:
            queue, onward = list(states), set()
            for state in queue:
                for after in self.steps(state):
                    if after == WON or after.cell != state.cell:
                        continue
                    if after not in states:
                        states.add(after)
                        queue.append(after)
                onward |= {self._entered(state, cell)} & set(self.steps(state))
            states = onward if all(cell in self.doors[s.cell] for s in queue) else set()
        is_won = any(state == WON or self.rooms[state.cell].mark == "X" for state in states)
        return is_won and route[0] == self.start


def leading_to(before, is_wanted):
    """The states from which some game comes to a wanted one."""
    found = {state for state in before if is_wanted(state)}
    queue = list(found)
    for state in queue:
        queue += (new := set(before[state]) - found)
        found |= new
    return found


def _changed(state, finds, takes, done):
    held = list(state.held)
    for name in takes:
        if name in held:
            held.remove(name)
    for name in finds:
        if not (name in UNIQUE and name in held):
            held.append(name)
    return State(state.cell, tuple(sorted(held)), state.done.union(done))
