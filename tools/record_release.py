"""Records how a release plays, for the tests in tests/released/.

    git worktree add ../release-1.1.0 4ceb712
    PYTHONPATH=../release-1.1.0/src python -m tools.record_release tests/released/1.1.0

It runs against the release's own checkout, and writes walks, replay files and a save folder. What
it records comes from the public interface and the command line. To choose and check the games, it
also uses that checkout's data, its bots and a few undocumented fields of the view. A preview or a
taking back that is unfaithful in the release is printed and left out.

The records of a release are never made again: they are the proof that its games play on.
"""

import argparse
import io
import json
import lzma
import random
import shutil
import tarfile
import tomllib
from importlib import import_module
from itertools import cycle
from pathlib import Path
from unittest.mock import patch

import roguelike
from tests.released.commands import as_json, command, fresh_home
from tests.released.walks_1_1 import PLACEMENTS, preview_of, state_of, told_by

CHECKOUT = Path(roguelike.__file__).resolve().parents[2]
BOTS_MODULE = "roguelike.modes.bots"
"""Where the recorded release has `make_bot`, which is not public."""
MAP_FOLDERS = ("data/maps", "tests/samples/maps")
HAUNTS = ("hatches", "ritual", "keys", "collapse")
MANSIONS = (
    {"rules": "balanced"},
    {"rules": "original"},
    *({"rules": "tales", "haunt": haunt} for haunt in HAUNTS),
)
LONGEST_WALK = 800
RESTORE_EVERY = 37
ALL_PREVIEWS_EVERY = 29
SEEDS_TO_TRY = 60


def descent_table():
    return tomllib.loads((CHECKOUT / "data/rules/descent.toml").read_text(encoding="utf-8"))


def descent_contents():
    table = descent_table()
    names = {key: [each["name"] for each in table[key]] for key in ("relics", "monsters")}
    return names | {"kits": {kit["name"]: kit["hero"] for kit in table["kits"]}}


def plans():
    """Each walk's mode, style of play and options, and the ending that it must have, if any."""
    for hero, size, corner, style in (
        ("knight", "large", "top-right", "curious"),
        ("wizard", "medium", "bottom-left", "careful"),
        ("thief", "small", "bottom-right", "random"),
    ):
        yield "run", style, {"hero": hero, "size": size, "corner": corner}, None
        yield "run", "curious", {"hero": hero, "map": "lost-property", "name": "Åsa"}, "escaped"
    yield "run", "random", {"hero": "wizard", "map": "smugglers-caves"}, "defeated"
    heroes = cycle(("ranger", "paladin", "thief", "sorcerer"))
    for style in ("careful", "curious", "resting", "random"):
        yield "keep", style, {"hero": next(heroes)}, None
    for keep in ("the-drowned-bell",) * 4 + ("lighthouse", "first-steps", "the-riddlers-library"):
        yield "keep", "curious", {"hero": next(heroes), "map": keep}, "slain"
    for keep in ("the-broken-mine", "the-misers-vaults", "the-sunken-city"):
        yield "keep", "curious", {"hero": next(heroes), "map": keep}, None
    players = cycle((4, 3, 5, 2, 6))
    for rules in MANSIONS:
        for style in ("careful", "curious", "curious")[: 2 + ("haunt" in rules)]:
            yield "mansion", style, rules | {"players": next(players)}, None
    for rules in ("balanced", "original", "tales"):
        yield "mansion", "curious", {"rules": rules, "players": 3, "map": "the-orpheum"}, None
    yield "mansion", "careful", {"rules": "tales", "bots": 3, "map": "greywater-priory"}, None
    contents = descent_contents()
    kits, relics = contents["kits"], contents["relics"]
    for number, (kit, hero) in enumerate(kits.items()):
        options = {"hero": hero, "kit": kit, "difficulty": number + 1}
        options["relics"] = relics[number :: len(kits)]
        yield "descent", "curious", options, "slain" if number % 2 else None
    yield "descent", "curious", {"hero": "thief", "relics": relics}, "slain"
    yield "descent", "careful", {"hero": "knight", "banked": 0}, "slain"
    yield "descent", "leaving", {"hero": "wizard", "banked": 400}, "escaped"
    yield "descent", "random", {"hero": "thief"}, "defeated"


def map_file(name):
    paths = (CHECKOUT / folder / f"{name}.map" for folder in MAP_FOLDERS)
    return next(path for path in paths if path.exists())


