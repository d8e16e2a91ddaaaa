"""One random playout, which every game must pass on every shipped map and seat count."""

import base64
import json
import os
import pickle
import random
import subprocess
import sys
from itertools import islice, zip_longest

import pytest
from msgspec.structs import replace

import roguelike
from roguelike.ecs.snapshot import packed, unpacked
from roguelike.grid.layout import CORNERS, Kind
from roguelike.maps.loading import map_files
from roguelike.modes.descent.table import descent_rules
from roguelike.modes.maps import load_map
from roguelike.shipped import shipped

LONGEST_GAME = 50_000
HEROES = ("ranger", "paladin", "thief", "sorcerer")
SET_UPS = {
    **{
        f"run {hero} {size}": ("run", {"hero": hero, "size": size, "corner": corner})
        for hero, size, corner in zip(
            ("knight", "wizard", "thief"), ("large", "small", "medium"), CORNERS, strict=False
        )
    },
    **{f"keep {hero}": ("keep", {"hero": hero}) for hero in HEROES},
    **{f"mansion {seats}": ("mansion", {"players": seats}) for seats in range(2, 7)},
    "mansion original": ("mansion", {"players": 3, "rules": "original"}),
    "mansion tales": ("mansion", {"players": 5, "rules": "tales"}),
    **{
        f"mansion {haunt}": ("mansion", {"players": seats, "rules": "tales", "haunt": haunt})
        for haunt, seats in (("hatches", 2), ("ritual", 6), ("keys", 3), ("collapse", 4))
    },
    **{
        f"descent {hero}": ("descent", {"hero": hero, "difficulty": level, "relics": relics})
        for hero, level, relics in (
            ("knight", 0, ["greatcoat", "fire poker", "hand mirror"]),
            ("wizard", 9, []),
            ("thief", 0, [relic.name for relic in descent_rules().relics]),
        )
    },
    **{
        path.name: (load_map(path).mode, {"map": path})
        for path in map_files(shipped("data", "maps"))
    },
}
WAYS = ("north", "south", "east", "west")
ALL_IDS = [
    *(f"{verb} {way}" for verb in ("go", "avoid") for way in WAYS),
    *("attack orc", "attack goblin", "attack goblin 2", "attack dragon", "flee", "leave", "stay"),
    *("rest", "search", "traverse", "use rope", "use mjolnir", "use health drink", "answer 1"),
    *("show map", "show health", "roll", "end turn", "choose 1", "push", "use tonic"),
    *("light", "snuff", "dig", "scout north", "slam south"),
    *("strike orc with 5", "parry 4 with 5", "power with 1", "reroll 2", "end round", "take back"),
    *("descend", "take mace", "buy mace", "drop mace", "forge cleave", "replace red 1"),
    *("descend crypt", "reroll red 2", "strike orc with blue 5", "parry 1 with green 3"),
]
PLAY_ON = """
import pickle, sys, roguelike
results = []
for snapshot, ids in pickle.load(sys.stdin.buffer):
    game = roguelike.restore(snapshot)
    results.append(([game.act(id) for id in ids], game.snapshot()))
pickle.dump(results, sys.stdout.buffer)
"""


def start(set_up, seed):
    mode, options = SET_UPS[set_up]
    return roguelike.new_game(mode, seed=seed, **options)


def random_steps(game, seed):
    """Plays to the end, and yields each action's id and messages."""
    choose = random.Random(seed).choice
    for _ in range(LONGEST_GAME):
        actions = game.actions()
        assert bool(actions) == (game.outcome is None)
        if not actions:
            return
        id = choose(actions).id
        yield id, game.act(id)
    pytest.fail("The game did not end.")


