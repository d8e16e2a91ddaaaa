import json
import random
import re
from itertools import pairwise

import pytest
from msgspec.structs import replace

import roguelike
from roguelike.dice.rolls import Dice
from roguelike.ecs.snapshot import packed, unpacked
from roguelike.game import layout_of
from roguelike.grid.directions import WAYS
from roguelike.grid.layout import LOCKS, Kind
from roguelike.grid.search import search
from roguelike.modes.bots import make_bot
from roguelike.modes.descent.floors import lay_out
from roguelike.modes.descent.options import hardened
from roguelike.modes.descent.table import descent_rules

RULES = descent_rules()


def steps(game, style="careful"):
    bot = make_bot("descent", style)
    while actions := game.actions():
        view = game.view(previews=False)
        yield view, (choice := bot.choose(view, actions))
        game.act(choice)


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"hero": "ranger"}, 'There is no hero called "ranger". Choose knight, wizard or thief.'),
        ({"difficulty": 10}, 'The difficulty must be from 0 to 9, not "10".'),
        ({"difficulty": -1}, 'The difficulty must be from 0 to 9, not "-1".'),
        ({"difficulty": "hard"}, 'a whole number from 0 to 9, not the str "hard"'),
        ({"difficulty": True}, "a whole number from 0 to 9, not the bool"),
        ({"hero": "knight", "kit": "fireball"}, "no knight's kit called"),
        ({"kit": "lance", "banked": 149}, "opens at 150 banked treasure, and this knight has 149"),
        ({"relics": "mace"}, "must be a list of names"),
        ({"relics": ["maze"]}, 'Did you mean "mace"?'),
        ({"map": "a.map"}, 'no option "map"'),
    ],
)
def test_a_bad_option_is_refused_with_its_cause(options, cause):
    with pytest.raises(roguelike.GameError, match=re.escape(cause)):
        roguelike.new_game("descent", **options)


def test_the_table_has_twelve_monsters_36_relics_and_nine_hardships():
    kinds = {
        name
        for floor in RULES.floors
        for rooms in floor.rooms
        for pack in rooms.danger
        for name in pack
    }
    assert len(kinds & RULES.catalogue.monsters.keys()) >= 12
    assert sum(relic.opens_at == 0 for relic in RULES.relics) >= 24 and len(RULES.relics) >= 36
    assert len({hardship.name for hardship in RULES.hardships}) == 9


@pytest.mark.parametrize("seed", range(25))
def test_every_floor_has_loops_and_all_its_rooms_can_be_reached_with_the_keys_found_first(seed):
    game = roguelike.new_game("descent", seed=seed)
    layout = layout_of(game)
    floors = json.loads(unpacked(game.snapshot())["now"])["entities"][0]["floors"]
    seen = 0
    for start, end in zip(map(tuple, floors["starts"]), map(tuple, floors["ends"]), strict=True):
        rooms = {room.cell: room.cost for room in search([start], layout.ways)}
        doors = sum(len(layout.ways(cell)) for cell in rooms) // 2
        assert 12 <= len(rooms) <= 13 and doors == len(rooms) - 1 + 3 and rooms[end] >= 4
        shut = [cell for cell in rooms if cell == end or layout.kind(cell) in LOCKS]
        assert all(len(layout.ways(cell)) == 1 for cell in shut)
        about = [
            name for cell in rooms if cell not in shut for name in layout.detail(cell).contents
        ]
        assert all(LOCKS[layout.kind(cell)] in about for cell in shut if layout.kind(cell) in LOCKS)
        seen += len(rooms)
    assert seen == layout.room_count


def test_one_row_of_rock_parts_each_floor_from_the_next():
    for seed in range(300):
        kinds = lay_out(RULES, Dice(seed), "")[0].kinds
        assert (~kinds.any(axis=1)).sum() == 2 and kinds[0].any(), seed


@pytest.mark.parametrize("seed", [1, 2])
def test_a_door_tells_the_truth(seed):
    game, told, checked = roguelike.new_game("descent", seed=seed), None, 0
    for view, choice in steps(game):
        if told:
            assert [monster.name for monster in told.monsters] == view.monsters
            assert told.health == sum(foe.full_health for foe in view.foes)
            if view.monsters:
                lying = sorted(thing.name for thing in view.room.loot)
                assert lying == sorted(each.name for each in told.rewards)
                checked += 1
        way = WAYS.get(choice.removeprefix("go "))
        told = way and view.floor.signs[way.beyond(view.position)]
    assert checked > 3


def test_a_sign_is_in_words_and_follows_what_was_left(descent):
    run = descent.start().pools(6, 1, 2).roll(1, 1, 1, 1, 6, 6, 6, 6)
    there = run.enter("orc", "goblin", "gemstones", "coins", "reliquary").view.position
    run.act("strike goblin with 6", "strike goblin with 6", "end round").roll(1).act("flee")
    sign = run.view.floor.signs[there]
    assert sign.words == "an orc (17 health, 2 blows), with 16 treasure and a reliquary"
    assert (sign.danger, sign.treasure) == (2, 16)