def started(mode, seed, options):
    if "map" in options:
        options = options | {"map": map_file(options["map"])}
    return roguelike.new_game(mode, seed=seed, **options)


def after(game, *actions):
    copy = roguelike.restore(game.snapshot())
    for action in actions:
        copy.act(action)
    return copy


def choices(game, mode, style, seed):
    """Plays a game, and gives its actions.

    Two styles are the careful bot's, except that one tries rare things and one leaves early.
    """
    make_bot = import_module(BOTS_MODULE).make_bot
    usual = "careful" if style in ("curious", "leaving") else style
    bot, coin, taken = make_bot(mode, usual, seed), random.Random(seed), []
    while game.outcome is None and len(taken) < LONGEST_WALK:
        chosen = whim(game, mode, coin) if style == "curious" else []
        ids = [action.id for action in game.actions()]
        if style == "leaving" and "leave" in ids:
            chosen = ["leave"]
        if not chosen:
            try:
                chosen = [bot.choose(game.view(), game.actions())]
            except Exception:  # A whim may have led it off its route.
                chosen = [None]
            if chosen[0] not in ids:
                bot, chosen = make_bot(mode, usual, seed), [coin.choice(ids)]
        for action in chosen:
            game.act(action)
        taken += chosen
    return taken


def whim(game, mode, coin):
    ids = [action.id for action in game.actions()]
    if "answer 1" in ids and coin.random() < 0.8:
        return [max(ids, key=lambda id: len(after(game, id).view().items))]
    if "end round" in ids:
        if "flee" in ids and coin.random() < 0.015:
            return ["flee"]
        return second_thoughts(game, coin) if coin.random() < 0.06 else []
    if mode == "descent" and game.view().floor.number == 3:
        if "traverse" in ids and coin.random() < 0.7:
            return ["traverse"]
        for way in (f"go {d.direction}" for d in game.view().room.doors if not d.explored):
            if way in ids and "traverse" in state_of(after(game, way))["actions"]:
                return [way]
    rare = [id for id in ids if mode == "mansion" or not id.startswith(("go ", "leave"))]
    return [coin.choice(rare)] if rare and coin.random() < 0.15 else []


def second_thoughts(game, coin):
    """Up to three placements, kills above all, and the taking back of each."""
    copy, placed = after(game), []
    for _ in range(coin.randint(1, 3)):
        previews = copy.view().previews
        ids = [a.id for a in copy.actions() if a.verb in PLACEMENTS and not previews[a.id].wins]
        if not ids:
            break
        placed.append(coin.choice([id for id in ids if previews[id].kills] or ids))
        copy.act(placed[-1])
    undoing = ["take back"] * len(placed)
    if after(copy, *undoing).view() != game.view():
        print(f"  Left out: taking back {placed} does not restore {game.view().monsters}")
        return []
    return placed + undoing


def is_faithful(game, id, preview):
    before, real = game.view().battle, after(game, id).view()
    left = {foe.slot: foe.health for foe in real.battle.opponents} if real.battle else {}
    lost = {foe.slot: foe.health - left.get(foe.slot, 0) for foe in before.opponents}
    results = {
        "damage": {slot: damage for slot, damage in lost.items() if damage},
        "kills": tuple(slot for slot in lost if slot not in left),
        "incoming": real.battle.incoming if real.battle else 0,
        "health": real.stats["health"],
        "wins": real.battle is None,
        "after": real.battle,
    }
    wrong = {
        field: (getattr(preview, field), result)
        for field, result in results.items()
        if getattr(preview, field) != result
    }
    if wrong:
        print(f"  Left out: the preview of {id} against {game.view().monsters}: {wrong}")
    return not wrong


def walked(game, actions):
    """Each step, with the preview of its next action, and now and then all previews."""
    steps, step = [], {}
    for number, coming in enumerate([*actions, None]):
        step["state"] = state_of(game)
        ids = [action.id for action in game.actions() if action.verb in PLACEMENTS]
        if ids := [id for id in ids if id == coming or number % ALL_PREVIEWS_EVERY == 0]:
            previews = game.view().previews
            step["previews"] = {
                id: preview_of(previews[id]) for id in ids if is_faithful(game, id, previews[id])
            }
        steps.append(step)
        if coming:
            step = {"action": coming, "told": told_by(game.act(coming))}
    return steps


