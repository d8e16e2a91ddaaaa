"""How soon the command line answers, and how fast it simulates."""

import os
import statistics
import subprocess
import sys
import tempfile
import time

from benchmarks.engine import Figures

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


def two_jobs(games: int = 1000) -> Figures:
    """The whole `simulate keep` command, with one job and with two."""
    rates = []
    for jobs in (1, 2):
        options = f"simulate keep --hero ranger --seed 1 --games {games} --jobs {jobs} --json"
        start = time.perf_counter()
        subprocess.run([*_ROGUELIKE, *options.split()], capture_output=True, check=True)
        rates.append(games / (time.perf_counter() - start))
    return {"games_per_s": rates[0], "ratio": rates[1] / rates[0]}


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
