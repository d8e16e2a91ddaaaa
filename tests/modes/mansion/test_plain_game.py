"""Each rule of the plain game, played through all the systems of `balanced` and of `original`."""

import pytest

import roguelike
from roguelike.components.events import EventResult, Gift, StatChange, Teleport, Trial
from roguelike.components.haunt import Hatch, MansionClock
from roguelike.ecs.world import each, room_of, the
from roguelike.modes.base.request import Request
from roguelike.modes.mansion.guide import GUIDE
from tests.mansion_stage import EVEN_STATS, FATAL, HARMLESS, NAMES, PERIL, Scene, kinds
from tests.stage import sketch

STATS = list(EVEN_STATS)
pytestmark = pytest.mark.parametrize("rules", ["balanced", "original"])


def hunted(at, rules, **more):
    """Seat 0 has just gone insane in room 1, with 2 steps left, and no hatch is near."""
    scene = Scene([0, *at], rules=rules, so_far=7, events={1: HARMLESS}, **more)
    scene.act("roll", 3)
    scene.act("go east", 16 - len(at), 15 - len(at), 14 - len(at), 13 - len(at))
    return scene


def hatches_of(game):
    with game._world:
        return [room_of(hatch) for hatch, _ in each(Hatch)]


def insane_of(scene):
    return [seat.figure.name for seat in scene.seats if seat.insane]


# Setting out


@pytest.mark.parametrize("seats", range(2, 7))
def test_the_first_question_is_how_many_play_and_that_many_are_seated(rules, seats):
    question = GUIDE.question(Request.of("mansion", rules=rules))
    assert [choice.id for choice in question.choices] == list("23456")
    assert GUIDE.answered(Request.of("mansion", rules=rules), question, str(seats)).seats == seats
    assert (
        len(roguelike.new_game("mansion", rules=rules, players=seats).view().table.seats) == seats
    )


def test_each_player_picks_one_character_by_name_and_nobody_else_can_have_it(rules):
    request = GUIDE.answered(
        Request.of("mansion", rules=rules), GUIDE.question(Request.of("mansion", rules=rules)), "2"
    )
    first = GUIDE.question(request)
    assert [choice.label for choice in first.choices] == NAMES
    second = GUIDE.question(GUIDE.answered(request, first, "cleo"))
    assert "Cleo" not in [choice.label for choice in second.choices]
    with pytest.raises(roguelike.GameError, match="twice"):
        roguelike.new_game("mansion", rules=rules, players=["cleo", "cleo"])


def test_the_characters_start_in_the_house_each_with_four_stats_of_their_own(rules):
    view = roguelike.new_game("mansion", rules=rules, players=6, seed=1).view()
    stats = [seat.figure.stats for seat in view.table.seats]
    assert all(sorted(each) == sorted(STATS) for each in stats)
    assert len({tuple(each.values()) for each in stats}) == 6
    assert {view.map.names[seat.position] for seat in view.table.seats} == {"Entrance Hall"}


def test_all_play_at_one_screen_which_shows_the_name_and_stats_of_whoever_is_to_move(rules):
    scene = Scene([0, 0], rules=rules)
    scene.set_stats(1, speed=9)
    assert (scene.view.player, scene.view.stats) == ("Agatha", EVEN_STATS)
    scene.pass_turns(1)
    assert (scene.view.player, scene.view.stats) == ("Basil", EVEN_STATS | {"speed": 9})


# Moving


@pytest.mark.parametrize(
    ("way", "cell"), [("north", (1, 0)), ("south", (1, 2)), ("east", (2, 1)), ("west", (0, 1))]
)
def test_each_direction_leads_to_the_room_on_that_side_and_uncovers_it(rules, way, cell):
    house = sketch("....", ".@..", "....", "....", mode="mansion")
    game = roguelike.new_game("mansion", rules=rules, players=2, map=house, seed=1)
    while game.actions()[0].id == "roll":
        game.act("roll")
    slot = game.view().figure.slot
    assert game.view().map.sight(cell) == 1
    entered = game.act(f"go {way}")[0]
    assert (entered.kind, entered.who) == ("enter", game.view().table.seats[slot].figure.name)
    assert game.view().map.sight(cell) == 2


@pytest.mark.parametrize("rolled", range(5))
def test_the_roll_from_zero_to_speed_is_how_many_steps_may_be_taken(rules, rolled):
    scene = Scene([0, 0], rules=rules)
    (die,) = scene.act("roll", rolled)[0].dice
    assert (die.stat, die.low, die.high) == ("speed", 0, 4)
    while scene.view.player == "Agatha":
        scene.act("go east")
    assert scene.seats[0].position == (rolled, 0)


def test_steps_need_not_be_taken(rules):
    scene = Scene([0, 0], rules=rules)
    scene.walk("east")
    scene.act("end turn")
    assert (scene.view.player, scene.seats[0].position) == ("Basil", (1, 0))


