"""The round, played through the game."""

import pickle

import pytest
from msgspec.structs import replace

import roguelike


@pytest.fixture
def fight(descent):
    return descent.start(health=(30, 30)).fight("vampire bat, goblin", (5, 3, 3, 1), (6, 4, 3, 1))


def test_a_strike_does_its_face_and_uses_its_die(fight):
    fight.act("strike vampire bat with 4")
    assert (fight.lost, fight.hand) == ([4, 0], [6, 3, 1])


def test_a_monster_that_dies_takes_its_blows_with_it(fight):
    fight.wound("goblin", 6).act("strike goblin with 6")
    assert (fight.view.monsters, fight.blows) == (["vampire bat"], [5, 3])


def test_a_die_parries_only_a_blow_that_is_no_higher(fight):
    assert {id for id in fight.ids if id.startswith("parry") and id.endswith("with 4")} == {
        "parry 3 with 4",
        "parry 3 of goblin with 4",
        "parry 1 with 4",
    }
    assert fight.refusal("parry 5 with 4") == "Your 4 is too low to parry that 5."


@pytest.mark.parametrize(
    ("id", "whose"), [("parry 3 with 3", "vampire bat"), ("parry 3 of goblin with 3", "goblin")]
)
def test_of_two_like_blows_the_plain_id_parries_that_of_the_stronger_monster(fight, id, whose):
    parried = [
        foe.name
        for foe in fight.act(id).view.battle.opponents
        if any(blow.state == "parried" for blow in foe.blows)
    ]
    assert (parried, fight.blows) == ([whose], [5, 3, 1])


def test_the_open_blows_land_for_what_end_round_said(fight):
    fight.act("parry 5 with 6")
    assert fight.action("end round").label == "End round: take 7 damage"
    fight.next_round((1, 1, 1, 1), (2, 2, 2, 2))
    assert (fight.health, fight.view.battle.round, fight.hand) == (23, 2, [2, 2, 2, 2])


def test_a_reroll_shows_its_chance_to_come_up_higher_and_changes_one_die(fight):
    assert [fight.action(f"reroll {n}").chance for n in (1, 3, 4, 6)] == [5 / 6, 3 / 6, 2 / 6, 0]
    assert fight.roll(5).act("reroll 1").hand == [6, 4, 3, 5]


@pytest.mark.parametrize(("edge", "first"), [(True, 3), (False, 1)])
def test_initiative_gives_or_takes_a_reroll_in_the_first_round_only(descent, edge, first):
    fight = descent.start().fight("orc", (1, 1), (1, 1, 1, 1), edge)
    assert fight.view.battle.rerolls == first
    fight.next_round((1, 1), (1, 1, 1, 1)).roll(1, 1).act("reroll 1", "reroll 1")
    assert fight.refusal("reroll 1") == "You have no reroll left in this round."


def test_blows_grow_by_one_in_each_round_after_the_fourth(descent):
    fight, seen = descent.start().fight("orc", (1, 1), (1, 1, 1, 1)), []
    for _ in range(5):
        seen.append(fight.next_round((1, 1), (1, 1, 1, 1)).blows[0])
    assert seen == [1, 1, 1, 2, 3]


@pytest.mark.parametrize(
    "id", ["strike goblin with 2", "parry 1 with 2", "power with 2", "reroll 2"]
)
def test_a_die_that_is_not_there_is_named_and_costs_nothing(fight, id):
    assert fight.refusal(id) == "You have no 2 to use. Your dice: 1, 3, 4 and 6."


def test_no_die_is_placed_outside_a_battle(descent):
    assert descent.start().refusal("strike orc with 5") == "Dice are placed only in a battle."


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


def test_a_roll_makes_the_placements_before_it_final(fight):
    assert "take back" in fight.act("strike goblin with 3").ids
    assert "until the next roll" in fight.act("reroll 1").refusal("take back")


def test_the_last_kill_ends_the_battle_and_is_final(descent):
    fight = descent.start().fight("orc", (4, 4), (6, 4, 3, 1)).wound("orc", 3)
    assert fight.act("strike orc with 3").view.battle is None
    assert ("won" in fight.kinds, "take back" in fight.ids) == (True, False)


def test_take_back_is_never_first(fight):
    fight.act("strike goblin with 4", "parry 5 with 6", "parry 3 with 3", "parry 1 with 1")
    assert fight.ids == ["end round", "take back"]