def test_the_keep_borrows_its_riddles_locks_and_obstacles(descent):
    run = descent.start().enter("small treasure chest", kind=Kind.SECRET).act("search")
    assert run.view.room.riddle and run.ids[:4] == [f"answer {n}" for n in range(1, 5)]
    hauls = [roguelike.restore(run.game.snapshot()) for _ in range(4)]
    for number, copy in enumerate(hauls, 1):
        copy.act(f"answer {number}")
    assert sorted(copy.view().treasure for copy in hauls) == [0, 0, 0, 20]
    run = descent.start().enter("rope").enter("chasm", kind=Kind.OBSTACLE)
    assert run.ids[0] == "traverse" and "traverse" not in run.act("use rope").ids
    assert "unlock" in descent.start().enter("small key").enter(kind=Kind.LOCKED).kinds


def test_every_preview_is_what_then_happens_and_the_quick_view_is_never_stale():
    game, pick = (
        roguelike.new_game("descent", seed=3, relics=["fire poker", "cleaver"]),
        random.Random(3),
    )
    bot, checked = make_bot("descent"), 0
    while (actions := game.actions()) and checked < 60:
        view = game.view()
        choice = pick.choice(actions).id if view.battle and pick.random() < 0.2 else None
        game.act(choice := choice or bot.choose(view, actions))
        after = game.view(previews=False)
        assert after == roguelike.restore(game.snapshot()).view(previews=False)
        if (preview := view.previews.get(choice)) and choice.split()[0] not in ("reroll", "end"):
            assert (preview.after, preview.health) == (after.battle, after.figure.health)
            checked += 1
    assert checked == 60


def test_each_difficulty_adds_one_hardship_that_changes_the_table():
    tables = [without_hardships(hardened(RULES, level)) for level in range(10)]
    assert all(easier != harder for easier, harder in pairwise(tables))
    view = roguelike.new_game("descent", difficulty=9).view()
    assert (view.title, view.figure.health) == ("difficulty 9", RULES.heroes[0].health - 4)


def without_hardships(rules):
    return [getattr(rules, name) for name in rules.__struct_fields__ if name != "hardships"]


def test_banked_treasure_only_widens_the_choice_of_relics(descent):
    closed = [relic.name for relic in RULES.relics if relic.opens_at]
    common = [relic.name for relic in RULES.relics if not relic.opens_at]
    assert descent.start(*common, banked=0).enter("reliquary").view.floor.wares == ()
    wares = descent.start(*common).enter("reliquary").view.floor.wares
    assert len(wares) == 3 and {ware.name for ware in wares} <= set(closed)


@pytest.mark.parametrize("style", ["careful", "reckless", "timid"])
def test_a_bot_plays_to_the_end_from_the_view_alone(style):
    game = roguelike.new_game("descent", seed=4, hero="wizard")
    blind, verbs = make_bot("descent", style, seed=99), set()
    for view, choice in steps(game, style):
        assert blind.choose(replace(view, seed=99), game.actions()) == choice
        assert view.forecast is None
        verbs.add(choice.split()[0])
    assert game.outcome.ending in ("slain", "defeated")
    assert ("parry" in verbs) == (style != "reckless") and "strike" in verbs


@pytest.mark.parametrize(
    "damage",
    [
        lambda game, hero, foe: game.pop("dealt relics"),
        lambda game, hero, foe: game["floors"].update(depth=3),
        lambda game, hero, foe: game["floors"].update(starts=[[99, 99]] * 3),
        lambda game, hero, foe: game["take back point"]["world"]["entities"][1].pop("hand"),
        lambda game, hero, foe: game["take back point"]["world"]["entities"][-1].pop("blows"),
        lambda game, hero, foe: hero.pop("purse"),
        lambda game, hero, foe: hero.pop("hand"),
        lambda game, hero, foe: hero["hand"]["dice"][0].update(face=10),
        lambda game, hero, foe: foe.pop("blow dice"),
        lambda game, hero, foe: foe["second form"].update(entry="slime"),
    ],
)
def test_a_damaged_run_is_refused_on_opening(descent, damage):
    run = descent.start().fight("troll chieftain", (1, 1), (1, 2, 3, 4)).act("parry 1 with 1")
    parts = unpacked(run.game.snapshot())
    now = json.loads(parts["now"])
    damage(now["entities"][0], now["entities"][1], now["entities"][-1])
    with pytest.raises(roguelike.GameError, match="damaged"):
        roguelike.restore(packed(parts | {"now": json.dumps(now).encode()}))
