"""The torch lights only a part of a floor, and the dark feeds its boss."""

import pytest

from roguelike.components.battle import Flee
from roguelike.components.dice_battle import Hand, Relentless, RoundBegins
from roguelike.components.exploration import (
    Arrived,
    BurnTorch,
    Descend,
    Floors,
    Oil,
    Rest,
    RestChance,
    Torch,
)
from roguelike.components.figures import Health
from roguelike.components.items import Carried
from roguelike.components.relics import Drop, Fuel, Gained
from roguelike.content.rules import TorchRules
from roguelike.ecs.world import add_to_game, each, get, the
from roguelike.grid.directions import EAST
from roguelike.systems.exploration.movement import door_offers
from roguelike.systems.exploration.rest import rest_offers
from roguelike.systems.exploration.torch import RefuelSystem, TorchSystem, with_torch_notes

GOES_OUT = "Your torch goes out. From now on, the boss grows in the dark."


@pytest.fixture
def light(stage):
    """A torch with 5 rooms left, on a floor whose boss gains 2 health for each burn in the dark."""
    stage.floors()
    add_to_game(Torch(5), TorchRules(rooms=8, long_battle=4))
    return the(Torch)


@pytest.mark.parametrize(
    ("signals", "at", "previous", "left"),
    [
        pytest.param([Arrived(EAST, first=True)], (1, 0), (0, 0), 4, id="a new room"),
        pytest.param([Arrived(EAST, first=False)], (1, 0), (0, 0), 5, id="a known room"),
        pytest.param([Arrived(EAST, first=False), Flee()], (1, 0), (0, 0), 4, id="a flight"),
        pytest.param([Flee()], (1, 0), (0, 0), 5, id="a failed flight"),
        pytest.param([Rest()], (1, 0), (0, 0), 4, id="a rest"),
        pytest.param([Arrived(None, first=True)], (0, 0), None, 5, id="the first room"),
        pytest.param([Arrived(EAST, first=True)], (2, 0), (1, 0), 5, id="the last room"),
    ],
)
def test_a_new_room_a_flight_and_a_rest_each_burn_one(stage, light, signals, at, previous, left):
    stage.hero(*signals, at=at, previous=previous)
    TorchSystem().process()
    assert (light.left, stage.told) == (left, [])


@pytest.mark.parametrize(("played", "x", "left"), [(2, 1, 5), (3, 1, 4), (4, 1, 5), (3, 2, 5)])
def test_the_fourth_round_burns_a_damp_torch_except_at_the_boss(stage, light, played, x, left):
    stage.hero(Hand(round=played), RoundBegins(), at=(x, 0))
    TorchSystem().process()
    assert (light.left, len(stage.told)) == (left, 5 - left)


@pytest.mark.parametrize(
    ("rooms", "left", "gained", "told"),
    [
        (4, 1, 0, ["Your torch will now light 1 more room."]),
        (5, 0, 0, [GOES_OUT]),
        (7, 0, 4, [GOES_OUT, "In the dark, the boss gains 4 health."]),
    ],
)
def test_burning_more_than_is_left_feeds_the_boss(stage, light, rooms, left, gained, told):
    stage.hero(BurnTorch(rooms))
    TorchSystem().process()
    assert (light, stage.told) == (Torch(left, gained), told)


def test_going_out_is_told_once_and_each_later_burn_feeds_the_boss(stage, light):
    light.left = 1
    stage.hero(Rest())
    for _ in range(3):
        TorchSystem().process()
    gains = "In the dark, the boss gains 2 health"
    assert stage.told == [GOES_OUT, f"{gains}.", f"{gains}, 4 in all."]


def test_a_boss_gains_at_most_9000_health(stage, light):
    light.left, light.boss_health = 0, 8999
    stage.hero(Rest())
    TorchSystem().process()
    assert light.boss_health == 9000


@pytest.mark.parametrize(("first", "health"), [(True, 10), (False, 3)])
def test_the_boss_alone_gets_its_gain_when_it_is_first_met(stage, light, first, health):
    light.boss_health = 7
    stage.hero(Arrived(EAST, first), at=(2, 0))
    monsters = [stage.monster(name, Relentless(), health=(3, 3)) for name in ("troll", "orc")]
    TorchSystem().process()
    assert [get(each, Health) for each in monsters] == [Health(health, health), Health(3, 3)]


@pytest.mark.parametrize(("is_same_boss", "gained"), [(False, 0), (True, 7)])
def test_a_new_floor_has_its_own_torch_and_the_fuel_carried(stage, light, is_same_boss, gained):
    light.boss_health, the(Floors).current = 7, 1
    if is_same_boss:
        the(Floors).ends = ((2, 2),) * 3
    stage.hero(Descend(1))
    stage.carried("lamp", Fuel(2))
    TorchSystem().process()
    assert light == Torch(6 + 2, gained)