@pytest.mark.parametrize("effect", [HARMLESS, PERIL, Teleport("start")])
def test_an_event_leaves_the_rest_of_the_steps(rules, effect):
    scene = Scene([5, 0], rules=rules, events={6: effect})
    scene.walk("east")
    assert scene.view.table.steps == 2
    if scene.view.table.card:
        assert scene.ids == ["roll"]
        scene.act("roll", 4)
    assert (scene.view.player, scene.view.table.steps) == ("Agatha", 2)
    assert "go east" in scene.ids


def test_an_event_on_the_last_step_runs_its_course_before_the_turn_passes(rules):
    scene = Scene([0, 0], rules=rules, events={1: PERIL})
    scene.act("roll", 1)
    assert kinds(scene.act("go east")) == ["enter", "event"]
    assert kinds(scene.act("roll", 4)) == ["trial", "stat", "turn"]


def test_a_fight_leaves_the_rest_of_the_steps_to_either_side(rules):
    scene = hunted([2], rules)
    assert "fight" in kinds(scene.act("go east", 0, 0))
    assert (scene.view.player, scene.view.table.steps) == ("Agatha", 1)
    scene.act("go west")
    assert "fight" in kinds(scene.walk("west", 0, 0))
    assert (scene.view.player, scene.view.table.steps) == ("Basil", 2)


# Events


def test_entering_a_room_sets_off_its_event(rules):
    scene = Scene([0, 0], rules=rules, events={2: HARMLESS})
    assert "event" not in kinds(scene.walk("east"))
    assert "event" in kinds(scene.act("go east"))
    assert scene.view.table.events == 1


def test_an_event_may_give_an_item_that_raises_a_stat(rules):
    scene = Scene([0, 0], rules=rules, events={1: Gift("cane", "Stout.", {"strength": 2})})
    scene.walk("east")
    assert (scene.view.items, scene.view.stats["strength"]) == (["cane"], 6)


@pytest.mark.parametrize("stat", STATS)
@pytest.mark.parametrize(("rolled", "left"), [(1, 3), (2, 4)])
def test_an_event_may_ask_for_a_roll_on_any_stat_and_a_low_one_costs_a_stat(
    rules, stat, rolled, left
):
    obstacle = Trial(
        stat, 2, EventResult("Clear."), EventResult("Ouch.", change=StatChange({"stamina": -1}))
    )
    scene = Scene([0, 0], rules=rules, events={1: obstacle})
    scene.walk("east")
    assert scene.action("roll").chance == 3 / 5
    (die,) = scene.act("roll", rolled)[0].dice
    assert (die.stat, die.low, die.high) == (stat, 0, 4)
    assert scene.view.stats["stamina"] == left


@pytest.mark.parametrize(("rolled", "room", "speed"), [(0, 0, 4), (4, 6, 5)])
def test_an_events_roll_may_change_a_stat_or_the_players_room(rules, rolled, room, speed):
    ends = (
        EventResult("Up.", change=StatChange({"speed": 1})),
        EventResult("Off.", shift=Teleport("start")),
    )
    scene = Scene([5, 0], rules=rules, events={6: Trial("sanity", 2, *ends)})
    scene.walk("east")
    scene.act("roll", rolled)
    assert (scene.view.position, scene.view.stats["speed"]) == ((room, 0), speed)


@pytest.mark.parametrize("stat", STATS)
def test_any_stat_that_an_event_takes_to_zero_kills(rules, stat):
    scene = Scene([0, 0], rules=rules, events={1: StatChange({stat: -4})})
    assert kinds(scene.walk("east"))[-2:] == ["death", "turn"]
    assert [seat.alive for seat in scene.seats] == [False, True]
    assert scene.pass_turns(2) == ["Basil", "Basil"]


@pytest.mark.parametrize(("change", "sanity"), [(2, 6), (-2, 2)])
def test_events_raise_and_lower_sanity(rules, change, sanity):
    scene = Scene([0, 0], rules=rules, events={1: StatChange({"sanity": change})})
    scene.walk("east")
    assert scene.view.stats["sanity"] == sanity


def test_sanity_does_nothing_outside_events(rules):
    def played(sanity):
        scene = hunted([3], rules)
        scene.set_stats(0, sanity=sanity)
        scene.set_stats(1, sanity=sanity)
        messages = scene.act("go east") + scene.act("go east") + scene.act("roll")
        return messages, scene.game.actions()

    assert played(1) == played(30)


# The haunt


@pytest.mark.parametrize(("so_far", "insane"), [(6, []), (7, ["Basil"])])
def test_the_eighth_event_of_all_players_together_turns_whoever_triggered_it(rules, so_far, insane):
    scene = Scene([0, 0, 0], rules=rules, so_far=so_far, events={1: HARMLESS}, turn=1)
    scene.walk("east")
    assert insane_of(scene) == insane


