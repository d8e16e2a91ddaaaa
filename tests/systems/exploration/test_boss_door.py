"""The boss's door shows the exact chance to win the fight behind it."""

from collections import Counter
from functools import cache

import esper
import pytest

import roguelike
from roguelike.components.battle import ShieldBlock
from roguelike.ecs.world import the_hero
from roguelike.game import held_active
from roguelike.systems.exploration.boss_door import with_boss_odds
from roguelike.view import Door
from tests.modes.keep.test_mode import keep
from tests.ui.text.talk import replies

HEROES = {"ranger": (5, 5, 6, 9), "paladin": (5, 6, 3, 13), "sorcerer": (7, 5, 5, 8)}
BOSS = """
[[monsters]]
name = "{}"
stats = {{ attack = {}, defence = 3, agility = 3, health = 4 }}
boss = {{}}
"""


@cache
def totals(dice):
    found = Counter({0: 1.0})
    for _ in range(dice):
        before, found = found, Counter()
        for total, chance in before.items():
            found.update({total + face: chance / 6 for face in range(1, 7)})
    return found


def beats(dice, against):
    return sum(p * q for a, p in totals(dice).items() for b, q in totals(against).items() if a > b)


def against_the_dragon(attack, defence, agility, full, drinks=0, shield=False):
    """Worked out from docs/dungeon-keep.md, with none of the game's code."""
    hit, hurt = beats(attack, 6), beats(8, defence)

    def bitten(health, dragon, drinks):
        once, twice = (turn(health - damage, dragon, drinks) for damage in (1, 2))
        return hurt * (0.75 * once + 0.25 * twice)

    def reply(health, dragon, drinks):
        if not dragon:
            return 1
        return bitten(health, dragon, drinks) + (1 - hurt) * turn(health, dragon, drinks)

    @cache
    def turn(health, dragon, drinks):
        if health <= 0:
            return 0
        best = hit * reply(health, dragon - 1, drinks) + (1 - hit) * bitten(health, dragon, drinks)
        best /= 1 - (1 - hit) * (1 - hurt)
        if drinks and health < full:
            best = max(best, reply(min(health + 4, full), dragon, drinks - 1))
        return best

    lead = beats(agility, 4) / (beats(agility, 4) + beats(4, agility))
    if shield:
        first = hit * turn(full, 9, 0) + (1 - hit) * turn(full, 10, 0)
        return lead * first + (1 - lead) * turn(full, 10, 0)
    return lead * turn(full, 10, drinks) + (1 - lead) * reply(full, 10, drinks)


def east(game):
    return next(door for door in game.view().room.doors if door.direction == "east").bosses


@pytest.mark.parametrize("hero", HEROES)
def test_the_chance_is_exact_with_initiative_fire_and_healing(hero):
    game = keep("@!B", hero, x1=["health drink"] * 2)
    assert east(game) == (), "this is not the boss's door"
    game.act("go east")
    before = game.snapshot()
    (dragon,) = east(game)
    assert dragon.name == "dragon"
    assert dragon.forecast == pytest.approx(against_the_dragon(*HEROES[hero]), rel=1e-9)
    healed = against_the_dragon(*HEROES[hero], drinks=2)
    assert dragon.forecast_with_items == pytest.approx(healed, rel=1e-9)
    assert game.snapshot() == before


def test_a_shield_counts_although_the_last_battle_lowered_it():
    game = keep("@B", "paladin")
    with held_active(game):
        esper.add_component(the_hero(), ShieldBlock(raised=False))
    expected = against_the_dragon(*HEROES["paladin"], shield=True)
    assert east(game)[0].forecast == pytest.approx(expected, rel=1e-9)


def test_the_door_does_not_tell_which_of_several_bosses_is_there_until_it_is_seen(tmp_path):
    path = tmp_path / "two.map"
    path.write_text("@-!-B\n" + BOSS.format("wyrm", 2) + BOSS.format("lich", 5), "utf-8")
    at_the_door, met = set(), set()
    for seed in range(6):
        game = roguelike.new_game("keep", hero="thief", map=path, seed=seed)
        game.act("go east")
        at_the_door.add(east(game))
        game.act("go east")
        (boss,) = game.view().monsters
        met.add(boss)
        while game.view().monsters:
            game.act("flee")
        assert [each.name for each in east(game)] == [boss]
    (shown,) = at_the_door
    assert {each.name for each in shown} == met == {"wyrm", "lich"}


@pytest.mark.parametrize("flag", ["--text", "--screen-reader"])
def test_text_mode_says_the_chance(tmp_path, flag):
    (path := tmp_path / "a.map").write_text("@-1-B\n1 = boss key: strength potion x3")
    chance = against_the_dragon(8, 6, 3, 13)
    lines = "e", *["use strength potion"] * 3
    reply = replies(f"play keep {flag} --hero paladin", *lines, map=str(path))[4]
    assert f"Chance to beat the dragon if you go east now: {chance:.0%}." in reply


def odds_at_the_door(stage, *abilities):
    stage.map(".B")
    stage.hero(*abilities, at=(0, 0), attack=9, agility=5)
    return lambda: with_boss_odds(Door("east", explored=False, beyond=(1, 0))).bosses


def test_monsters_before_the_door_are_no_part_of_its_fight(stage):
    odds = odds_at_the_door(stage)
    (alone,) = odds()
    stage.monster()
    assert odds() == (alone,)


def test_a_fight_that_has_no_forecast_shows_no_odds(stage, monkeypatch):
    monkeypatch.setattr(ShieldBlock, "foreseen", False)
    assert odds_at_the_door(stage, ShieldBlock())() == ()
