"""Whether an action and its view cost the same late in a very long game as early."""

import itertools
import statistics
import time

import numpy as np

from benchmarks.engine import Figures
from roguelike import Game, new_game
from roguelike.grid.layout import LONGEST_SIDE, Detail, Kind, Layout, doors_between_neighbours
from roguelike.modes.bots import make_bot
from roguelike.simulation.series import play_out


def open_floor(mode: str, side: int = LONGEST_SIDE) -> Layout:
    """Empty rooms with every door."""
    kinds = np.full((side, side), Kind.EMPTY, np.uint8)
    # With the Map in hand, the view of a keep holds the whole layout.
    kinds[1, 0] = Kind.MAP if mode == "keep" else Kind.EMPTY
    return Layout(mode, kinds, doors_between_neighbours(kinds), (0, 0))


def endless_floor(mode: str) -> Layout:
    """The largest open floor. In Run each room holds coins, and so no monsters."""
    layout = open_floor(mode)
    if mode == "run":
        cells = itertools.product(range(LONGEST_SIDE), repeat=2)
        layout.details.update(dict.fromkeys(cells, Detail(contents=("coins",))))
    return layout


def late_actions() -> Figures:
    """The median of 1,000 late actions against that of 1,000 early ones, timed in turns.

    Everyone explores all the while, but for the mansion's hunter, who would end the night.
    """
    games = {
        "run": (55_000, {}),
        "keep": (55_000, {}),
        "mansion": (7_500, {"players": 2, "rules": "original"}),
    }
    figures = {}
    for mode, (length, options) in games.items():
        layout = endless_floor(mode)
        # With some seeds, an event or the hatch ends the mansion's night too soon.
        young, old = (new_game(mode, seed=2, map=layout, **options) for _ in range(2))
        for game, count in ((young, 300), (old, length)):
            for _ in range(count):
                _explore(game)
        times = [[_explore(game) for game in (young, old)] for _ in range(1000)]
        early, late = map(statistics.median, zip(*times, strict=True))
        figures |= {f"{mode}_early_ms": 1000 * early, f"{mode}_ratio": late / early}
    return figures


def largest_game() -> Figures:
    """One careful bot's game on the largest open keep, with the dragon in the far corner."""
    layout = open_floor("keep")
    layout.kinds[-1, -2:] = Kind.BOSS_KEY, Kind.BOSS
    told, start = [], time.process_time()
    result = play_out(new_game("keep", seed=1, map=layout), make_bot("keep"), tell=told.append)
    return {"seconds": time.process_time() - start, "actions": result.actions, "lines": len(told)}


def _explore(game: Game) -> float:
    """Takes a view and an action that does not end the game, and gives the seconds for both."""
    start = time.perf_counter()
    view, actions = game.view(), game.actions()
    is_hunter = view.table and view.table.seats[view.figure.slot].insane
    game.act(actions[-1 if is_hunter or actions[0].id == "leave" else 0].id)
    return time.perf_counter() - start
