"""How fast the engine plays and forecasts. Each function returns figures of processor time."""

import gc
import itertools
import random
import statistics
import sys
import time
from collections.abc import Callable, Iterator, Sequence

import numpy as np

import roguelike
from roguelike.dice import forecast
from roguelike.game import Game
from roguelike.grid.layout import MOST_MONSTERS, Detail, Kind, Layout, doors_between_neighbours
from roguelike.modes.bots import make_bot
from roguelike.modes.keep.table import keep_rules
from roguelike.modes.registry import GAME_NAMES, guide_of
from roguelike.modes.run.table import run_rules
from roguelike.simulation.series import Series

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
    """Knight against Orc, a new game for each battle, in turns with the plain loop."""
    layout, seeds = _arena("run", ["orc"]), itertools.count()

    def engine_battle() -> None:
        game = roguelike.new_game("run", hero="knight", map=layout, seed=next(seeds))
        game.act("go east")
        while (actions := game.actions()) and actions[0].id == "attack orc":
            game.act("attack orc")

    rates = [(_rate(plain_battle, 2000), _rate(engine_battle, 300)) for _ in range(rounds)]
    plain, engine = map(statistics.median, zip(*rates, strict=True))
    return {"plain_per_s": plain, "engine_per_s": engine, "ratio": engine / plain}


def actions_per_second(seconds: float = 2.0) -> Figures:
    """Random legal actions through `actions()` and `act()`, the set-up of each game included.

    Keep's `show` actions are nearly free, so it is measured without them as well.
    """
    series = {mode: _random_games(mode) for mode in GAME_NAMES}
    series["keep_without_show"] = _random_games("keep", shows=False)
    figures = {}
    for name, games in series.items():
        count, start = 0, time.process_time()
        while time.process_time() - start < seconds:
            count += next(games)
        figures[name] = count / (time.process_time() - start)
    return figures


def bot_games(seconds: float = 3.0) -> Figures:
    """Games a second of the careful bot, as `simulate` plays them once it has started."""
    figures = {}
    for mode in GAME_NAMES:
        series = Series(
            mode, "careful", 0, {}, tuple(hero.name for hero in guide_of(mode).heroes())
        )
        series.play(0)
        count, start = 0, time.process_time()
        while time.process_time() - start < seconds:
            count += 1
            series.play(count)
        figures[mode] = count / (time.process_time() - start)
    return figures


def worst_forecast() -> Figures:
    """A whole view, with nothing cached, in every fullest room for every hero. The slowest."""
    roaming = [monster.name for monster in keep_rules().monsters if not monster.boss]
    packs = {
        "run": [[monster.name for monster in run_rules().monsters]],
        "keep": list(itertools.combinations_with_replacement(roaming, MOST_MONSTERS)),
    }
    figures = {}
    for mode, rules in (("run", run_rules()), ("keep", keep_rules())):
        times = []
        for hero, pack in itertools.product(rules.heroes, packs[mode]):
            for seed in itertools.count():
                game = roguelike.new_game(mode, hero=hero.name, map=_arena(mode, pack), seed=seed)
                game.act("go east")
                if game.outcome is None:
                    break
            times.append(statistics.median(_cold_view(game) for _ in range(5)))
        figures[f"{mode}_ms"] = 1000 * max(times)
    return figures


def view_with_previews(games: int = 6) -> Figures:
    """A view of a dice battle with every preview read, in turns with one that has no previews."""
    plain, whole = [], []
    for seed in range(games):
        game, bot = roguelike.new_game("descent", seed=seed), make_bot("descent")
        while actions := game.actions():
            start = time.perf_counter()
            view = game.view(previews=False)
            between = time.perf_counter()
            if dict(game.view().previews):
                whole.append(time.perf_counter() - between)
                plain.append(between - start)
            game.act(bot.choose(view, actions))
    median = statistics.median(whole)
    return {
        "median_ms": 1000 * median,
        "p99_ms": 1000 * statistics.quantiles(whole, n=100)[-1],
        "ratio": median / statistics.median(plain),
    }


def memory_over_games() -> Figures:
    """Python's live memory blocks over 2,000 games, of each kind in turn.

    The cache of forecasts fills slowly up to its limit, so each count is repeated without it.
    """
    games = itertools.cycle([_random_games(mode, longest=150) for mode in GAME_NAMES])
    figures = {}
    for played in range(1, 2_001):
        next(next(games))
        if played in (1_000, 2_000):
            gc.collect()
            figures[f"blocks_at_{played}"] = sys.getallocatedblocks()
            _forget_forecasts()
            gc.collect()
            figures[f"uncached_at_{played}"] = sys.getallocatedblocks()
    return figures


def _random_games(mode: str, longest: int = sys.maxsize, shows: bool = True) -> Iterator[int]:
    """Plays one game after another, and gives the number of actions in each."""
    choose = random.Random(0).choice
    for seed in itertools.count():
        game, count = roguelike.new_game(mode, seed=seed), 0
        while count < longest and (actions := game.actions()):
            while (id := choose(actions).id).startswith("show") and not shows:
                pass
            game.act(id)
            count += 1
        yield count


def _arena(mode: str, monsters: Sequence[str]) -> Layout:
    kinds = np.array([[Kind.EMPTY, Kind.MONSTER, Kind.EMPTY]], np.uint8)
    details = {(1, 0): Detail(contents=tuple(monsters))}
    return Layout(mode, kinds, doors_between_neighbours(kinds), (0, 0), details=details)


def _forget_forecasts() -> None:
    for cached in vars(forecast).values():
        if hasattr(cached, "cache_clear"):
            cached.cache_clear()


def _cold_view(game: Game) -> float:
    _forget_forecasts()
    # One view is too short for the processor clock of Windows.
    start = time.perf_counter()
    game.view()
    return time.perf_counter() - start


def _rate(task: Callable[[], object], times: int) -> float:
    start = time.process_time()
    for _ in range(times):
        task()
    return times / (time.process_time() - start)