def test_fleeing_is_dungeon_runs_roll_and_leaves_the_monsters_to_heal(fight):
    start = fight.view.room.came_from
    fight.act("strike goblin with 4").next_round((1, 1, 1, 1), (1, 1, 1, 1))
    assert fight.action("flee").chance == 0.4
    assert fight.roll(40).act("flee").view.battle is None
    back = {"north": "south", "south": "north", "east": "west", "west": "east"}[start]
    assert fight.act(f"go {back}").lost == [0, 0]


def test_if_fleeing_fails_the_blows_land(fight):
    assert fight.roll(41).act("flee").health == 30 - 12


def test_nobody_flees_after_placing_a_die_or_from_a_boss(descent):
    fight = descent.start().fight("orc", (4, 4), (6, 4, 3, 1)).act("strike orc with 1")
    assert fight.refusal("flee") == "You can flee only before any die is placed."
    boss = descent.start().fight("troll chieftain", (4, 4, 4), (6, 4, 3, 1))
    assert boss.refusal("flee") == "Nobody flees from the troll chieftain."


def test_the_wizard_flees_four_times_in_five(descent):
    fight = descent.start(hero="wizard").fight("orc", (4, 4), (6, 4, 3, 1))
    assert fight.action("flee").chance == 0.8


def test_a_drink_costs_no_die_and_cannot_be_taken_back(descent):
    fight = descent.start(health=(5, 30)).enter("health drink").fight("orc", (4, 4), (6, 4, 3, 1))
    fight.act("strike orc with 1", "use health drink")
    assert (fight.health, fight.hand, fight.view.items) == (13, [6, 4, 3], [])
    assert ("take back" in fight.ids, fight.view.battle.round) == (False, 1)


def test_a_preview_says_what_will_happen_and_changes_nothing(fight):
    before = fight.wound("goblin", 6).game.snapshot()
    previews = fight.game.view().previews
    assert fight.game.snapshot() == before
    kill = previews["strike goblin with 6"]
    assert (kill.damage, kill.kills) == ({1: 6}, (1,))
    assert (kill.incoming, kill.summary) == (8, "kills goblin, 8 damage coming")
    assert previews["end round"].health == 18
    assert previews["power with 1"].fired == ("shield",)
    assert replace(fight.game.view(), previews={}, hints=()) == fight.view


def test_a_views_previews_are_of_its_own_moment_and_can_be_pickled(fight):
    view, twin = fight.game.view(), roguelike.restore(fight.game.snapshot())
    fight.act("strike goblin with 6", "strike goblin with 4", "end round")
    assert pickle.loads(pickle.dumps(view)) == twin.view()
    assert view.previews["strike goblin with 4"].summary == "goblin down to 5"


def test_the_first_fight_points_at_a_parry_and_later_at_the_end_of_the_round(fight):
    assert fight.game.view().hints[0].action == "parry 5 with 6"
    fight.act("strike goblin with 4", "parry 5 with 6", "parry 3 with 3", "parry 1 with 1")
    assert [hint.situation for hint in fight.game.view().hints] == ["end round", "take back"]


def test_no_lesson_points_away_from_a_strike_that_wins(descent):
    fight = descent.start().fight("goblin", (3, 1), (6, 4, 3, 1)).act("strike goblin with 4")
    assert [hint.action for hint in fight.game.view().hints] == ["strike goblin with 6"]


def test_the_refusal_of_a_missing_die_lists_equal_dice_one_by_one(descent):
    fight = descent.start().fight("goblin", (3, 1), (6, 5, 5, 6))
    assert fight.refusal("reroll 2") == "You have no 2 to use. Your dice: 5, 5, 6 and 6."


def test_a_placement_carries_its_die_its_monster_and_its_blow(fight):
    strike, parry = fight.action("strike goblin with 4"), fight.action("parry 5 with 6")
    assert (strike.die, strike.face, strike.slot, strike.blow) == (1, 4, 1, None)
    assert (parry.die, parry.face, parry.slot, parry.blow) == (0, 6, 0, 0)


def test_the_edge_promises_no_reroll_where_none_is_allowed(descent):
    fight = descent.start("prayer beads").fight("orc", (1, 1), (1, 1, 1, 1))
    (edge,) = [message.text for message in fight.messages if message.kind == "initiative"]
    assert edge == "You have the edge, but no die can be rerolled just now."
