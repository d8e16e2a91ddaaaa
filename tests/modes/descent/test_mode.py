"""Whole runs of The Descent: their options, floors, signs, difficulties, bots and saves."""

import json
import random
import re
from itertools import pairwise, takewhile

import pytest
from msgspec.structs import replace

import roguelike
from roguelike.dice.rolls import Dice
from roguelike.ecs.snapshot import packed, unpacked
from roguelike.grid.directions import WAYS
from roguelike.grid.search import search
from roguelike.modes.bots import make_bot
from roguelike.modes.descent.floors import lay_out
from roguelike.modes.descent.options import checked, hardened
from roguelike.modes.descent.table import Shape, descent_rules

RULES = descent_rules()
RED_DIE = {"colour": "red", "sides": [{"face": 1}] * 6}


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
        ({"sides": "red 2 to 5"}, "must be a list"),
        ({"sides": ["red 2"]}, 'as in "red 2 to 5 cleave"'),
        ({"sides": ["red 2 to 10"]}, "from 1 to 9"),
        ({"sides": [5]}, "not the int"),
        ({"sides": ["pink 2 to 5"]}, 'no die called "pink"'),
        ({"sides": ["red 9 to 5"]}, "The red die has no 9"),
        ({"sides": ["red 2 to 5 cleeve"]}, 'Did you mean "cleave"'),
        ({"size": "small"}, 'no option "size"'),
    ],
)
def test_a_bad_option_is_refused_with_its_cause(options, cause):
    with pytest.raises(roguelike.GameError, match=re.escape(cause)):
        roguelike.new_game("descent", **options)


@pytest.mark.parametrize("hero", RULES.heroes, ids=lambda hero: hero.name)
def test_each_hero_rolls_its_own_four_dice(descent, hero):
    dice = descent.start(hero=hero.name, sides=[]).meet("orc").view.battle.dice
    assert [(die.colour, die.sides) for die in dice] == [(d.colour, d.sides) for d in hero.own_dice]
    assert len({die.sides for die in dice}) == 4


def test_the_floors_use_nine_bosses_30_other_monsters_and_30_events():
    groups = [rooms for floor in RULES.floors for rooms in floor.rooms]
    used = {name for rooms in groups for bundle in rooms.danger + rooms.reward for name in bundle}
    assert len({each.name for each in RULES.monsters if not each.hazard} & used) >= 30
    assert len(RULES.catalogue.events.keys() & used) >= 30
    assert len({boss for floor in RULES.floors for boss in floor.end.danger}) == 9
    assert (len(RULES.relics) >= 60, len(RULES.marks) >= 8, len(RULES.hardships)) == (True, True, 9)


@pytest.mark.parametrize("seed", range(12))
def test_every_room_can_be_reached_and_holds_something_and_no_boss_is_dealt_twice(seed):
    layout, floors = lay_out(RULES, Dice(seed), "")
    bosses = set()
    for start, end, rows in zip(floors.starts, floors.ends, layout.floor_rows, strict=True):
        rooms = {room.cell: room.cost for room in search([start], layout.ways)}
        assert (len(rooms), len(layout.ways(end))) == (15, 1) and 4 <= rooms[end] <= 5
        assert {y for _, y in rooms} == set(range(rows[0], rows[1] + 1))
        assert all(layout.detail(cell).contents for cell in rooms.keys() - {start})
        bosses.add(layout.detail(end).contents[0])
    assert layout.room_count == 6 * 15 and len(bosses) == 6


def test_the_seed_chooses_the_first_floor_which_is_seen_whole():
    views = [roguelike.new_game("descent", seed=seed).view() for seed in range(8)]
    assert {view.floor.name for view in views} == {"the dungeon", "the caves"}
    for view in views:
        assert len(view.floor.signs) == 14 and all(map(view.map.ways, view.floor.signs))
        assert view.floor.signs[view.floor.end].monsters[0].name == view.floor.boss
        assert len({boss.name for boss in view.floor.last_bosses}) == 2