def monsters_met(game, actions):
    """By their entries. A boss keeps its name in its second form, so its rule tells which it is."""
    names, met = {each["about"]: each["name"] for each in descent_table()["monsters"]}, set()
    for action in actions:
        met.update(names[foe.about] for foe in game.view().foes)
        game.act(action)
    return sorted(met)


def require_no_trace_of_taking_back(game, steps):
    """Without the placements that it takes back, a walk must go just the same."""
    kept = []
    for step in steps[1:]:
        if step["action"] == "take back":
            kept.pop()
        else:
            kept.append(step)
    for step in kept:
        if (told_by(game.act(step["action"])), state_of(game)) != (step["told"], step["state"]):
            raise SystemExit(f"Taking back left a trace, which shows at {step['action']}.")


def tense_moments(steps):
    """The steps after which a snapshot holds the most: one of each kind, late in the walk."""
    moments = {}
    for number, step in enumerate(steps[1:-1], 1):
        state, coming = step["state"], [each["action"] for each in steps[number + 1 : number + 3]]
        killed = any(kind == "death" for kind, _ in step["told"]["messages"])
        kinds = {
            "fight": state["monsters"] and step["action"].startswith("attack"),
            "event": state.get("table.card") or state.get("card"),
            "haunt": state.get("table.haunt") and state["table.steps"],
            "two placements": coming == ["take back"] * 2,
            "kill": killed and coming[0] == "take back",
            "dragon": "dragon" in state["monsters"] and "take back" in state["actions"],
        }
        for kind in filter(kinds.get, kinds):
            moments.setdefault(kind, []).append(number)
    found = {numbers[len(numbers) * 2 // 3] for numbers in moments.values()}
    return sorted(found) or [len(steps) // 2]


def chosen_game(mode, style, options, ending, first_seed):
    """The first seed that gives a game of some length with such an ending, and its actions."""
    for seed in range(first_seed, first_seed + SEEDS_TO_TRY):
        game = started(mode, seed, options)
        actions = choices(game, mode, style, seed)
        if game.outcome and ending in (None, game.outcome.ending) and len(actions) >= 12:
            return seed, actions
    raise SystemExit(f"No game of {mode} with {options} came to the ending {ending}.")


def write_walks(folder):
    walks = {}
    for number, (mode, style, options, ending) in enumerate(plans()):
        first_seed = (100 * number, -100 * number, 2**100 + 100 * number)[number % 3]
        seed, actions = chosen_game(mode, style, options, ending, first_seed)
        game = started(mode, seed, options)
        steps = walked(after(game), actions)
        if "take back" in actions:
            require_no_trace_of_taking_back(after(game), steps)
        keys = ("hero", "kit", "size", "rules", "haunt", "map")
        words = [options[key].replace(" ", "-") for key in keys if key in options]
        name = "-".join([mode, f"{number:02}", *words, style])
        print(f"{name}: {len(actions)} steps, {steps[-1]['state']['ending']}", flush=True)
        walks[name] = {
            "mode": mode,
            "options": options,
            "snapshot": game.snapshot().decode(),
            "midway": [
                [taken, after(game, *actions[:taken]).snapshot().decode()]
                for taken in tense_moments(steps)
            ],
            "restore_after": list(range(1, len(steps), RESTORE_EVERY)) if number % 2 else [],
            "steps": only_changes(steps),
        }
        if mode == "descent":
            walks[name]["met"] = monsters_met(game, actions)
    text = json.dumps({"contents": descent_contents(), "walks": walks}, separators=(",", ":"))
    (folder / "walks.json.xz").write_bytes(lzma.compress(text.encode()))


def only_changes(steps):
    befores = [{}, *(step["state"] for step in steps[:-1])]
    return [
        step | {"state": {k: v for k, v in step["state"].items() if k not in was or was[k] != v}}
        for was, step in zip(befores, steps, strict=True)
    ]


def saved_plans():
    """The name, mode, style, options and ending of each game that is saved, ended and not."""
    ada = {"name": "Ada", "hero": "knight"}
    zhenya = {"name": "Женя", "hero": "thief"}
    yield "run", "run", "careful", ada | {"size": "large", "corner": "top-left"}, "escaped"
    yield "run-lost-property", "run", "curious", zhenya | {"map": "lost-property"}, "escaped"
    yield "keep", "keep", "random", {"hero": "paladin"}, "defeated"
    yield "keep-drowned-bell", "keep", "curious", {"hero": "thief", "map": "the-drowned-bell"}, None
    yield "keep-own-map", "keep", "curious", {"hero": "ranger", "map": "lighthouse"}, "slain"
    for rules in MANSIONS:
        yield "-".join(["mansion", *rules.values()]), "mansion", "careful", rules, None
    yield "mansion-orpheum", "mansion", "careful", {"rules": "tales", "map": "the-orpheum"}, None
    yield "descent-slain", "descent", "curious", ada | {"kit": "shield", "difficulty": 0}, "slain"
    yield (
        "descent-escaped",
        "descent",
        "leaving",
        ada | {"kit": "lance", "difficulty": 1},
        "escaped",
    )
    options = zhenya | {"kit": "critical hit", "difficulty": 0}
    yield "descent-defeated", "descent", "random", options, "defeated"


def prepared(mode, style, options, ending, first_seed):
    """A game that these saves could start: its command line, its start and its actions."""
    options = options | ({"players": 3} if mode == "mansion" else {})
    flags = dict(options)
    if "map" in options:
        flags["map"] = shutil.copy(map_file(options["map"]), f"{options['map']}.map")
    if mode == "descent":
        banked = {each["name"]: each["treasure"] for each in as_json("characters")}
        options["banked"] = banked[options["name"]]
    seed, actions = chosen_game(mode, style, options, ending, first_seed)
    line = ["play", mode, "--text", f"--seed={seed}", *(f"--{k}={v}" for k, v in flags.items())]
    return line, started(mode, seed, options), actions


def relative_map_paths():
    """A save notes where its map file was, which must not tell where the records were made."""
    absolute = Path.absolute
    return patch.object(
        Path, "absolute", lambda path: path if path.suffix == ".map" else absolute(path)
    )


def write_saves(folder):
    """Plays each game to its end, then another of its kind part of the way, all in text mode."""
    facts = {"replays": {}, "unfinished": []}
    (folder / "replays").mkdir(exist_ok=True)
    with fresh_home() as home, relative_map_paths():
        for number, (name, mode, style, options, ending) in enumerate(saved_plans(), 1):
            line, game, actions = prepared(mode, style, options, ending, 1000 * number)
            command(line, *actions)
            entry, outcome = as_json("history")[0], after(game, *actions).outcome
            assert entry["seed"] == game.view().seed, f"{name} did not end in text mode"
            file = folder / "replays" / f"{name}.replay"
            command(["replay", entry["id"], "--output", file, "--force"])
            facts["replays"][name] = {
                "id": entry["id"],
                "actions": len(actions),
                "winners": outcome.winners,
                "treasure": outcome.treasure,
            }
        command("play mansion --text --players 3 --bots 3 --rules tales --seed 1")
        command("play mansion --text --players 3 --bots 2 --rules tales --seed 2", "roll")
        for number, (name, mode, style, options, ending) in enumerate(saved_plans(), 1):
            line, game, actions = prepared(mode, style, options, ending, 1000 * number + 500)
            taken = tense_moments(walked(game, actions))[-1]
            command(line, *actions[:taken])
            facts["unfinished"].insert(0, {"name": name, "mode": mode, "rest": actions[taken:]})
        facts |= {"characters": as_json("characters"), "history": as_json("history")}
        pack(home, folder / "saves.tar.xz")
        for game in facts["unfinished"]:
            command(f"play {game['mode']} --text --resume", *game["rest"])
            game["entry"] = as_json("history")[0]
            del game["entry"]["ended"], game["entry"]["id"]
        facts["characters at the end"] = as_json("characters")
    (folder / "facts.json.xz").write_bytes(lzma.compress(json.dumps(facts).encode()))


def pack(home, archive):
    """Without the files' owners and times."""
    with tarfile.open(archive, "w:xz") as packed:
        for file in sorted(filter(Path.is_file, home.rglob("*"))):
            entry = tarfile.TarInfo(file.relative_to(home).as_posix())
            entry.size = file.stat().st_size
            packed.addfile(entry, io.BytesIO(file.read_bytes()))


def main():
    writers = {"walks": write_walks, "saves": write_saves}
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("folder", type=Path, help="where the records go")
    parser.add_argument("--only", choices=writers, help="the saves come with the replay files")
    arguments = parser.parse_args()
    print(f"Recording {CHECKOUT}")
    arguments.folder.mkdir(parents=True, exist_ok=True)
    for name in [arguments.only] if arguments.only else writers:
        writers[name](arguments.folder.resolve())


if __name__ == "__main__":
    main()
