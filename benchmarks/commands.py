"""How soon the command line answers, and how fast it simulates."""

import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from benchmarks.engine import Figures
from benchmarks.release import both_checkouts, python_in

_ROGUELIKE = [sys.executable, "-m", "roguelike"]
_PLAYS = {
    "home": "",
    "run": "play run --name Ada --hero knight --size small --corner top-left",
    "keep": "play keep --hero ranger",
    "mansion": "play mansion --players 4",
    "descent": "play descent --name Ada --hero knight",
}


def first_prompt(rounds: int = 5) -> Figures:
    """The median time from starting Python to text mode's first prompt, with no saves yet."""
    return {
        f"{name}_s": statistics.median(_until_prompt(words) for _ in range(rounds))
        for name, words in _PLAYS.items()
    }


def keep_games(games: int = 400, rounds: int = 3) -> Figures:
    """The processor time of the whole `simulate keep --jobs 1` command, in turns with 1.1.0's."""
    command = "-m", "roguelike", "simulate", "keep", "--jobs", "1", "--json", "--games"
    with both_checkouts("1.1.0") as checkouts:
        seconds = dict.fromkeys(checkouts, 0.0)
        for checkout in checkouts.values():
            # This one leaves the bytecode.
            _processor_seconds(checkout, *command, "4")
        for _ in range(rounds):
            for side, checkout in checkouts.items():
                seconds[side] += _processor_seconds(checkout, *command, str(games))
    rates = {f"{side}_per_s": rounds * games / taken for side, taken in seconds.items()}
    return rates | {"time_ratio": seconds["now"] / seconds["release"]}


def two_jobs(games: int = 1000) -> Figures:
    """The whole `simulate keep` command, with one job and with two."""
    rates = []
    for jobs in (1, 2):
        options = f"simulate keep --hero ranger --seed 1 --games {games} --jobs {jobs} --json"
        start = time.perf_counter()
        subprocess.run([*_ROGUELIKE, *options.split()], capture_output=True, check=True)
        rates.append(games / (time.perf_counter() - start))
    return {"games_per_s": rates[0], "ratio": rates[1] / rates[0]}


def _processor_seconds(checkout: Path, *arguments: str) -> float:
    before, began = os.times(), time.perf_counter()
    with python_in(checkout, *arguments) as process:
        process.communicate()
    after = os.times()
    if process.returncode:
        raise RuntimeError(f"This failed: python {' '.join(arguments)}")
    used = sum(after[2:4]) - sum(before[2:4])
    # Windows does not count the time of a child.
    return used or time.perf_counter() - began


def _until_prompt(words: str) -> float:
    with tempfile.TemporaryDirectory() as home:
        start = time.perf_counter()
        with subprocess.Popen(
            [*_ROGUELIKE, *words.split(), "--text"],
            env=os.environ | {"ROGUELIKE_HOME": home},
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
        ) as process:
            shown = b""
            while not shown.endswith(b"\n> "):
                if not (more := process.stdout.read1()):
                    raise RuntimeError(f"No prompt came from: roguelike {words} --text")
                shown += more
            taken = time.perf_counter() - start
            process.communicate()
    return taken
