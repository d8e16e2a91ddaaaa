"""How fast the engine plays, forecasts and saves. Each function returns its figures."""

import itertools
import random
import time
from collections.abc import Callable

import numpy as np

import roguelike
from roguelike.game import Game
from roguelike.maps.layout import Detail, Kind, Layout, doors_between_neighbours

Figures = dict[str, float]


def plain_battle() -> bool:
    """The baseline: Knight against Orc with `random.randint` and no engine."""

    def roll(dice: int) -> int:
        return sum(random.randint(1, 6) for _ in range(dice))

    knight = orc = 0
    while knight == orc:
        knight, orc = roll(5), roll(6)
    knights_turn, knight_health, orc_health, shield = knight > orc, 9, 3, True
    while knight_health and orc_health:
        if knights_turn:
            orc_health -= roll(6) > roll(4)
        elif shield:
            shield = False
        else:
            knight_health -= roll(4) > roll(4)
        knights_turn = not knights_turn
    return knight_health > 0


def battles(rounds: int = 15) -> Figures:
    """Knight against Orc through the public interface, and by the plain loop, in turns."""
    kinds = np.array([[Kind.EMPTY, Kind.MONSTER, Kind.EXIT]], np.uint8)
    orc = {(1, 0): Detail(contents=("orc",))}
    layout = Layout("run", kinds, doors_between_neighbours(kinds), (0, 0), details=orc)
    seeds = itertools.count()

    def engine_battle() -> None:
        game = roguelike.new_game("run", hero="knight", map=layout, seed=next(seeds))
        game.act("go east")
        while (actions := game.actions()) and actions[0].id == "attack orc":
            game.act("attack orc")

    rates = [(_rate(plain_battle, 2000), _rate(engine_battle, 300)) for _ in range(rounds)]
    plain, engine = np.median(rates, axis=0)
    return {
        "plain battles a second": plain,
        "engine battles a second": engine,
        "ratio": engine / plain,
    }


def actions_a_second(mode: str, seconds: float = 3.0) -> float:
    """Random legal actions through `actions()` and `act()`, new games included."""
    choose, seeds, count = random.Random(0).choice, itertools.count(), 0
    start = time.perf_counter()
    while time.perf_counter() - start < seconds:
        game: Game = roguelike.new_game(mode, seed=next(seeds))
        while actions := game.actions():
            # Showing is nearly free, and would flatter the figure.
            game.act(choose([each for each in actions if not each.id.startswith("show")]).id)
            count += 1
    return count / (time.perf_counter() - start)


def _rate(task: Callable[[], object], times: int) -> float:
    start = time.perf_counter()
    for _ in range(times):
        task()
    return times / (time.perf_counter() - start)
