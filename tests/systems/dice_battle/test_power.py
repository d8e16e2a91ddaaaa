"""The hero's power is fed a die at a time, and fires when they make its pattern."""

import pytest

from roguelike.components.dice_battle import Die, PlaceDie, Power
from roguelike.components.relics import Activated, Recharge, RelicTrigger, Wild
from roguelike.components.traits import Silence
from roguelike.ecs.systems import signal
from roguelike.ecs.world import each, the_hero
from roguelike.systems.dice_battle.power import PowerSystem, power_offers
from tests.dice_stage import (
    hand,
    hero,
    mark,
    monster,
    perk,
    refusal,
    relic,
    signalled,
    states,
)

ONE, PAIR = Power("one", faces=(1, 2)), Power("pair")
STRAIGHT, TOTAL = Power("straight"), Power("total", total=4)


def feed(die):
    signal(the_hero(), PlaceDie(die, "power"))
    PowerSystem().process()


def faces_offered():
    return [offer.action.face for offer in power_offers(hand())]


def test_the_power_holds_a_die_until_its_pattern_is_whole(stage):
    hero(dice=[6, 3])
    perk("lance", TOTAL)
    feed(1)
    assert (states(), hand().fed, signalled(Activated)) == (["ready", "power"], (3,), [])
    assert (stage.told, stage.messages[0].die) == (["You feed the 3 to your lance."], 1)


def test_the_last_die_fires_it_and_leaves_it_empty(stage):
    ada, lance = hero(dice=[1], fed=(3,), fired=("charm",)), perk("lance", TOTAL)
    feed(0)
    assert (hand().fed, hand().fired) == ((), ("charm", "lance"))
    assert each(Activated) == [(lance, Activated(ada, 1))]
    assert signalled(RelicTrigger) == [RelicTrigger("power", 1)]


def test_a_die_that_is_placed_on_something_else_is_not_fed(stage):
    hero(PlaceDie(0, "strike"), dice=[1])
    perk("lance", TOTAL)
    PowerSystem().process()
    assert hand().fed == ()


@pytest.mark.parametrize(
    ("pattern", "fed", "takes", "wants"),
    [
        (ONE, (), [2, 1], "a 1 or 2"),
        (PAIR, (), [5, 4, 3, 2, 1], "a pair"),
        (PAIR, (3,), [3], "another 3"),
        (STRAIGHT, (), [5, 4, 3, 2, 1], "two faces in a row"),
        (STRAIGHT, (3,), [4, 2], "a 2 or 4"),
        (STRAIGHT, (1,), [2], "a 2"),
        (TOTAL, (), [4, 3, 2, 1], "exactly 4, from any dice"),
        (TOTAL, (1, 1), [2, 1], "exactly 2 more, from any dice"),
    ],
)
def test_it_takes_only_the_dice_that_fit_and_says_what_it_wants(stage, pattern, fed, takes, wants):
    hero(dice=[1, 2, 3, 4, 5], fed=fed)
    perk("lance", pattern)
    assert faces_offered() == takes
    assert refusal(PowerSystem(), "power with 6") == f"Your lance wants {wants}."


def test_an_offer_names_its_die(stage):
    hero(dice=[6, 2])
    perk("shield", ONE)
    (offer,) = power_offers(hand())
    assert (offer.action.id, offer.action.title) == ("power with 2", "Feed your shield with 2")
    assert (offer.action.die, offer.signal) == (1, PlaceDie(1, "power"))
    assert offer.action.about == "It is shieldish."


def test_a_wild_die_counts_as_the_face_that_fires_the_power(stage):
    ada = hero(dice=[5, Die(6, mark="wild")], fed=(3,))
    mark("wild", Wild(faces=(6,)))
    perk("light", PAIR)
    assert faces_offered() == [6]
    feed(1)
    assert signalled(Activated) == [Activated(ada, 3)]


def test_a_wild_die_keeps_its_own_face_if_no_face_would_fire_the_power(stage):
    hero(dice=[Die(6, mark="wild")])
    mark("wild", Wild())
    perk("light", PAIR)
    feed(0)
    assert hand().fed == (6,)


@pytest.mark.parametrize(
    ("fired", "recharges", "takes"), [(1, [], []), (1, [1], [1]), (2, [1], []), (2, [1, 1], [1])]
)
def test_it_fires_once_a_round_and_once_more_for_each_recharge(stage, fired, recharges, takes):
    hero(dice=[1], fired=("shield",) * fired)
    perk("shield", ONE)
    for times in recharges:
        relic(Recharge(times))
    assert faces_offered() == takes
    assert ("has already fired" in refusal(PowerSystem(), "power with 1")) == (not takes)


def test_it_takes_no_die_while_a_monster_silences_it(stage):
    hero(dice=[1])
    perk("shield", ONE)
    monster("mummy", Silence())
    told = "Your shield cannot be fed while the mummy lives."
    assert (faces_offered(), refusal(PowerSystem(), "power with 1")) == ([], told)
    assert refusal(PowerSystem(), "reroll 1") == ""
