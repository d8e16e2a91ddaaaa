"""The rules of the tales together: the order of their systems, and what the view shows of them."""

import pytest

import roguelike
from roguelike.game import refusal_of
from roguelike.grid.directions import WAYS
from roguelike.view import Attempt
from tests.mansion_stage import FATAL, HARMLESS, event, haunted, kinds, tale

# Signs, pushing on and tools


def test_every_sign_tells_the_truth_and_fades_with_its_event():
    told = set()
    for seed in range(2):
        game = roguelike.new_game("mansion", rules="tales", players=3, seed=seed)
        while not game.outcome and not game.view().table.haunt:
            view, action = game.view(), game.actions()[0]
            messages = game.act(action.id)
            if action.verb == "choose":
                signs = [mark.cell for mark in game.view().table.marks if not mark.goal]
                assert view.position not in signs or game.view().table.haunt
            if action.verb != "go":
                continue
            (door,) = (door for door in view.room.doors if door.direction == action.target)
            beyond = WAYS[action.target].beyond(view.position)
            shown = [mark.kind for mark in view.table.marks if mark.cell == beyond]
            if "event" in kinds(messages):
                ends = [
                    end for way in game.view().table.card.ways for end in (way.passed, way.failed)
                ]
                assert (
                    [door.sign]
                    == shown
                    == ["glint" if any(e and e.item for e in ends) else "chill"]
                )
            else:
                assert (door.sign, shown) == ("" if door.explored else "quiet", [])
            assert (door.sign in action.label) == (door.sign != "quiet")
            told.add(door.sign)
    assert told == {"glint", "chill", "quiet", ""}


def test_the_other_rules_give_no_signs():
    view = roguelike.new_game("mansion", seed=1).view()
    assert ([door.sign for door in view.room.doors], view.table.marks) == ([""], ())


def test_a_turn_without_steps_waits_for_a_push_and_no_longer():
    scene = tale([0, 0])
    scene.act("roll", 0)
    assert scene.ids == ["end turn", "push"]
    assert refusal_of(scene.game, Attempt("go", "east")) == "You have no steps left."
    scene.act("push", 0)
    assert scene.view.player == "Basil"


def test_the_turn_waits_after_the_last_step_for_a_bar_which_the_hunter_must_then_force():
    scene = tale([5, 5], insane=1)
    scene.set_stats(0, sanity=1)
    scene.set_stats(1, strength=9)
    scene.give(0, "bar")
    assert scene.view.inventory[0].note == "no open door behind"
    scene.act("roll", 1)
    scene.act("go east")
    assert scene.ids == ["end turn", "use bar"]
    scene.act("use bar")
    scene.act("roll", 3)
    assert [door.barred for door in scene.view.room.doors] == [True, False]
    assert scene.action("go east").chance == 2 / 10
    assert kinds(scene.act("go east", 7)) == ["force", "turn"]
    assert (scene.seats[1].position, scene.view.table.bars) == ((5, 0), ())


def test_a_hatch_that_has_been_felt_for_is_marked():
    scene = tale([5, 0], insane=1, hatches=[13, 17])
    scene.give(0, "feel")
    scene.act("roll", 1)
    scene.act("use feel")
    assert scene.marked("hatch") == [13]


# Fights


def coming(scene):
    return [(turn.seat, turn.lost) for turn in scene.view.table.coming]


@pytest.mark.parametrize(("rolls", "stunned"), [((1, 2), True), ((2, 2), False), ((3, 2), False)])
def test_only_a_sane_player_who_rolls_higher_stuns_the_hunter(rolls, stunned):
    scene = tale([4, 5, 9], insane=0)
    scene.walk("east", *rolls)
    assert scene.seats[0].stunned == stunned
    assert coming(scene)[:3] == [(0, stunned), (2, False), (0, False)]
    scene.sit_out()
    assert scene.view.player == ("Cleo" if stunned else "Agatha")


def test_the_hunter_never_loses_two_moves_in_a_row():
    scene = tale([4, 5], insane=1)
    assert "loses this move" in scene.walk("east", 0, 4)[-2].text
    scene.walk("west")
    assert "stun" not in scene.action("go east").about
    assert "stun" not in kinds(scene.act("go east", 0, 4))
    assert (scene.view.player, scene.ids) == ("Basil", ["roll"])


