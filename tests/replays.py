"""Plays random games through the saves, and replays each from its file's bytes.

python -m tests.replays 1000
"""

import random
import sys
import tempfile
from pathlib import Path

from roguelike.modes.base.request import Request
from roguelike.modes.registry import GAME_NAMES, description_of, guide_of, map_rules_of
from roguelike.storage.store import Store
from roguelike.ui.session.playing import Session
from roguelike.ui.session.watching import Watching


def random_request(mode, rng):
    guide, maps = guide_of(mode), map_rules_of(mode)
    request = Request(
        mode,
        seed=rng.randrange(10**9),
        random_map=bool(maps and maps.random_map) and rng.random() < 0.5,
    )
    if description_of(mode).hot_seat:
        return request.with_options(players=rng.randint(2, 6))
    request = request.with_options(hero=rng.choice(guide.heroes()).name)
    return request.with_options(size=rng.choice(guide.sizes())) if guide.sizes() else request


def replays_alike(store, mode, seed):
    """Plays one game, a third of it at random, and gives the size of its replay."""
    rng = random.Random(seed)
    session = Session.start(store, random_request(mode, rng))
    while actions := session.actions():
        session.act((rng.choice(actions) if rng.random() < 0.3 else actions[0]).id)
        if rng.random() < 0.01:
            session = Session.resume(store, session.id)
    data = store.replay(store.finished_games(session.id)[0].id)
    replay = Watching(data)
    replay.seek(replay.length)
    assert (replay.outcome, replay.view(), replay.log) == (
        session.outcome,
        session.view(),
        session.log,
    ), seed
    store.delete_game(session.id)
    return len(data)


if __name__ == "__main__":
    for mode in GAME_NAMES:
        with tempfile.TemporaryDirectory() as folder, Store.open(Path(folder)) as store:
            sizes = sorted(replays_alike(store, mode, seed) for seed in range(int(sys.argv[1])))
        print(f"{mode}: {len(sizes)} replayed alike, in {sizes[0]} to {sizes[-1]} bytes.")
