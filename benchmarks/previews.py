"""What a view of a dice battle costs with all its previews, against release 1.1.0."""

import itertools
import json
import statistics

from benchmarks.engine import Figures
from benchmarks.release import both_checkouts, python_in

# Plays a game for each seed that it reads, and answers with the time of each view in a battle.
_VIEWS = """
import json, sys, time
from roguelike import new_game
from roguelike.modes.bots import make_bot
for line in sys.stdin:
    game, bot, times = new_game("descent", seed=int(line)), make_bot("descent"), []
    while actions := game.actions():
        start = time.process_time()
        view = game.view()
        if dict(view.previews):
            times.append(time.process_time() - start)
        game.act(bot.choose(view, actions))
    print(json.dumps(times), flush=True)
"""


def view_with_previews(games: int = 6) -> Figures:
    """The careful bot's games, in turns with the release, in processor time."""
    with (
        both_checkouts("1.1.0") as checkouts,
        python_in(checkouts["now"], "-c", _VIEWS) as now,
        python_in(checkouts["release"], "-c", _VIEWS) as release,
    ):
        times: dict[object, list[float]] = {now: [], release: []}
        for seed, process in itertools.product(range(games), (now, release)):
            print(seed, file=process.stdin, flush=True)
            times[process] += json.loads(process.stdout.readline())
    ours, theirs = (statistics.quantiles(each, n=100) for each in times.values())
    figures = {}
    for name, index in (("median", 49), ("p99", 98)):
        figures |= {f"{name}_ms": 1000 * ours[index], f"{name}_ratio": ours[index] / theirs[index]}
    return figures
