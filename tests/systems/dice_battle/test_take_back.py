"""A placement can be taken back until dice are rolled, an item is used or the battle is won."""

import pytest

import roguelike
from roguelike.components.dice_battle import PlaceDie, Reroll, RoundBegins
from roguelike.components.items import Collect
from roguelike.ecs.systems import run_systems, signal, signal_next
from roguelike.ecs.world import the_hero
from roguelike.systems.dice_battle.strike import StrikeSystem
from roguelike.systems.dice_battle.take_back import TakeBackSystem, take_back_offers
from tests.dice_stage import explorer, hero, monster, refusal, states


def place_a_die():
    hero(dice=[6, 4])
    monster("orc")
    signal_next(the_hero(), PlaceDie(1, "strike"))
    run_systems([TakeBackSystem(), StrikeSystem()])


def test_taking_back_returns_to_the_world_before_the_placement(stage):
    place_a_die()
    (offer,) = take_back_offers()
    assert (offer.action.id, states()) == ("take back", ["ready", "strike"])
    signal(the_hero(), offer.signal)
    TakeBackSystem().process()
    assert (states(), stage.told) == (["ready", "ready"], ["You take back the 4."])
    assert take_back_offers() == []


@pytest.mark.parametrize("event", [Reroll(0), RoundBegins(), Collect()])
def test_a_reroll_a_new_round_or_victory_makes_it_final(stage, event):
    place_a_die()
    signal_next(the_hero(), event)
    stage.run([TakeBackSystem()])
    assert take_back_offers() == []


def test_any_other_roll_makes_it_final_too(stage):
    place_a_die()
    stage.dice.drawn += 1
    assert take_back_offers() == []


@pytest.mark.parametrize(
    ("make_hero", "until"), [(hero, "the next roll"), (explorer, "the battle's last kill")]
)
def test_the_refusal_says_until_when_it_was_possible(stage, make_hero, until):
    make_hero()
    assert refusal(TakeBackSystem(), "take back").endswith(f"taken back until {until}.")
    assert refusal(TakeBackSystem(), "take mace") == ""


@pytest.fixture
def fight(descent):
    return descent.start(health=(30, 30)).fight("vampire bat, goblin", (5, 3, 3, 1), (6, 4, 3, 1))


def test_taking_back_undoes_one_placement_at_a_time_even_a_kill(fight):
    views = [fight.wound("goblin", 6).game.view()]
    for id in ("power with 1", "strike goblin with 6", "parry 3 with 3"):
        views.append(fight.act(id).game.view())
    views.pop()
    while views:
        fight.game = roguelike.restore(fight.game.snapshot())
        assert fight.act("take back").game.view() == views.pop()
    assert "take back" not in fight.ids


def test_taking_back_and_restoring_roll_no_die_again(descent):
    fight = descent.start().fight("orc", (4, 4), (6, 4, 3, 1))
    plain = roguelike.restore(fight.game.snapshot())
    fight.act("strike orc with 6", "take back", "parry 4 with 4", "take back")
    for id in ("reroll 1", "end round"):
        assert fight.game.act(id) == plain.act(id)


def test_the_last_kill_ends_the_battle_and_is_final(descent):
    fight = descent.start().fight("orc", (4, 4), (6, 4, 3, 1)).wound("orc", 3)
    assert fight.act("strike orc with 3").view.battle is None
    assert ("won" in fight.kinds, "take back" in fight.ids) == (True, False)


def test_take_back_is_never_first(fight):
    fight.act("strike goblin with 4", "parry 5 with 6", "parry 3 with 3", "parry 1 with 1")
    assert fight.ids == ["end round", "take back"]


def test_a_drink_costs_no_die_and_cannot_be_taken_back(descent):
    fight = descent.start(health=(5, 30)).enter("health drink").fight("orc", (4, 4), (6, 4, 3, 1))
    fight.act("strike orc with 1", "use health drink")
    assert (fight.health, fight.hand, fight.view.items) == (13, [6, 4, 3], [])
    assert ("take back" in fight.ids, fight.view.battle.round) == (False, 1)
