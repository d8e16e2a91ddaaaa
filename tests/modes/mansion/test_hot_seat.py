"""The awkward moments of a game at one computer, each played through all the systems."""

import pytest

import roguelike
from roguelike.components.events import Teleport
from roguelike.modes.mansion.bots import CarefulMansionBot
from tests.mansion_stage import FATAL, HARMLESS, PERIL, Scene, kinds, tale


def ids(game):
    return [action.id for action in game.actions()]


def play_out(game):
    """The rest of the game's messages, with the computer in every seat."""
    texts = []
    while not game.outcome:
        action = CarefulMansionBot().choose(game.view(), game.actions())
        texts += [message.text for message in game.act(action)]
    return texts


def test_a_turn_is_a_roll_and_then_steps_that_may_be_cut_short():
    scene = Scene([0, 0])
    assert (ids(scene.game), scene.view.table.steps) == (["roll"], None)
    scene.walk("east")
    assert (ids(scene.game), scene.view.table.steps) == (["go east", "go west", "end turn"], 2)
    assert kinds(scene.act("end turn")) == ["turn"]
    assert (scene.view.player, ids(scene.game), scene.view.table.steps) == ("Basil", ["roll"], None)


def test_a_roll_of_zero_passes_the_turn():
    scene = Scene([0, 0])
    assert kinds(scene.act("roll", 0)) == ["steps", "turn"]
    assert (scene.view.player, ids(scene.game)) == ("Basil", ["roll"])


def test_an_event_fires_once():
    scene = Scene([0, 0], events={1: HARMLESS})
    assert kinds(scene.walk("east")) == ["enter", "event", "stat"]
    scene.act("end turn")
    assert kinds(scene.walk("east")) == ["enter"]


def test_in_the_tales_an_event_ends_the_move():
    scene = tale([0, 0], events={1: HARMLESS})
    assert kinds(scene.walk("east")) == ["enter", "event", "stat", "turn"]
    assert kinds(scene.walk("east")) == ["enter"]


def test_when_the_current_player_dies_the_next_seat_is_not_skipped():
    scene = Scene([0, 0, 0], events={1: FATAL}, turn=1)
    assert kinds(scene.walk("east")) == ["enter", "event", "stat", "death", "turn"]
    assert scene.pass_turns(4) == ["Cleo", "Agatha", "Cleo", "Agatha"]


def test_when_the_first_seat_dies_the_others_keep_their_seats_and_their_order():
    scene = Scene([0, 0, 0], events={1: FATAL})
    scene.walk("east")
    assert scene.pass_turns(4) == ["Basil", "Cleo", "Basil", "Cleo"]
    assert [seat.alive for seat in scene.view.table.seats] == [False, True, True]
    assert scene.view.figure.slot == 1


def test_a_player_who_dies_walking_into_the_hunter_is_followed_by_the_hunter():
    scene = Scene([0, 9, 1, 9], insane=2)
    assert kinds(scene.walk("east", 4, 0)) == ["enter", "fight", "stat", "death", "turn"]
    assert scene.pass_turns(6) == ["Cleo", "Basil", "Cleo", "Dmitri", "Cleo", "Basil"]


def test_bots_play_on_to_the_end_when_every_human_is_dead():
    scene = Scene([0, 9, 19], insane=2, events={1: FATAL}, hatches=[2], bots=2)
    scene.walk("east")
    assert [seat.bot for seat in scene.view.table.seats if seat.alive] == [True, True]
    play_out(scene.game)
    assert scene.game.outcome.winners in (["Basil"], ["Cleo"])


def test_a_game_resumed_on_a_bots_turn_has_its_seats_and_steps_and_plays_on_alike():
    game = roguelike.new_game("mansion", players=3, bots=[1], seed=5)
    while not (game.view().figure.slot == 1 and game.view().table.steps):
        game.act(game.actions()[0].id)
    resumed = roguelike.restore(game.snapshot())
    assert [seat.bot for seat in resumed.view().table.seats] == [False, True, False]
    assert resumed.view() == game.view()
    assert play_out(resumed) == play_out(game)


def test_a_game_resumed_in_the_middle_of_an_event_asks_for_the_same_roll():
    scene = Scene([0, 0], events={1: PERIL})
    scene.walk("east")
    resumed = roguelike.restore(scene.game.snapshot())
    assert (resumed.view().table.card.threshold, resumed.view().table.events) == (3, 1)
    assert [(action.id, action.chance) for action in resumed.actions()] == [("roll", 2 / 5)]
    assert resumed.act("roll") == scene.game.act("roll")