def test_the_insane_player_walks_on_and_has_gained_only_under_the_balanced_rules(rules):
    scene = hunted([9], rules)
    gained = {"strength": 4 + 3, "speed": 4 + 1} if rules == "balanced" else {}
    assert scene.view.stats == EVEN_STATS | {"sanity": 5} | gained
    assert (scene.view.player, scene.view.table.steps) == ("Agatha", 2)


def test_the_insane_player_has_extra_moves_only_under_the_balanced_rules(rules):
    scene = hunted([5, 5], rules)
    order = [1, 0, 2] if rules == "balanced" else [1, 2, 0]
    assert [turn.seat for turn in scene.view.table.coming] == order
    scene.act("end turn")
    a_round = (
        ["Basil", "Agatha", "Cleo", "Agatha"]
        if rules == "balanced"
        else ["Basil", "Cleo", "Agatha"]
    )
    assert scene.pass_turns(2 * len(a_round)) == a_round * 2


@pytest.mark.parametrize(
    ("triggers", "dead", "insane"),
    [
        ([0, 3, 1], None, "Dmitri"),
        ([0, 3, 1], 3, "Agatha"),
        ([1, 1], None, "Cleo"),
        ([2], 2, "Dmitri"),
    ],
)
def test_if_the_eighth_event_kills_the_last_living_trigger_or_else_the_next_seat_turns(
    rules, triggers, dead, insane
):
    events = {1: FATAL, 11: FATAL}
    scene = Scene(
        [5, 0, 10, 10], rules=rules, events=events, so_far=7 - (dead is not None), turn=dead or 1
    )
    if dead:
        scene.walk("east")
        while scene.view.player != "Basil":
            scene.pass_turns(1)
    with scene.edited():
        the(MansionClock).triggers[:0] = triggers
    scene.walk("east")
    assert (insane_of(scene), scene.seats[1].alive) == ([insane], False)


def test_if_the_eighth_event_kills_the_last_player_nobody_wins(rules):
    scene = Scene([0, 2], rules=rules, so_far=6, events={1: FATAL, 3: FATAL})
    scene.walk("east")
    scene.walk("east")
    assert (scene.game.outcome.ending, scene.game.outcome.winners) == ("nobody", [])


def test_each_side_is_told_its_goal(rules):
    scene = hunted([9], rules)
    assert "Hunt down" in scene.view.goal
    scene.act("end turn")
    assert "4 hidden hatches" in scene.view.goal


# Fights


def test_there_is_no_fighting_before_the_haunt_or_among_the_sane(rules):
    assert kinds(Scene([0, 1], rules=rules).walk("east")) == ["enter"]
    scene = hunted([5, 6], rules)
    scene.act("end turn")
    assert kinds(scene.walk("east")) == ["enter"]


@pytest.mark.parametrize("hunter_comes", [True, False])
@pytest.mark.parametrize(("rolls", "stamina"), [((4, 1), 1), ((2, 2), 4), ((0, 4), 4)])
def test_when_either_steps_in_both_roll_strength_and_the_sane_loses_the_lead_in_stamina(
    rules, hunter_comes, rolls, stamina
):
    scene = hunted([2], rules)
    scene.set_stats(0, strength=4)
    before = scene.seats[0].figure.stats
    if not hunter_comes:
        scene.act("end turn")
        scene.act("roll", 3)
    fight = scene.act("go east" if hunter_comes else "go west", *rolls)[1]
    assert [(die.stat, die.low, die.high) for die in fight.dice] == [("strength", 0, 4)] * 2
    assert [seat.figure.stats for seat in scene.seats] == [
        before,
        EVEN_STATS | {"stamina": stamina},
    ]


def test_a_fight_that_takes_the_last_stamina_kills_and_the_last_one_alive_wins(rules):
    scene = hunted([2, 3], rules)
    assert "death" in kinds(scene.act("go east", 4, 0))
    assert scene.game.outcome is None
    scene.act("go east", 4, 0)
    assert (scene.game.outcome.ending, scene.game.outcome.winners) == ("haunt", ["Agatha"])


def test_a_player_who_dies_walking_into_the_hunter_walks_no_further(rules):
    scene = hunted([2, 9], rules)
    scene.act("end turn")
    scene.walk("west", 4, 0)
    assert (scene.view.player, scene.ids) == ("Agatha" if rules == "balanced" else "Cleo", ["roll"])


# Hatches


def test_there_are_no_hatches_until_the_haunt_and_then_four(rules):
    scene = Scene([0, 5], rules=rules, so_far=7, events={1: HARMLESS})
    assert hatches_of(scene.game) == []
    scene.walk("east")
    assert len(set(hatches_of(scene.game))) == 4


def test_one_sane_player_who_finds_a_hatch_wins_for_all_the_sane(rules):
    scene = hunted([5, 9], rules, hatches=[2, 6])
    scene.act("go east")
    assert scene.game.outcome is None
    scene.act("end turn")
    scene.walk("east")
    assert (scene.game.outcome.ending, scene.game.outcome.winners) == ("hatch", ["Basil", "Cleo"])
