"""How fast maps load, are checked and are generated. Each function returns its figures."""

import subprocess
import sys
import tempfile
import time
from collections import defaultdict
from dataclasses import replace
from itertools import count
from operator import truediv
from pathlib import Path
from random import Random
from statistics import mean
from string import ascii_lowercase

import numpy as np

from benchmarks.engine import Figures
from roguelike import new_game
from roguelike.game import layout_of
from roguelike.grid.directions import Cell
from roguelike.grid.layout import Kind, Layout, doors_between_neighbours
from roguelike.grid.search import nearest_rooms
from roguelike.maps.generator import FEWEST_ROOMS, MOST_ROOMS
from roguelike.maps.problems import Report
from roguelike.maps.rules import DEFAULT_ROOMS
from roguelike.modes.bots import make_bot
from roguelike.modes.keep.map_rules import MAP_RULES
from roguelike.modes.keep.table import keep_rules
from roguelike.modes.maps import check_map, check_text, generated_map
from roguelike.simulation.series import Series, play_out

_UNTUNED = 100_000
"""The first of the seeds that nothing was tuned on."""

_CHECK_AND_WEIGH = """
import sys
from benchmarks.memory import peak_mb
from roguelike.cli.main import main
main(["check", sys.argv[1]])
print(peak_mb())
"""


def full_keep(side: int) -> str:
    """A square with every room and every door. About one room in seven is a key or a lock."""
    random = Random(side)
    rows = [random.choices("......MMMTOSKL?", k=side) for _ in range(side)]
    rows[0][:2], rows[-1][0], rows[-1][-1] = "@K", "!", "B"
    return f"\n{' '.join('|' * side)}\n".join("-".join(row) for row in rows)


def lattice(seed: int) -> str:
    """Five by five halls of keys with a lock between every two: 40 locks, and all on loops."""
    random = Random(seed)
    halls = [random.choices("KKK..", k=4) for _ in range(25)]
    halls[12][:2], halls[0][2], halls[24][3] = "@K", "!", "B"
    bars, locks = ((" " * 9).join(mark * 5) for mark in "|L")
    rows = ("-L-".join("-".join(hall) for hall in halls[y : y + 5]) for y in range(0, 25, 5))
    return f"\n{bars}\n{locks}\n{bars}\n".join(rows)


def ten_floors(width: int, height: int, seed: int = 0, loops: float = 0.02) -> str:
    """A keep of ten mazes, with 40 locks and 40 rooms that each need an item of their own.

    Every key and item lies before its door. Levers give half of the items, and the others lie in
    rooms. `loops` is the share of a maze's walls that get a door all the same.
    """
    random, symbols = Random(seed), map(chr, count(ord("一")))
    lines, legend, tables = [], [], []
    for floor in range(10):
        marks, order = _maze(width, height, loops, random)
        marks[order[0]], marks[order[-1]] = "<" if floor else "@", ">" if floor < 9 else "B"
        marks[order[-2]] = "." if floor < 9 else "!"
        # The rooms are in the order of their digging, so each can be reached by those before it.
        places = sorted(random.sample(order[1:-2], 16), key=order.index)
        for at in range(0, 16, 4):
            key, source, lock, gate = places[at : at + 4]
            marks |= {key: "K", lock: "L", source: next(symbols), gate: next(symbols)}
            name = f"token {ascii_lowercase[floor]}{ascii_lowercase[at]}"
            legend.append(f"{marks[gate]} = empty needs {name}")
            legend.append(f"{marks[source]} = empty: {f'{name} lever' if at % 8 else name}")
            tables.append(f'[[items]]\nname = "{name}"')
            tables += [_LEVER.replace("NAME", name)] if at % 8 else []
        lines.append(f"floor: Floor {floor + 1}")
        for y in range(2 * height - 1):
            lines.append("".join(marks.get((x, y), " ") for x in range(2 * width - 1)))
    return "\n".join([*lines, *legend, *tables])


_LEVER = """[[events]]
name = "NAME lever"
about = "A lever."
stays = true
ways = [{ label = "Pull", sure = { text = "Click.", payout = { finds = ["NAME"] } } }]"""


def _maze(
    width: int, height: int, loops: float, random: Random
) -> tuple[dict[Cell, str], list[Cell]]:
    """The marks of a drawing by their places, and its rooms in the order of their digging."""
    marks, order, stack = {(0, 0): "."}, [(0, 0)], [(0, 0)]
    while stack:
        x, y = stack[-1]
        for dx, dy in random.sample([(1, 0), (-1, 0), (0, 1), (0, -1)], 4):
            room = x + 2 * dx, y + 2 * dy
            if 0 <= room[0] < 2 * width and 0 <= room[1] < 2 * height:
                is_new = room not in marks
                if is_new or random.random() < loops:
                    marks[x + dx, y + dy] = "-" if dx else "|"
                if is_new:
                    marks[room] = "."
                    order.append(room)
                    stack.append(room)
                    break
        else:
            stack.pop()
    return marks, order


