"""Fuzzes one parser under coverage guidance: `python -m tools.fuzz snapshot 600`.

It needs `pip install atheris`. Each distinct failure, and each input that takes over two seconds
of processor time, is printed and written to build/fuzz/.
"""

import argparse
import random
import sys
import tempfile
import time
import traceback
from pathlib import Path

import atheris

with atheris.instrument_imports(include=["roguelike"]):
    from tests.fuzz.parsers import PARSERS, mutated

SLOW_SECONDS = 2
FINDINGS = Path("build/fuzz")


def fuzz(name: str, seconds: int, folder: Path) -> None:
    FINDINGS.mkdir(parents=True, exist_ok=True)
    (folder / "corpus").mkdir()
    (folder / "work").mkdir()
    parser = PARSERS[name](folder / "work")
    for number, example in enumerate(parser.examples()):
        (folder / "corpus" / str(number)).write_bytes(example)
    found: set[str] = set()

    def note(what: str, data: bytes) -> None:
        if what not in found:
            found.add(what)
            path = FINDINGS / f"{name}-{len(found)}"
            path.write_bytes(data)
            print(f"FINDING {path}: {what}", flush=True)

    def try_one(data: bytes) -> None:
        start = time.process_time()
        try:
            parser.feed(data)
        except Exception as error:
            frames = traceback.extract_tb(error.__traceback__)[-3:]
            places = " > ".join(f"{Path(each.filename).name}:{each.lineno}" for each in frames)
            note(f"{type(error).__name__} at {places}", data)
        if time.process_time() - start > SLOW_SECONDS:
            note("slow", data)

    def mutate(data: bytes, limit: int, seed: int) -> bytes:
        rng = random.Random(seed)
        return (
            bytes(atheris.Mutate(data, limit)) if rng.random() < 0.3 else mutated(data, rng)[:limit]
        )

    flags = [f"-max_total_time={seconds}", "-max_len=100000", "-timeout=60", "-verbosity=0"]
    flags += ["-print_final_stats=1", f"-artifact_prefix={FINDINGS}/"]
    atheris.Setup([sys.argv[0], str(folder / "corpus"), *flags], try_one, custom_mutator=mutate)
    atheris.Fuzz()


if __name__ == "__main__":
    options = argparse.ArgumentParser(description=__doc__)
    options.add_argument("parser", choices=PARSERS)
    options.add_argument("seconds", type=int)
    arguments = options.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        fuzz(arguments.parser, arguments.seconds, Path(scratch))
