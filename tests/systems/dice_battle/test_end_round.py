"""When the hero ends the round, or fails to flee, the open blows land."""

import pytest

from roguelike.components.battle import Flee, TurnSpent, Wound
from roguelike.components.dice_battle import Blow, Die, EndRound, Landed, Relentless, RoundBegins
from roguelike.components.exploration import ShutIn
from roguelike.components.relics import RelicTrigger
from roguelike.ecs.world import each
from roguelike.systems.dice_battle.end_round import EndRoundSystem, end_round_offers
from roguelike.systems.exploration.doors import SHUT_IN
from tests.dice_stage import hero, monster, refusal, signalled, thing


def test_the_open_blows_of_all_monsters_land_as_one_wound(stage):
    ada = hero(EndRound())
    orc, rat = monster("orc", blows=[5, Blow(6, "parried"), 3]), monster("rat", blows=[1])
    monster("bat", blows=[Blow(2, "stopped")])
    EndRoundSystem().process()
    assert each(Wound) == [(ada, Wound(9, "the orc and the rat"))]
    assert each(Landed) == [(orc, Landed(8)), (rat, Landed(1))]
    assert stage.told == ["The orc lands 2 blows: 5 and 3.", "The rat lands 1 blow: 1."]
    assert stage.queued == [(ada, RelicTrigger("hurt")), (ada, RoundBegins())]


def test_with_no_open_blow_the_hero_is_unscathed(stage):
    ada = hero(EndRound())
    monster("orc", blows=[Blow(6, "parried")])
    EndRoundSystem().process()
    assert (signalled(Wound), stage.told) == ([], ["Not one blow lands."])
    assert stage.queued == [(ada, RelicTrigger("unscathed")), (ada, RoundBegins())]


@pytest.mark.parametrize(
    ("signals", "wounds"), [((Flee(), TurnSpent()), 1), ((Flee(),), 0), ((TurnSpent(),), 0)]
)
def test_only_a_failed_flight_ends_the_round_too(stage, signals, wounds):
    hero(*signals)
    monster("orc", blows=[5])
    EndRoundSystem().process()
    assert signalled(Wound) == [Wound(5, "the orc")] * wounds


@pytest.mark.parametrize(
    ("blows", "cost"), [([], "no damage"), ([4, 2], "6 damage"), ([4, 3], "7 damage and die")]
)
def test_the_offer_says_what_ending_the_round_costs(stage, blows, cost):
    ada = hero(health=(7, 30))
    monster("orc", blows=blows)
    (offer,) = end_round_offers(ada)
    assert (offer.action.id, offer.signal) == ("end round", EndRound())
    assert offer.action.label == f"End round: take {cost}"
    assert f"for exactly {sum(blows)}." in offer.action.about


@pytest.mark.parametrize(
    ("die", "parts", "told"),
    [
        (Die(4), [], ""),
        (Die(4, state="webbed"), [], ""),
        (Die(4, state="strike"), [], "You can flee only before any die is placed."),
        (Die(4), [Relentless()], "Nobody flees from the orc."),
    ],
)
def test_nobody_flees_after_placing_a_die_or_from_a_boss(stage, die, parts, told):
    hero(dice=[1, die])
    monster("orc", *parts)
    assert (refusal(EndRoundSystem(), "flee"), refusal(EndRoundSystem(), "rest")) == (told, "")


def test_nobody_flees_from_a_room_that_has_shut_them_in(stage):
    hero()
    thing("stair", ShutIn())
    assert refusal(EndRoundSystem(), "flee") == SHUT_IN


@pytest.fixture
def fight(descent):
    return descent.start(health=(30, 30)).fight("vampire bat, goblin", (5, 3, 3, 1), (6, 4, 3, 1))


def test_the_open_blows_land_for_what_end_round_said(fight):
    fight.act("parry 5 with 6")
    assert fight.action("end round").label == "End round: take 7 damage"
    fight.next_round((1, 1, 1, 1), (2, 2, 2, 2))
    assert (fight.health, fight.view.battle.round, fight.hand) == (23, 2, [2, 2, 2, 2])


def test_fleeing_is_dungeon_runs_roll_and_leaves_the_monsters_to_heal(fight):
    start = fight.view.room.came_from
    fight.act("strike goblin with 4").next_round((1, 1, 1, 1), (1, 1, 1, 1))
    assert fight.action("flee").chance == 0.4
    assert fight.roll(40).act("flee").view.battle is None
    back = {"north": "south", "south": "north", "east": "west", "west": "east"}[start]
    assert fight.act(f"go {back}").lost == [0, 0]


def test_if_fleeing_fails_the_blows_land(fight):
    assert fight.roll(41).act("flee").health == 30 - 12


def test_the_wizard_flees_four_times_in_five(descent):
    fight = descent.start(hero="wizard").fight("orc", (4, 4), (6, 4, 3, 1))
    assert fight.action("flee").chance == 0.8