def test_an_event_that_moves_a_player_onto_another_triggers_that_too():
    scene = Scene([0, 0], events={1: Teleport("unexplored"), 2: PERIL})
    assert kinds(scene.walk("east")) == ["enter", "event", "moved", "enter", "event"]
    assert (scene.view.player, scene.view.table.events) == ("Agatha", 2)


def test_two_events_that_lead_to_each_other_do_not_loop():
    scene = Scene([0, 0], events={1: Teleport("unexplored"), 2: Teleport("anywhere")})
    assert kinds(scene.walk("east", 0, 1)).count("event") == 2
    assert (scene.view.table.seats[0].position, scene.view.player) == ((1, 0), "Agatha")


def test_an_event_that_moves_a_player_onto_a_hatch_wins_the_game():
    scene = Scene([0, 9, 19], insane=2, events={1: Teleport("unexplored")}, hatches=[2])
    assert kinds(scene.walk("east"))[-1] == "escape"
    assert (scene.game.outcome.winners, scene.view.table.hatch) == (["Agatha", "Basil"], (2, 0))


def test_an_event_that_moves_a_player_onto_the_hunter_starts_a_fight():
    scene = Scene([0, 19], insane=1, events={1: Teleport("guest")})
    assert kinds(scene.walk("east", 0, 3, 1))[-3:] == ["enter", "fight", "stat"]
    assert scene.view.table.seats[0].figure.health == 2


@pytest.mark.parametrize(("lead", "ending"), [(3, "hatch"), (4, "haunt")])
def test_a_hatch_under_the_hunter_serves_only_those_who_survive_the_fight(lead, ending):
    scene = Scene([0, 1], insane=1, hatches=[1])
    scene.walk("east", lead, 0)
    assert scene.game.outcome.ending == ending


def test_the_hunter_passes_over_events_and_hatches_and_leaves_them_for_the_sane():
    scene = Scene([0, 0], insane=0, events={1: HARMLESS}, hatches=[2])
    assert kinds(scene.walk("east") + scene.act("go east")) == ["enter", "enter"]
    scene.act("end turn")
    assert "event" in kinds(scene.walk("east"))


def test_sane_players_share_a_room_in_peace_and_the_hunter_fights_them_all():
    scene = Scene([0, 1, 2], insane=2)
    assert kinds(scene.walk("east")) == ["enter"]
    scene.act("end turn")
    messages = scene.walk("west", 4, 0, 4, 0)
    assert [message.who for message in messages if message.kind == "death"] == ["Agatha", "Basil"]
    assert (scene.game.outcome.ending, scene.game.outcome.winners) == ("haunt", ["Cleo"])


@pytest.mark.parametrize(("rules", "eighth"), [("balanced", HARMLESS), ("tales", FATAL)])
def test_a_haunt_that_begins_with_one_player_alive_is_won_at_once(rules, eighth):
    scene = Scene([0, 2], rules=rules, so_far=6, events={1: FATAL, 3: eighth})
    scene.walk("east")
    assert kinds(scene.walk("east"))[-1] == "victory"
    assert (scene.game.outcome.ending, scene.game.outcome.winners) == ("haunt", ["Basil"])


def test_a_haunt_that_begins_in_a_shared_room_has_no_fight_until_someone_steps_in():
    scene = Scene([0, 1], so_far=7, events={1: HARMLESS})
    assert "fight" not in kinds(scene.walk("east"))
    assert kinds(scene.act("go east")) == ["enter"]
    assert "fight" in kinds(scene.act("go west"))


def test_in_the_tales_the_eighth_event_kills_and_its_victim_rises_insane():
    scene = tale([0, 0], so_far=7, events={1: PERIL})
    assert "haunt" not in kinds(scene.walk("east"))
    assert kinds(scene.act("roll", 0))[:4] == ["trial", "stat", "death", "haunt"]
    risen = scene.view.table.seats[0]
    assert (risen.alive, risen.insane, all(risen.figure.stats.values())) == (True, True, True)
    assert (scene.view.player, scene.view.table.coming[0].seat) == ("Basil", 0)


@pytest.mark.parametrize(("so_far", "events"), [(6, 2), (7, 1)])
def test_a_chain_of_events_stops_at_the_eighth(so_far, events):
    scene = Scene([0, 0], so_far=so_far, events={1: Teleport("unexplored"), 2: HARMLESS})
    told = kinds(scene.walk("east"))
    assert [kind for kind in told if kind in ("event", "haunt")] == ["event"] * events + ["haunt"]


def test_if_all_die_before_the_haunt_nobody_wins():
    scene = Scene([0, 2], events={1: FATAL, 3: FATAL})
    scene.walk("east")
    scene.walk("east")
    assert (scene.game.outcome.ending, scene.game.outcome.winners) == ("nobody", [])
    assert roguelike.restore(scene.game.snapshot()).outcome == scene.game.outcome