def test_the_hunter_attacks_a_player_once_between_that_players_turns():
    scene = tale([4, 9, 5], insane=0)
    scene.walk("east", 1, 0)
    assert [seat.safe for seat in scene.seats] == [False, False, True]
    scene.sit_out()
    scene.walk("west")
    assert scene.action("go east").label == "Go east"
    assert kinds(scene.act("go east")) == ["enter"]
    scene.act("end turn")
    scene.sit_out()
    scene.walk("west")
    assert "fight" in kinds(scene.act("go east", 0, 0))


def test_everyone_has_a_turn_of_the_haunt_before_they_can_be_attacked():
    scene = haunted("hatches", 5, 21)
    scene.sit_out()
    assert [seat.safe for seat in scene.seats] == [False, False, True]
    assert "fight" not in kinds(scene.walk("east"))


# Ghosts


def with_a_ghost(**more):
    """Agatha has died in room 5, and it is her turn again. Cleo is insane."""
    more["events"] = {5: FATAL} | more.get("events", {})
    scene = tale([4, 12, 6], insane=2, **more)
    assert "ghost" in kinds(scene.walk("east"))
    scene.sit_out(2)
    return scene


def test_a_ghost_has_a_turn_each_round_with_no_roll_and_no_move_of_the_hunter_after_it():
    scene = with_a_ghost()
    assert (scene.view.player, scene.view.table.steps) == ("Agatha", 4)
    assert (scene.seats[0].alive, scene.seats[0].ghost) == (False, True)
    assert [turn.seat for turn in scene.view.table.coming] == [1, 2, 0]


def test_a_ghost_meets_no_hunter_event_or_hatch():
    scene = with_a_ghost(events={6: HARMLESS}, hatches=[6])
    assert kinds(scene.act("go east")) == ["enter"]


def test_slamming_bars_a_door_until_the_ghosts_next_turn():
    scene = with_a_ghost()
    scene.act("slam east")
    for _ in range(2):
        assert scene.view.table.bars == (((5, 0), (6, 0)),)
        scene.sit_out()
    assert (scene.view.player, scene.view.table.bars) == ("Agatha", ())


def test_a_ghost_shares_the_win_and_the_summary_tells_where_it_died():
    scene = with_a_ghost(hatches=[13])
    scene.act("go west")
    scene.act("end turn")
    scene.walk("east")
    outcome, names = scene.game.outcome, scene.view.map.names
    assert outcome.winners == ["Agatha", "Basil"]
    assert outcome.summary[0] == "Basil escaped the house."
    assert any(line.startswith("Agatha did") and names[5, 0] in line for line in outcome.summary)


def test_whoever_dies_before_the_haunt_plays_on_but_the_eighth_events_victim_rises_insane():
    scene = tale([0, 2, 9], so_far=6, events={1: FATAL, 3: FATAL}, haunt="hatches")
    scene.walk("east")
    scene.walk("east")
    assert [(seat.ghost, seat.insane) for seat in scene.seats] == [
        (True, False),
        (False, True),
        (False, False),
    ]


@pytest.mark.parametrize("attempt", [Attempt("roll"), Attempt("go", "north")])
def test_a_ghost_is_refused_by_its_own_rules_and_not_by_those_of_the_living(attempt):
    assert refusal_of(with_a_ghost().game, attempt).startswith("A ghost ")


# The haunts


def ritual(*others, rounds=9):
    return haunted("ritual", *others, circles=3, apart=4, snuff=3, rounds=rounds)


def light(scene, x):
    """Has the others wait, and the hunter light the circle in that room."""
    scene.sit_out()
    scene.put(0, x)
    return scene.act("light")


def test_lighting_ends_the_move_and_the_third_circle_wins():
    scene = ritual(2)
    first, second, third = scene.marked("circle")
    assert kinds(light(scene, first)) == ["light", "turn"]
    light(scene, second)
    assert (scene.marked("lit circle"), scene.view.table.progress[0].value) == ([first, second], 2)
    light(scene, third)
    assert (scene.game.outcome.ending, scene.game.outcome.winners) == ("ritual", ["Agatha"])


