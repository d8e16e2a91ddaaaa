import pytest

import roguelike
from roguelike.components.events import EventOption, EventOptions, EventResult, StatChange, Trial
from roguelike.modes.mansion.bots import CarefulMansionBot, CarelessMansionBot, RecklessMansionBot
from tests.mansion_stage import FATAL, HARMLESS, Scene, haunted, kinds, tale


def choice(bot, scene):
    return bot().choose(scene.view, scene.game.actions())


def test_before_the_haunt_a_bot_makes_for_the_nearest_unexplored_room():
    scene = Scene([4, 2, 3, 5])
    scene.act("roll", 3)
    assert choice(CarefulMansionBot, scene) == "go east"


@pytest.mark.parametrize(
    ("bot", "step"), [(CarefulMansionBot, "go west"), (RecklessMansionBot, "go east")]
)
def test_the_careful_bot_shuns_the_hunter_and_the_reckless_one_does_not(bot, step):
    scene = Scene([4, 5], insane=1)
    scene.act("roll", 3)
    assert choice(bot, scene) == step


def test_a_cornered_bot_fights_its_way_out():
    scene = Scene([0, 1], insane=1)
    scene.act("roll", 3)
    assert choice(CarefulMansionBot, scene) == "go east"


@pytest.mark.parametrize(("steps", "step"), [(2, "go east"), (1, "go west")])
def test_the_careful_hunter_picks_the_weakest_player_that_it_can_reach(steps, step):
    scene = Scene([6, 4, 5], insane=2, events={7: StatChange({"stamina": -2})})
    scene.walk("east")
    scene.act("end turn")
    scene.act("roll", steps)
    assert choice(CarefulMansionBot, scene) == step


def test_the_hunter_heads_for_its_prey_through_rooms_that_nobody_knows():
    scene = Scene([10, 2], insane=0)
    scene.act("roll", 3)
    assert choice(CarefulMansionBot, scene) == choice(RecklessMansionBot, scene) == "go west"


def test_the_hunter_steps_out_and_back_to_fight_in_its_own_room():
    scene = Scene([10, 10], insane=0)
    scene.act("roll", 2)
    scene.act(choice(CarefulMansionBot, scene))
    assert "fight" in kinds(scene.act(choice(CarefulMansionBot, scene)))


@pytest.mark.parametrize("bot", [CarefulMansionBot, RecklessMansionBot])
def test_bots_finish_their_games_and_either_side_can_win(bot):
    endings = set()
    for seed in range(20):
        game = roguelike.new_game("mansion", players=2 + seed % 5, seed=seed)
        while not game.outcome:
            view = game.view()
            assert view.table.turns < 300
            game.act(bot().choose(view, game.actions()))
        endings.add(game.outcome.ending)
        if seed >= 4 and endings >= {"hatch", "haunt"}:
            break
    assert endings >= {"hatch", "haunt"}


@pytest.mark.parametrize(("strong", "way"), [("speed", "choose 1"), ("strength", "choose 2")])
def test_the_careful_bot_takes_the_way_that_suits_its_stats(strong, way):
    ends = EventResult("Well.", change=HARMLESS), EventResult("Ill.", change=FATAL)
    ways = (
        EventOption("Run", Trial("speed", 2, *ends)),
        EventOption("Lift", Trial("strength", 2, *ends)),
    )
    scene = tale([0, 0], events={1: EventOptions(ways)})
    scene.set_stats(0, **{strong: 9})
    scene.walk("east")
    assert choice(CarefulMansionBot, scene) == way


@pytest.mark.parametrize(
    ("bot", "last"), [(CarefulMansionBot, "use bar"), (CarelessMansionBot, "end turn")]
)
def test_only_the_careful_bot_bars_the_door_on_the_hunter(bot, last):
    scene = tale([5, 5], insane=1)
    scene.set_stats(0, sanity=1)
    scene.set_stats(1, strength=9)
    scene.give(0, "bar")
    scene.act("roll", 1)
    scene.act("go east")
    assert choice(bot, scene) == last


def test_a_ghost_slams_the_door_between_the_hunter_and_its_prey():
    scene = tale([4, 7, 5], insane=2, events={5: FATAL})
    scene.put(2, 3)
    scene.explore(3, 6)
    scene.walk("east")
    scene.sit_out(2)
    for action in ("go west", "slam west"):
        assert choice(CarefulMansionBot, scene) == action
        scene.act(action)


def test_a_bot_with_a_key_makes_for_the_hatch_and_leaves_the_other_key_to_whoever_is_nearer():
    scene = haunted("keys", 0, 0, count=2, apart=3)
    scene.put(1, 5)
    scene.put(2, 10)
    scene.walk("east")
    assert choice(CarefulMansionBot, scene) == "go west"


@pytest.mark.parametrize(
    ("haunt", "verbs"),
    [
        ("hatches", {"scout"}),
        ("ritual", {"light", "snuff"}),
        ("keys", {"slam"}),
        ("collapse", {"dig"}),
    ],
)
def test_bots_play_every_part_of_each_haunt_and_either_side_can_win(haunt, verbs):
    wanted, taken, sides = {"choose", "push", "use", *verbs}, set(), set()
    for seed in range(8):
        game = roguelike.new_game("mansion", rules="tales", haunt=haunt, players=3, seed=seed)
        while not game.outcome:
            view = game.view()
            assert view.table.turns < 300
            action = CarefulMansionBot().choose(view, game.actions())
            taken.add(action.split()[0])
            game.act(action)
        seats = game.view().table.seats
        sides |= {seat.insane for seat in seats if seat.figure.name in game.outcome.winners}
        if taken >= wanted and len(sides) == 2:
            break
    assert taken >= wanted
    assert sides == {True, False}