def with_the_unseen_changed(game):
    """A game that differs from this one in all that no player has seen."""
    parts = {name: json.loads(part) for name, part in unpacked(game.snapshot()).items()}
    setup, now = parts["setup"], parts["now"]
    setup["seed"] += 1
    world = now
    while world:
        world["drawn"] += 1
        world = world["entities"][0].get("take back point", {}).get("world")

    # What a door tells of a room counts as seen.
    floor = game.view(previews=False).floor
    seen = {*parts, *(f"room {x},{y}" for x, y in (floor.signs if floor else ()))}
    drawn = setup["map"]
    # The bosses of the floors below are known too.
    ends = now["entities"][0].get("floors", {}).get("ends", ())
    seen |= {f"room {x},{y}" for x, y in ends}
    kinds = bytearray(base64.b64decode(drawn["kinds"]))
    had_key, changed = Kind.BOSS_KEY in kinds, []
    for index, kind in enumerate(kinds):
        y, x = divmod(index, drawn["width"])
        # Rock, locks and the boss room show from next door or on the Map.
        if f"room {x},{y}" not in seen and kind not in (Kind.ROCK, Kind.LOCKED, Kind.BOSS):
            kinds[index] = Kind.MONSTER if kind == Kind.EMPTY else Kind.EMPTY
            changed.append(index)
    # The boss's lock shows that there is a key, but not where.
    if had_key and Kind.BOSS_KEY not in kinds:
        kinds[changed[0]] = Kind.BOSS_KEY
    drawn["kinds"] = base64.b64encode(kinds).decode()
    doors = {door.beyond for door in game.view(previews=False).room.doors}
    details, drawn["details"] = drawn["details"], []
    for (x, y), detail in details:
        if f"room {x},{y}" in seen:
            drawn["details"].append([(x, y), detail])
        elif (x, y) in doors:
            told = {key: detail[key] for key in ("needs", "barred") if key in detail}
            drawn["details"].append([(x, y), told])

    def is_seen(entity):
        if "riddle" in entity:
            entity["riddle"]["right"] = (entity["riddle"]["right"] + 1) % 4
            if not entity["riddle"]["asked"]:
                del entity["riddle"]
        if "omens" in entity:
            entity["omens"] |= {"sure": [], "frequency": 1}
        return "unfolding" in entity or not {"hidden", "prize", "event", "hatch"} & set(entity)

    now["entities"] = list(filter(is_seen, now["entities"]))
    return roguelike.restore(
        packed({name: json.dumps(part).encode() for name, part in parts.items()})
    )


@pytest.mark.parametrize("set_up", SET_UPS)
def test_games_end_and_offer_all_that_is_legal_and_nothing_else(set_up):
    for seed in range(2):
        game, pick = start(set_up, seed), random.Random(seed)
        for _, messages in random_steps(game, seed):
            assert all(message.kind and message.who and message.text for message in messages)
            for roll in (roll for message in messages for roll in message.dice):
                assert all(roll.low <= face <= roll.high for face in roll.faces)
            actions = game.actions()
            ids = {action.id for action in actions}
            assert len(ids) == len(actions)
            assert all(action.chance is None or 0 <= action.chance <= 1 for action in actions)
            if (other := pick.choice(ALL_IDS)) not in ids:
                with pytest.raises(roguelike.GameError):
                    game.act(other)


def test_the_random_games_reach_every_haunt():
    def last_views(set_up):
        for seed in range(2):
            game = start(set_up, seed)
            list(random_steps(game, seed))
            yield game.view()

    for haunt in ("hatches", "ritual", "keys", "collapse"):
        tables = (view.table for view in last_views(f"mansion {haunt}"))
        assert {table.haunt.name for table in tables if table.haunt} == {haunt}


