"""At a stair the hero leaves with the haul, or goes down for good to a richer floor."""

import pytest

import roguelike
from roguelike.components.exploration import (
    Arrived,
    Descend,
    Floors,
    InRoom,
    Leave,
    RestChance,
    Stair,
)
from roguelike.components.figures import Position
from roguelike.components.game import Ending
from roguelike.components.items import Loot, Treasure
from roguelike.components.trade import Purse
from roguelike.content.rules import RestRules
from roguelike.ecs.systems import signal
from roguelike.ecs.world import each, get, maybe, the
from roguelike.grid.directions import EAST, stair_between
from roguelike.systems.exploration.stairs import (
    LandingSystem,
    StairSystem,
    descend_action,
    stair_offers,
)


@pytest.fixture
def hero(stage):
    stage.floors()
    return stage.hero(Purse(30), RestChance(10), at=(2, 0), previous=(1, 0), health=(1, 5))


def test_a_stair_offers_each_floor_below_and_then_the_way_out(stage, hero):
    assert stair_offers() == []
    stage.thing("stair", Stair())
    assert [(each.action.id, each.action.label, each.signal) for each in stair_offers()] == [
        ("descend", "Descend into the house", Descend(1)),
        ("descend crypt", "Descend into the crypt", Descend(2)),
        ("leave", "Leave with 30 treasure", Leave()),
    ]
    assert "up to 3 health. What you carry out from there counts 3 times" in descend_action(2).about


def test_descending_leaves_the_room_behind_heals_and_renews_rest(stage, hero):
    stage.thing("stair", Stair())
    signal(hero, Descend(2))
    StairSystem().process()
    assert (the(Floors).current, get(hero, Position), each(InRoom)) == (2, Position((0, 2)), [])
    assert (get(hero, RestChance).undisturbed, the(RestRules).heals) == (90, 2)
    assert get(hero, Arrived) == Arrived(None, first=True)
    assert stage.told == ["You go down into the crypt. Cold.", "You regain 3 health, and have 4."]


def test_the_haul_is_the_purse_and_what_lies_about_times_the_floors_multiplier(stage, hero):
    the(Floors).current = 2
    stage.thing("hoard", Treasure(10), Loot())
    signal(hero, Leave())
    StairSystem().process()
    assert stage.told == ["You leave the dungeon alive, with 120 treasure."]
    assert the(Ending) == Ending("escaped", winners=("Ada",))


@pytest.mark.parametrize(
    ("way", "floor"), [(stair_between((0, 0), (0, 2)), 1), (EAST, 0), (None, 0)]
)
def test_walking_down_a_maps_stair_begins_the_next_floor(hero, way, floor):
    signal(hero, Arrived(way, first=True))
    LandingSystem().process()
    assert the(Floors).current == floor
    assert maybe(hero, Descend) == (Descend(1) if floor else None)
    assert get(hero, Position).previous == (None if floor else (1, 0))


def test_descending_needs_a_stair_no_monsters_and_a_floor_that_exists(stage, hero):
    system = StairSystem()
    assert stage.refusal(system, hero, "descend") == "This room has no stair."
    assert stage.refusal(system, hero, "leave") == "This room has no stair."
    assert not stage.refusal(system, hero, "rest")
    stage.thing("stair", Stair())
    assert stage.refusal(system, hero, "descend attic") == (
        'Choose "descend" to descend into the house or "descend crypt" to descend into the crypt.'
    )
    stage.monster()
    assert stage.refusal(system, hero, "descend") == "The monsters come first."


def test_an_authors_map_has_no_way_out_and_its_stairs_are_refused_as_doors(stage, hero):
    stage.map("...", "###", "...", stairs={(2, 0): (2, 2)})
    the(Floors).ends = ((0, 2),) * 3
    assert (
        stage.refusal(StairSystem(), hero, "leave") == "There is no way out but to slay the boss."
    )
    assert not stage.refusal(StairSystem(), hero, "descend")


# In a real game


def test_leaving_by_the_first_stair_keeps_the_purse(descent):
    run = descent.start(treasure=30).enter("stair")
    assert (run.ids, run.action("leave").label) == (
        ["descend", "descend crypt", "leave"],
        "Leave with 30 treasure",
    )
    outcome = run.act("leave").game.outcome
    assert (outcome.ending, outcome.winners, outcome.treasure) == ("escaped", ["Knight"], 30)


def test_going_down_heals_renews_rest_and_raises_the_multiplier(descent):
    run = descent.start(treasure=30, health=(1, 90)).act("rest").enter("stair")
    health = run.health
    run.act("descend")
    assert roguelike.restore(run.game.snapshot()).actions() == run.game.actions()
    assert (run.view.floor.number, run.health, run.action("rest").chance) == (2, health + 12, 1)
    assert (run.view.room.name, run.view.room.fixtures) == ("Entrance Hall", [])
    assert run.enter("stair").act("leave").game.outcome.treasure == 60


def test_a_stair_shows_both_floors_below_with_the_bosses_that_are_then_met(descent):
    for choice in (0, 1):
        run = descent.start().enter("stair")
        assert [way.name for way in run.view.floor.below] == ["the house", "the crypt"]
        way = run.view.floor.below[choice]
        run.act(way.action)
        assert (run.view.floor.name, run.view.floor.boss) == (way.name, way.boss.name)
        assert run.act(run.to_the_boss()).view.monsters == [way.boss.name]


def test_the_dragons_hoard_counts_three_times_and_death_loses_all(descent):
    run = descent.start(treasure=30).enter("stair").act("descend").enter("stair").act("descend")
    run.pools(6, 1).roll(6, 6, 6, 6, 6, 6, 6).enter("dragon", "hoard").wound("dragon", 5)
    before = run.game.snapshot()
    assert run.act("strike dragon with 6").game.outcome.treasure == (30 + 60) * 3
    run.game = roguelike.restore(before)
    outcome = run.wound("Knight", 18).act("end round").game.outcome
    assert (outcome.ending, outcome.treasure) == ("defeated", 0)
    assert outcome.summary[0] == "Knight fell to the dragon in the keep, and lost 30 treasure."


def test_a_floor_has_only_so_many_rests_and_an_ambush_is_of_its_own_monsters(descent):
    run, chances = descent.start(health=(1, 90)), []
    while "rest" in run.ids:
        chances.append(run.action("rest").chance)
        run.roll(1).act("rest")
    assert chances == [1, 0.8, 0.64]
    assert run.refusal("rest") == "There is no more rest to be had on this floor."
    run.enter("stair").act("descend", "rest").roll(100).act("rest")
    assert set(run.view.monsters) <= {"vampire bat", "raven", "ghost", "hound"}
    assert "rest" not in run.ids
