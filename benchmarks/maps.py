"""How fast maps load, are checked and are generated. Each function returns its figures."""

import subprocess
import sys
import tempfile
import time
from collections import defaultdict
from dataclasses import replace
from pathlib import Path
from random import Random
from statistics import mean

import numpy as np

from roguelike import new_game
from roguelike.game import layout_of
from roguelike.grid.layout import Kind, Layout, doors_between_neighbours
from roguelike.grid.search import nearest_rooms
from roguelike.maps.generator import FEWEST_ROOMS, MOST_ROOMS
from roguelike.maps.rules import DEFAULT_ROOMS
from roguelike.modes.bots import make_bot
from roguelike.modes.keep.map_rules import MAP_RULES
from roguelike.modes.keep.table import keep_rules
from roguelike.modes.maps import check_map, check_text, generated_map
from roguelike.simulation.series import Series, play_out

Figures = dict[str, float]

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
