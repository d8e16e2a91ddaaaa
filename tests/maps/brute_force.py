"""Plays a drawn keep in every possible way, one step at a time. It shares no code with the game."""

import os
from dataclasses import dataclass

SCALE = int(os.environ.get("PROOF_SCALE", 1))
"""Multiplies the number of random maps on which the checker is compared with brute force."""
NEEDS = {"α": "ζ", "β": "η", "γ": "θ", "δ": "ζ", "ε": "η"}
"""The rooms that need an item, and the rooms in which those lie."""
LOCKS = "Lε"
LEGEND = """
α = empty needs axe
β = small key needs cup
γ = empty needs dog
δ = small key needs axe
ε = locked needs cup
ζ = empty: axe
η = small key: cup
θ = empty: dog
[[items]]
name = "axe"
[[items]]
name = "cup"
[[items]]
name = "dog"
"""


@dataclass
class Truth:
    winnable: bool
    losable: bool
    """Whether play can come to a point from which the boss is out of reach for good."""
    entered: set


class Keep:
    """Rooms stand at even columns of even lines, with doors between them."""

    def __init__(self, text):
        self.marks = {
            (x, y): mark
            for y, line in enumerate(text.splitlines())
            for x, mark in enumerate(line)
            if mark != " "
        }
        self.rooms = {at for at, mark in self.marks.items() if mark not in "-|"}
        self.start = next(at for at in self.rooms if self.marks[at] == "@")

    def roam(self, opened, found=frozenset()):
        """Where a player with those locks open can walk, and the doors that stop them."""
        seen, stopped, stack = {self.start}, set(), [self.start]
        while stack:
            x, y = stack.pop()
            for dx, dy in (1, 0), (-1, 0), (0, 1), (0, -1):
                room = x + 2 * dx, y + 2 * dy
                if (x + dx, y + dy) not in self.marks or room in seen:
                    continue
                mark = self.marks[room]
                if mark in NEEDS and NEEDS[mark] not in found:
                    continue
                if mark == "B" or (mark in LOCKS and room not in opened):
                    stopped.add(room)
                else:
                    seen.add(room)
                    stack.append(room)
        items = {self.marks[room] for room in seen}.intersection(NEEDS.values())
        return (seen, stopped) if items == found else self.roam(opened, items)

    def position(self, opened):
        """The rooms entered, whether the game is won, and the locks that can be opened next."""
        seen, stopped = self.roam(opened)
        held = [self.marks[room] for room in seen]
        bosses = {room for room in stopped if self.marks[room] == "B"}
        locks = stopped - bosses if sum(map(held.count, "Kβδη")) > len(opened) else set()
        return seen | bosses, "!" in held and bool(bosses), locks

    def truth(self):
        truth, tried, stack = Truth(False, False, set()), set(), [frozenset()]
        while stack:
            opened = stack.pop()
            if opened not in tried:
                tried.add(opened)
                entered, won, locks = self.position(opened)
                truth.entered |= entered
                truth.winnable |= won
                truth.losable |= not won and not locks
                stack += [opened | {lock} for lock in locks]
        return truth

    def loses(self, order):
        """Whether those locks can be opened in that order, and the game is then lost."""
        for count, lock in enumerate(order):
            if lock not in self.position(set(order[:count]))[2]:
                return False
        _, won, locks = self.position(set(order))
        return not won and not locks


def random_keep(random, width, height, locks, keys, doors, more=""):
    """A drawing with every cell a room, and each door there by that chance."""
    rooms = [
        "@",
        "!",
        "B",
        *more,
        *"L" * locks,
        *"K" * keys,
        *random.choice(["", "", "", "!", "B"]),
    ]
    rooms = rooms[: width * height] + ["."] * (width * height - len(rooms))
    random.shuffle(rooms)
    lines = []
    for y in range(height):
        row = rooms[y * width : (y + 1) * width]
        lines.append("".join(room + "- "[random.random() > doors] for room in row)[:-1])
        lines.append(" ".join("| "[random.random() > doors] for _ in row))
    return "\n".join(lines[:-1])


def random_lattice(random, across, down, richness):
    """Halls of up to four keys in a grid, with a lock between every two: all loops, no branches."""
    halls = [
        ["K" if random.random() < richness else "." for _ in range(4)] for _ in range(across * down)
    ]
    for symbol in "!B":
        random.choice([hall for hall in halls if "!" not in hall])[2] = symbol
    random.choice(halls)[0] = "@"
    bars, locks = (" " * 9).join(["|"] * across), (" " * 9).join(["L"] * across)
    between = f"\n{bars}\n{locks}\n{bars}\n"
    rows = [halls[y * across : (y + 1) * across] for y in range(down)]
    return between.join("-L-".join("-".join(hall) for hall in row) for row in rows)