def test_a_shape_that_does_not_fit_the_floors_is_refused():
    with pytest.raises(
        ValueError, match=r'shapes "hall": it has 0 of "\*", and the dungeon needs 5'
    ):
        replace(RULES, shapes=(Shape("hall", "@-.-B"),))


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


def test_every_preview_is_what_then_happens_and_the_quick_view_is_never_stale():
    game, pick = (
        roguelike.new_game("descent", seed=3, relics=["fire poker", "cleaver"]),
        random.Random(3),
    )
    bot, checked = make_bot("descent"), 0
    while (actions := game.actions()) and checked < 20:
        view = game.view()
        choice = pick.choice(actions).id if view.battle and pick.random() < 0.2 else None
        game.act(choice := choice or bot.choose(view, actions))
        after = game.view(previews=False)
        assert after == roguelike.restore(game.snapshot()).view(previews=False)
        if (preview := view.previews.get(choice)) and choice.split()[0] not in ("reroll", "end"):
            assert (preview.after, preview.health) == (after.battle, after.figure.health)
            checked += 1
    assert checked == 20


def test_each_difficulty_adds_one_hardship_that_changes_the_table():
    tables = [without_hardships(hardened(RULES, level)) for level in range(10)]
    assert all(easier != harder for easier, harder in pairwise(tables))
    view = roguelike.new_game("descent", difficulty=9).view()
    assert (view.title, view.figure.health) == ("difficulty 9", RULES.heroes[0].health - 4)


def without_hardships(rules):
    return [getattr(rules, name) for name in rules.__struct_fields__ if name != "hardships"]


def test_banked_treasure_only_widens_the_choice_of_relics():
    assert checked(banked=0).rules.relics == tuple(r for r in RULES.relics if not r.opens_at)
    assert checked(banked=10**6).rules == checked().rules


def test_the_hardships_that_change_a_rule(descent):
    run = descent.start(difficulty=9, sides=[], health=(900, 900))
    assert str(run.view.outfit.dice[0].sides[-1]) == "5 blood"
    run.act(run.to_the_boss())
    boss = run.view.foes[0]
    assert (run.view.monsters[1:], run.rerolls) == (["kobold"], 1)
    assert run.wound(boss.name, 20).act("end round").view.foes[0].health == 20 + 8


def test_the_greedy_bot_enters_every_room_and_the_rushing_one_the_fewest():
    def entered(style):
        game = roguelike.new_game("descent", seed=4, relics=["bear pelt", "blood chalice"])
        views = takewhile(
            lambda view: view.position != view.floor.end, (v for v, _ in steps(game, style))
        )
        return {view.position for view in views}

    view = roguelike.new_game("descent", seed=4).view()
    way = next(
        room for room in search([view.position], view.map.ways) if room.cell == view.floor.end
    )
    assert (len(entered("greedy")), len(entered("rushing"))) == (14, way.cost)
    assert way.cost < len(entered("careful")) < 14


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
        lambda game, hero, foe: game["floors"].update(depth=6),
        lambda game, hero, foe: game["floors"].update(starts=[[99, 99]] * 6),
        lambda game, hero, foe: game.pop("torch"),
        lambda game, hero, foe: hero.pop("own dice"),
        lambda game, hero, foe: hero["own dice"].update(dice=[RED_DIE] * 2),
        lambda game, hero, foe: hero["dice pool"].update(dice=0),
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
    run = descent.start().fight("troll chieftain", (1, 1, 1), (1, 2, 3, 4)).act("parry 1 with 1")
    parts = unpacked(run.game.snapshot())
    now = json.loads(parts["now"])
    damage(now["entities"][0], now["entities"][1], now["entities"][-1])
    with pytest.raises(roguelike.GameError, match="damaged"):
        roguelike.restore(packed(parts | {"now": json.dumps(now).encode()}))


def test_a_stair_tells_what_each_floor_below_rewards(descent):
    below = descent.start().enter("stair").view.floor.below
    assert {way.name: way.prizes for way in below} == {
        "the house": "1 reliquary, 3 forges",
        "the crypt": "3 reliquaries, 2 forges",
    }
