"""The torch lights only a part of a floor, and the dark feeds its boss."""

import pytest


def torch(run):
    return run.view.floor.torch


def boss_health(run):
    return run.view.floor.signs[run.view.floor.end].health


def test_a_new_room_burns_it_and_going_back_does_not(descent):
    run = descent.start()
    assert (torch(run), torch(run.enter("coins"))) == (8, 7)
    assert torch(run.act(f"go {run.view.room.came_from}")) == 7


def test_a_rest_burns_it(descent):
    run = descent.start(health=(1, 30))
    assert run.action("rest").notes == ("burns the torch",)
    assert torch(run.act("rest")) == 7


@pytest.mark.parametrize(("roll", "left"), [(1, 6), (100, 7)])
def test_getting_away_burns_it(descent, roll, left):
    assert torch(descent.start().fight("orc", (1, 1), (1, 1, 1, 1)).roll(roll).act("flee")) == left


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


def test_oil_adds_to_it_at_once(descent):
    run = descent.start().enter("flask of oil")
    assert (torch(run), run.view.items) == (7 + 2, [])


def test_the_miners_lamp_adds_to_it_on_every_floor(descent):
    run = descent.start("miner's lamp")
    assert (torch(run), torch(run.enter("stair").act("descend"))) == (9, 9)


def test_dropping_the_lamp_takes_its_light_back(descent):
    run = descent.start("miner's lamp", "mace", "trident", "lantern", "pavise", "scythe", "conch")
    assert (torch(run), torch(run.act("drop miner's lamp"))) == (9, 8)


def test_an_event_that_takes_more_than_is_left_feeds_the_boss(descent):
    run = descent.start().with_torch(2).enter("wishing well")
    step = run.view.floor.dark_health
    assert f"boss +{step} health" in run.view.card.ways[0].passed.text
    assert run.act("choose 1").view.floor.boss_health_gained == step


def test_with_a_damp_torch_the_fourth_round_burns_it(descent):
    run = descent.start(difficulty=2, health=(90, 90)).meet("troll")
    assert [torch(run.act("end round")) for _ in range(4)] == [8, 8, 7, 7]
