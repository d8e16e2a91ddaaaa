"""Records how a release plays, for the tests in tests/released/.

    git worktree add ../release-1.0.0 6e68a5d
    PYTHONPATH=../release-1.0.0/src python -m tools.record_release tests/released/1.0.0

It runs against the release's own checkout, whose bots and maps it uses, and prints what the walks
cover. The records of a release are never made again: they are the proof that its games play on.
"""

import argparse
import json
import lzma
import pickle
import random
from collections import Counter, defaultdict
from itertools import cycle, product
from pathlib import Path

import roguelike
from roguelike.bots.choose import make_bot
from roguelike.bots.notebook import StuckError
from tests.released.walks import state_of, take_step

CHECKOUT = Path(roguelike.__file__).parents[2]
MAP_FOLDERS = ("data/maps", "tests/samples/maps")
CORNERS = ("top-left", "top-right", "bottom-left", "bottom-right")
KEEP_HEROES = ("ranger", "paladin", "thief", "sorcerer")
KEEPS = (
    "first-steps",
    "the-broken-mine",
    "the-misers-vaults",
    "the-riddlers-library",
    "the-sunken-city",
)
STYLES = ("careful", "curious", "random")
LONGEST_WALK = 700
RESTORE_EVERY = 23
PICKLE_PROTOCOL = 4


def plans():
    """The mode, style of play and options of each walk."""
    corners, heroes = cycle(CORNERS), ("knight", "wizard", "thief")
    for hero, size, style in product(heroes, ("small", "medium", "large"), STYLES):
        yield "run", style, {"hero": hero, "size": size, "corner": next(corners)}
    for hero, style in zip(heroes, STYLES, strict=True):
        yield "run", style, {"hero": hero, "map": "smugglers-caves", "name": "Åsa"}
    for hero, style in product(KEEP_HEROES, (*STYLES, "curious", "resting")):
        yield "keep", style, {"hero": hero}
    for keep, hero in product(KEEPS, KEEP_HEROES):
        yield "keep", "curious", {"hero": hero, "map": keep}
    for players, style in product(range(2, 7), (*STYLES, "reckless")):
        yield "mansion", style, {"players": players}
    yield "mansion", "careful", {"players": 4, "bots": 3, "map": "greywater-priory"}
    yield "mansion", "curious", {"players": ["agatha", "felix"], "map": "greywater-priory"}
    for hero in KEEP_HEROES:
        yield "keep", "curious", {"hero": hero, "map": "wrong-door-first"}


def started(mode, seed, options):
    if "map" in options:
        paths = (CHECKOUT / folder / f"{options['map']}.map" for folder in MAP_FOLDERS)
        options = options | {"map": next(path for path in paths if path.exists())}
    return roguelike.new_game(mode, seed=seed, **options)


def chooser(mode, style, seed):
    """A bot's choice. The curious one is careful, but tries rare things and knows riddles."""
    bot = make_bot(mode, "careful" if style == "curious" else style, seed)
    coin = random.Random(seed)

    def choose(game):
        nonlocal bot
        ids = [action.id for action in game.actions()]
        if style == "curious":
            if "answer 1" in ids and coin.random() < 0.8:
                return max(ids, key=lambda id: _items_after(game, id))
            if coin.random() < 0.15:
                whims = [id for id in ids if mode == "mansion" or not id.startswith("go ")]
                if whims:
                    return coin.choice(whims)
        try:
            choice = bot.choose(game.view(), game.actions())
        except (StuckError, KeyError):  # A whim may have led it off its route.
            choice = None
        if choice not in ids:
            bot = make_bot(mode, "careful", seed)
            return coin.choice(ids)
        return choice

    return choose


def _items_after(game, action):
    copy = roguelike.restore(game.snapshot())
    copy.act(action)
    return len(copy.view().items)


def walked(game, choose):
    start, snapshot, steps = state_of(game), game.snapshot().decode(), []
    while game.outcome is None and len(steps) < LONGEST_WALK:
        steps.append(take_step(game, choose(game)))
    return {"snapshot": snapshot, "start": start, "steps": steps, "restore_after": []}


def replayed(walk, taken):
    game = roguelike.restore(walk["snapshot"].encode())
    for step in walk["steps"][:taken]:
        game.act(step["action"])
    return game


def tense_moment(walk):
    """How many steps lead to a late round of a fight, or to just after the haunt, or halfway."""
    steps = walk["steps"]
    moments = [
        number
        for number, step in enumerate(steps[:-1], 1)
        if (step["monsters"] and step["action"].startswith("attack"))
        or any(kind == "haunt" for kind, _ in step["messages"])
    ]
    return min(moments or [len(steps) // 2], key=lambda number: abs(number - len(steps) * 0.6))


def count_coverage(walk, counts):
    game = replayed(walk, 0)
    for step in walk["steps"]:
        verb, _, target = step["action"].partition(" ")
        named = verb in ("attack", "use", "show")
        counts["actions"][f"{verb} {target.rstrip(' 0123456789')}" if named else verb] += 1
        counts["messages"].update(type(each).__name__ for each in game.act(step["action"]))
        counts["steps with an item"].update(set(step["items"]))
    counts["endings"][game.outcome.ending if game.outcome else "unfinished"] += 1


def write_pickles(folder, walks):
    def write(name, *contents):
        (folder / f"{name}.pickle").write_bytes(pickle.dumps(contents, PICKLE_PROTOCOL))

    for mode in ("run", "keep", "mansion"):
        careful = [name for name in walks if name.startswith(mode) and "careful" in name]
        name = max(careful, key=lambda name: len(walks[name]["steps"]))
        walk = walks[name]
        taken = tense_moment(walk)
        write(mode, name, taken, replayed(walk, taken))
        if mode == "run":
            write("actions", name, taken, replayed(walk, taken).actions())
            write("outcome", name, replayed(walk, len(walk["steps"])).outcome)


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("folder", type=Path, help="where the records go")
    folder = parser.parse_args().folder
    print(f"Recording {CHECKOUT}")
    walks, coverage = {}, defaultdict(lambda: defaultdict(Counter))
    for number, (mode, style, options) in enumerate(plans()):
        seed = (number, -number, 2**100 + number)[number % 3]
        walk = walked(started(mode, seed, options), chooser(mode, style, number))
        if number % 2:
            walk["restore_after"] = list(range(1, len(walk["steps"]), RESTORE_EVERY))
        else:
            taken = tense_moment(walk)
            walk["midway"] = [taken, replayed(walk, taken).snapshot().decode()]
        words = [str(options[key]) for key in ("hero", "size", "map") if key in options]
        walks["-".join([mode, f"{number:02}", *words, style])] = walk
        count_coverage(walk, coverage[mode])
    folder.mkdir(parents=True, exist_ok=True)
    text = json.dumps(walks, separators=(",", ":"))
    (folder / "walks.json.xz").write_bytes(lzma.compress(text.encode()))
    write_pickles(folder, walks)
    print(f"{len(walks)} walks, {sum(len(walk['steps']) for walk in walks.values())} steps")
    for mode, topics in coverage.items():
        for topic, counts in topics.items():
            print(f"{mode}, {topic}:", ", ".join(f"{k} {n}" for k, n in sorted(counts.items())))


if __name__ == "__main__":
    main()