@pytest.mark.parametrize(("hero", "seed"), [("knight", 0), ("wizard", 1), ("thief", 2)])
def test_a_hero_with_vast_health_plays_at_random_to_the_last_boss(descent, hero, seed):
    # Not every seed wins: random play can ruin its dice, and then a boss that heals outlasts it.
    game = descent.start(hero=hero, sides=[], health=(9000, 9000)).game
    choose, step = random.Random(seed).choice, 0
    while actions := [each for each in game.actions() if each.verb != "leave"]:
        assert len({action.id for action in actions}) == len(actions)
        # Strikes are preferred, and new rooms, or the run would take too long.
        keen = [a for a in actions if a.verb == "strike" or "unexplored" in a.notes]
        game.act(choose(actions + keen * 9).id)
        if (step := step + 1) % 40 == 0:
            twin = roguelike.restore(game.snapshot())
            assert (twin.view(), twin.actions()) == (game.view(), game.actions())
    assert game.outcome.ending == "slain"


@pytest.mark.parametrize("set_up", SET_UPS)
def test_always_taking_the_first_action_ends_the_game(set_up):
    game = start(set_up, seed=7)
    for _ in range(LONGEST_GAME):
        if game.outcome:
            return
        game.act(game.actions()[0].id)
    pytest.fail("The game did not end.")


@pytest.mark.parametrize("set_up", SET_UPS)
def test_a_view_leaks_nothing_unseen(set_up):
    game = start(set_up, seed=11)
    for step, _ in enumerate(islice(random_steps(game, seed=11), 600)):
        if (step < 15 or step % 20 == 0) and not game.outcome:
            other = with_the_unseen_changed(game)
            assert replace(other.view(), seed=11) == game.view()
            assert other.actions() == game.actions()


def test_games_played_in_alternation_do_not_disturb_each_other():
    def games():
        for seed, name in enumerate(SET_UPS):
            yield islice(random_steps(start(name, seed), seed), 200)

    alone = [list(steps) for steps in games()]
    assert list(zip_longest(*games())) == list(zip_longest(*alone))


@pytest.mark.parametrize("set_up", SET_UPS)
def test_a_snapshot_at_any_step_plays_on_identically(set_up):
    game = start(set_up, seed=13)
    twin = roguelike.restore(game.snapshot())
    for step, (id, messages) in enumerate(random_steps(game, seed=13)):
        assert twin.act(id) == messages
        if step < 30 or step % (7 if step < 150 else 50) == 0:
            snapshot = game.snapshot()
            assert twin.snapshot() == snapshot
            twin = roguelike.restore(snapshot)
            assert (twin.view(), twin.actions()) == (game.view(), game.actions())
    assert twin.outcome == game.outcome


def test_a_snapshot_plays_on_identically_in_another_process():
    tasks, expected = [], []
    for set_up in SET_UPS:
        game = start(set_up, seed=17)
        steps = random_steps(game, seed=17)
        # The first snapshot is of the new game, and the second is from mid-play if it lasts.
        for most in (40, None):
            snapshot, played = game.snapshot(), list(islice(steps, most))
            tasks.append((snapshot, [id for id, _ in played]))
            expected.append(([messages for _, messages in played], game.snapshot()))
    other = subprocess.run(
        [sys.executable, "-c", PLAY_ON],
        input=pickle.dumps(tasks),
        env=os.environ | {"PYTHONHASHSEED": "4242"},
        capture_output=True,
        check=True,
    )
    assert pickle.loads(other.stdout) == expected


@pytest.mark.parametrize("set_up", SET_UPS)
def test_a_view_that_is_first_read_much_later_is_of_its_own_moment(set_up):
    game, unread, snapshots = start(set_up, seed=19), [], []
    for step, _ in enumerate(islice(random_steps(game, seed=19), 300)):
        if step % 30 == 0:
            unread.append(game.view())
            snapshots.append(game.snapshot())
    assert unread == [roguelike.restore(snapshot).view() for snapshot in snapshots]


@pytest.mark.parametrize("set_up", ["run knight large", "keep thief"])
def test_changing_the_lists_of_a_view_changes_no_other(set_up):
    game = start(set_up, seed=19)
    for _ in islice(random_steps(game, seed=19), 50):
        view = game.view()
        for own in (view.items, view.inventory, view.stats, view.room.doors, view.foes):
            own.clear()
        assert game.view() == roguelike.restore(game.snapshot()).view()