def test_dawn_comes_when_everyone_has_had_that_many_turns():
    scene = ritual(2, 2, rounds=2)
    left = []
    while not scene.game.outcome:
        left.append(scene.view.table.progress[1].value)
        scene.sit_out()
    assert left == [2] * 4 + [1] * 4
    assert (scene.game.outcome.ending, scene.game.outcome.winners) == ("dawn", ["Basil", "Cleo"])


def keys(*others):
    """With the sane in room 0, the hatch lies in room 3 and the keys in 6 and 9."""
    return haunted("keys", *others, count=2, apart=3)


def step_into(scene, x):
    scene.put(scene.view.figure.slot, x - 1)
    messages = scene.walk("east")
    if not scene.game.outcome:
        scene.act("end turn")
        scene.sit_out()
    return kinds(messages)


def test_the_hatch_opens_only_when_both_keys_have_been_brought_by_anyone():
    scene = keys(0, 0)
    assert step_into(scene, 6) == ["enter", "key"]
    assert step_into(scene, 3) == ["enter"]
    assert step_into(scene, 3) == ["enter", "key"]
    assert (scene.view.table.progress[0].value, scene.seats[1].inventory) == (1, [])
    step_into(scene, 9)
    scene.sit_out(2)
    assert step_into(scene, 3) == ["enter", "key", "escape"]
    assert (scene.game.outcome.ending, scene.game.outcome.winners) == (
        "unlocked",
        ["Basil", "Cleo"],
    )


def test_the_last_key_wins_before_the_rooms_event_and_the_game_still_opens():
    scene = keys(0)
    step_into(scene, 6)
    step_into(scene, 9)
    with scene.edited():
        event(HARMLESS, at=(3, 0))
    assert step_into(scene, 3) == ["enter", "key", "key", "escape"]
    assert roguelike.restore(scene.game.snapshot()).outcome.ending == "unlocked"


def collapse(*others):
    """With the nearest sane player in room 0, the way out is in room 10."""
    return haunted("collapse", *others, distance=10, rubble=6, rounds=5, damage=3)


def standing(scene):
    return [x for x in range(21) if x not in scene.marked("fallen")]


def test_every_room_is_cracked_for_a_round_before_it_falls_the_farthest_first():
    scene = collapse(0)
    assert (scene.marked("way out"), "crack" in kinds(scene.opening)) == ([10], True)
    edges = []
    for _ in range(4):
        scene.put(1, 10)
        doomed = scene.marked("cracking") + scene.marked("fallen")
        scene.sit_out()
        assert not set(scene.marked("cracking")) & set(scene.marked("fallen"))
        assert "fall" in kinds(scene.sit_out())
        assert set(doomed) <= set(scene.marked("fallen"))
        edges.append((standing(scene)[0], standing(scene)[-1]))
    assert edges == [(2, 18), (4, 16), (6, 14), (8, 12)]
    assert scene.marked("cracking") == [8, 9, 10, 11, 12]
    scene.sit_out(2)
    assert (scene.game.outcome.ending, scene.game.outcome.winners) == ("collapse", ["Agatha"])


def test_a_falling_room_throws_everyone_clear_and_hurts_only_the_sane():
    scene = collapse(0)
    scene.sit_out(2)
    assert [(seat.position[0], seat.figure.health) for seat in scene.seats] == [(18, 4), (2, 1)]
    scene.sit_out(2)
    assert scene.game.outcome.ending == "haunt"
    assert "Basil went down with the floor" in scene.game.outcome.summary[2]


def test_nobody_enters_a_fallen_room():
    scene = collapse(0)
    scene.sit_out(2)
    scene.act("roll", 2)
    assert "go west" not in scene.ids
    assert refusal_of(scene.game, Attempt("go", "west")) == scene.view.room.doors[1].why_shut != ""


def test_rolls_on_strength_clear_the_rubble_and_the_last_lets_everyone_out():
    scene = collapse(0, 0)
    scene.put(1, 10)
    scene.put(2, 10)
    assert scene.action("dig").chance is None
    assert kinds(scene.act("dig", 3)) == ["dig", "turn"]
    scene.sit_out()
    assert (scene.view.table.progress[0].value, scene.action("dig").chance) == (3, 2 / 5)
    scene.act("dig", 3)
    assert (scene.game.outcome.ending, scene.game.outcome.winners) == ("way out", ["Basil", "Cleo"])
