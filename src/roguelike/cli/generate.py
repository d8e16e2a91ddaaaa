"""Write a random Dungeon Keep map that can always be won."""

import argparse
import secrets
import sys
from pathlib import Path

from roguelike.storage.output import write_new
from roguelike.text.prose import printable


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--rooms", type=int, metavar="N", help="12 to 5000 (default: 30)")
    parser.add_argument("--seed", metavar="N", help="the same seed writes the same map")
    parser.add_argument("--output", type=Path, metavar="FILE", help="where to write, if not here")
    parser.add_argument("--force", action="store_true", help="replace FILE if it exists")


def run(arguments: argparse.Namespace) -> int:
    from roguelike.maps.rules import DEFAULT_ROOMS
    from roguelike.modes.base.options import parse_seed
    from roguelike.modes.maps import map_games

    rooms = DEFAULT_ROOMS if arguments.rooms is None else arguments.rooms
    seed = secrets.randbelow(1_000_000) if arguments.seed is None else parse_seed(arguments.seed)
    text = next(game for game in map_games().values() if game.random_map).generate(rooms, seed)
    if arguments.output is None:
        sys.stdout.write(text)
    else:
        write_new(text.encode(), arguments.output, arguments.force)
        print(f"Wrote {printable(str(arguments.output))}: {rooms} rooms, seed {seed}.")
    return 0