def test_oil_is_poured_in_as_soon_as_it_is_carried(stage, light):
    stage.hero()
    stage.carried("flask of oil", Oil(3), count=2)
    RefuelSystem().process()
    assert (each(Carried), stage.told) == ([], ["Your torch will now light 11 more rooms."])


@pytest.mark.parametrize(("change", "fuel", "left"), [(Gained, 2, 7), (Drop, 2, 3), (Drop, 9, 0)])
def test_a_lamp_gives_light_and_takes_it_back_but_feeds_no_boss(stage, light, change, fuel, left):
    stage.carried("lamp", Fuel(fuel), change(stage.hero()))
    RefuelSystem().process()
    assert (light, len(stage.told)) == (Torch(left), 1)


@pytest.mark.parametrize(
    ("left", "warnings"),
    [
        (1, {"rest": "burns the torch"}),
        (0, {"rest": "boss +2 health", "go south": "boss +2 health"}),
    ],
)
def test_an_offer_warns_of_its_cost_and_a_door_only_in_the_dark(stage, light, left, warnings):
    light.left = left
    stage.map("...", "#.#", visited=[(0, 0), (1, 0)])
    hero = stage.hero(RestChance(90), at=(1, 0), health=(1, 5))
    actions = [
        each.action for each in with_torch_notes(hero, door_offers(hero) + rest_offers(hero))
    ]
    assert len(actions) == 4
    assert {each.id: each.notes[-1] for each in actions if each.burns_torch} == warnings


def test_a_maps_stair_warns_that_there_is_no_way_back(stage, light):
    stage.map(".", "#", ".", stairs={(0, 0): (0, 2)})
    hero = stage.hero(at=(0, 0))
    (stair,) = with_torch_notes(hero, door_offers(hero))
    assert stair.action.label == "Descend the stair (unexplored, for good)"
    assert stair.action.about == "Restores up to 3 health. There is no way back up."


def test_a_game_without_a_torch_has_no_warnings(stage):
    hero = stage.hero(RestChance(90), Rest(), health=(1, 5))
    TorchSystem().process()
    assert (with_torch_notes(hero, rest_offers(hero)), stage.told) == (rest_offers(hero), [])


# In a real game


def torch(run):
    return run.view.floor.torch


def boss_health(run):
    return run.view.floor.signs[run.view.floor.end].health


def test_once_it_is_out_each_burn_gives_the_boss_what_the_action_said(descent):
    run = descent.start(health=(1, 30)).with_torch(1)
    before, step = boss_health(run), run.view.floor.dark_health
    assert boss_health(run.enter("coins")) == before
    told = {action.id: action.notes for action in run.game.actions()}
    assert told.pop(f"go {run.view.room.came_from}") == ()
    assert {notes[-1] for notes in told.values()} == {f"boss +{step} health"}
    assert boss_health(run.act("rest").enter("coins")) == before + 2 * step


def test_the_boss_has_the_health_that_its_door_told_and_its_room_is_free(descent):
    run = descent.start().with_torch(1)
    last = run.to_the_boss()
    told, gained = boss_health(run), run.view.floor.boss_health_gained
    assert gained > 0 and run.action(last).notes == ("unexplored",)
    assert [(foe.health, foe.full_health) for foe in run.act(last).view.foes] == [(told, told)]


def test_nothing_can_be_fetched_once_the_boss_is_dead_and_the_next_floor_has_a_new_torch(descent):
    run = descent.start(health=(9, 30)).with_torch(1)
    run.act(run.to_the_boss()).slay_all()
    assert {action.verb for action in run.game.actions()} == {"take", "descend", "leave"}
    assert run.refusal(f"go {run.view.room.came_from}") == "The door has shut behind you."
    assert (torch(run.act("descend")), run.view.floor.boss_health_gained) == (8, 0)


def test_nobody_flees_from_the_last_room_even_once_only_its_guard_is_left(descent):
    run = descent.start(hero="wizard").enter("troll chieftain", "orc", "stair")
    assert "dazzle" not in run.kinds
    run.wound("troll chieftain", 1).arrange((6,)).act("strike troll chieftain with 6", "end round")
    assert run.refusal("flee") == "The door has shut behind you."


def test_the_miners_lamp_adds_to_it_on_every_floor(descent):
    run = descent.start("miner's lamp")
    assert (torch(run), torch(run.enter("stair").act("descend"))) == (9, 9)


def test_an_event_that_takes_more_than_is_left_feeds_the_boss(descent):
    run = descent.start().with_torch(2).enter("wishing well")
    step = run.view.floor.dark_health
    assert f"boss +{step} health" in run.view.card.ways[0].passed.text
    assert run.act("choose 1").view.floor.boss_health_gained == step