def adventures(maps: int = 20) -> Figures:
    """Checking ten floors of 2,000 rooms, 40 locks and 40 needed items, in processor time.

    The slowest of that many maps is compared with the open 256 x 256 keep. Each is also compared
    with a map of 20,000 rooms from the same seed.
    """

    def seconds(text: str) -> float:
        began = time.process_time()
        reports.append(check_text(text))
        return time.process_time() - began

    reports: list[Report] = []
    largest = min(seconds(full_keep(256)) for _ in range(3))
    reports.clear()
    shapes = [(seed, (0, 0.02, 0.2, 1)[seed % 4]) for seed in range(maps)]
    small = [seconds(ten_floors(20, 10, *shape)) for shape in shapes]
    large = [seconds(ten_floors(50, 40, *shape)) for shape in shapes]
    return {
        "maps": len(reports),
        "unplayable": sum(not report.ok for report in reports),
        "not_proved": sum("not proved" in report.describe() for report in reports),
        "slowest_seconds": max(small),
        "against_the_open_keep": max(small) / largest,
        "cost_of_ten_times_the_rooms": sum(large) / sum(small),
        "worst_cost_of_ten_times_the_rooms": max(map(truediv, large, small)),
    }


def largest_map() -> Figures:
    """`roguelike check` on 256 x 256 rooms, as a whole process, and its growth from 81 x 81."""
    with tempfile.TemporaryDirectory() as folder:
        large, tenth = Path(folder, "large.map"), Path(folder, "tenth.map")
        large.write_text(full_keep(256), encoding="utf-8")
        tenth.write_text(full_keep(81), encoding="utf-8")
        command = (
            ["-m", "roguelike", "check"] if sys.platform == "win32" else ["-c", _CHECK_AND_WEIGH]
        )
        began = time.perf_counter()
        said = subprocess.check_output([sys.executable, *command, large], text=True)
        figures = {"seconds": time.perf_counter() - began}
        if sys.platform != "win32":
            figures["peak_mb"] = float(said.split()[-1])
        pairs = [(_seconds(large), _seconds(tenth)) for _ in range(5)]
    slow, quick = map(min, zip(*pairs, strict=True))
    return figures | {"cost_of_ten_times_the_rooms": slow / quick}


def forty_locks(maps: int = 50) -> Figures:
    """The slowest check of that many lattices, and how many of them were not proved."""
    slowest, unproved = 0.0, 0
    for seed in range(maps):
        began = time.perf_counter()
        report = check_text(lattice(seed))
        slowest = max(slowest, time.perf_counter() - began)
        unproved += "not proved" in report.describe()
    return {"maps": maps, "slowest_seconds": slowest, "not_proved": unproved}


def generated(maps: int = 300) -> Figures:
    """Keeps of every size, evenly spread on a log scale, and how many have any problem."""
    slowest, faulty = 0.0, 0
    for seed in range(maps):
        rooms = round(FEWEST_ROOMS * (MOST_ROOMS / FEWEST_ROOMS) ** (seed / (maps - 1)))
        began = time.perf_counter()
        faulty += bool(check_text(MAP_RULES.generate(rooms, seed)).problems)
        slowest = max(slowest, time.perf_counter() - began)
    return {"maps": maps, "with_a_problem": faulty, "slowest_seconds": slowest}


def generated_balance(keeps: int = 1000, rooms: int = DEFAULT_ROOMS) -> Figures:
    """The careful bot's share of wins with a new keep for each game, by hero and riddles known."""
    heroes = [hero.name for hero in keep_rules().heroes]
    wins: defaultdict[str, list[bool]] = defaultdict(list)
    for seed in range(_UNTUNED, _UNTUNED + keeps):
        hero = heroes[seed % len(heroes)]
        options = {"hero": hero, "map": generated_map("keep", seed, rooms)}
        for name, riddles in ("knowing", 80), ("guessing", None):
            won = Series("keep", "careful", seed, options, riddles=riddles).play(0).won
            wins[f"{name}_all"].append(won)
            wins[f"{name}_{hero}"].append(won)
    return {"games": keeps} | {name: mean(wins[name]) for name in sorted(wins)}


def small_houses(
    games: int = 600, sizes: tuple[int, ...] = (13, 15, 20, 25, 30, 36, 40)
) -> Figures:
    """The hunter's share of wins at four seats, in the game's own houses cut down to each size."""
    figures: Figures = {"games": games}
    for rooms in sizes:
        played = (
            (new_game("mansion", seed=seed, players=4, map=_cut_house(seed, rooms)), seed)
            for seed in range(games)
        )
        wins = (play_out(game, make_bot("mansion", "careful", seed)).won for game, seed in played)
        figures[f"rooms_{rooms}"] = mean(wins)
    return figures


def _cut_house(seed: int, rooms: int) -> Layout:
    """The rooms nearest the entrance."""
    house = layout_of(new_game("mansion", seed=seed))
    assert house.start
    xs, ys = zip(house.start, *nearest_rooms(house, house.start, rooms - 1), strict=True)
    kinds = np.zeros_like(house.kinds)
    kinds[ys, xs] = Kind.EMPTY
    return replace(
        house, kinds=kinds, doors=house.doors & doors_between_neighbours(kinds), details={}
    )


def _seconds(path: Path) -> float:
    began = time.perf_counter()
    check_map(path)
    return time.perf_counter() - began
