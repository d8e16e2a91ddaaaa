import json

import pytest

import roguelike
from roguelike.components.haunt import Hatch
from roguelike.ecs.world import each, room_of
from roguelike.game import from_parts, layout_of, parts_of, revealed_by
from roguelike.grid.search import search
from roguelike.modes.maps import check_map
from roguelike.shipped import shipped
from tests.mansion_stage import FATAL, PERIL, Scene, kinds
from tests.stage import sketch

PRIORY = shipped("data", "maps", "greywater-priory.map")


def first_actions(game, until=None):
    """The messages of always taking the first action, up to the end or one kind of message."""
    messages = []
    for _ in range(5000):
        if game.outcome or until in kinds(messages[-12:]):
            return messages
        messages += game.act(game.actions()[0].id)
    raise AssertionError("the game does not end")


@pytest.mark.parametrize("players", range(2, 7))
def test_the_first_action_ends_every_game_and_the_haunt_follows_the_eighth_event(players):
    for seed in range(3):
        messages = first_actions(roguelike.new_game("mansion", players=players, seed=seed))
        told = [message for message in messages if message.kind in ("event", "haunt")]
        assert kinds(told)[:9] == ["event"] * 8 + ["haunt"]
        assert kinds(told).count("haunt") == 1
        assert told[7].who == told[8].who not in [event.who for event in told[9:]]
        titles = [message.card.title for message in told if message.kind == "event"]
        assert len(titles) == len(set(titles))


@pytest.mark.parametrize(
    "rows",
    [["@" + "." * 12], ["@...", "....", "....", ".#.#", "####", "...."]],
    ids=["smallest", "partly walled off"],
)
@pytest.mark.parametrize("players", [2, 6])
def test_a_small_custom_house_is_played_to_the_haunt_and_the_end(rows, players):
    house = sketch(*rows, mode="mansion")
    for seed in range(3):
        game = roguelike.new_game("mansion", players=players, map=house, seed=seed)
        assert "haunt" in kinds(first_actions(game))


def test_the_largest_house_is_played_to_the_haunt_and_the_end():
    house = sketch("@" + "." * 255, *["." * 256] * 255, mode="mansion")
    game = roguelike.new_game("mansion", players=2, map=house, seed=0)
    assert "haunt" in kinds(first_actions(game))


def test_the_shipped_house_passes_the_checker_and_is_played_by_its_names():
    assert not check_map(PRIORY).problems
    game = roguelike.new_game("mansion", map=PRIORY, seed=1)
    first_actions(game)
    assert game.view().title == "Greywater Priory"
    assert "Cloister Corridor" in game.view().map.names.values()


def test_a_house_too_small_for_its_events_and_hatches_is_refused_with_the_cause(tmp_path):
    file = tmp_path / "hut.map"
    file.write_text("mode: mansion\n@" + "-." * 11, "utf-8")
    for house in (file, sketch("@" + "." * 11 + "#....", mode="mansion")):
        with pytest.raises(roguelike.GameError, match=r"(8|eight) events and (4|four) hatches"):
            roguelike.new_game("mansion", map=house)


def test_in_the_tales_the_hatch_of_a_new_house_is_six_steps_from_each_of_four_players():
    for seed in range(5):
        game = roguelike.new_game("mansion", rules="tales", haunt="hatches", players=4, seed=seed)
        first_actions(game, until="haunt")
        sane = [seat.position for seat in game.view().table.seats if seat.alive and not seat.insane]
        steps = {room.cell: room.cost for room in search(sane, layout_of(game).ways)}
        with game._world:
            assert [steps[room_of(hatch)] >= 6 for hatch, _ in each(Hatch)] == [True]


@pytest.mark.parametrize("turn", [0, 1])
def test_unfound_events_and_hatches_show_in_no_view_action_or_message(turn):
    def witnessed(**hidden):
        scene = Scene([5, 9], insane=1, turn=turn, **hidden)
        return scene.walk("east"), scene.view, scene.game.actions()

    assert witnessed() == witnessed(events={7: PERIL, 10: FATAL}, hatches=[4, 7, 10, 11])


def test_the_house_is_uncovered_as_it_is_explored():
    scene = Scene([0, 0])
    scene.walk("east")
    chart = scene.view.map
    assert [chart.sight((x, 0)).name for x in range(4)] == [
        "VISITED", "VISITED", "UNVISITED", "NONE"
    ]  # fmt: skip
    assert set(chart.names) == set(chart.decors) == {(0, 0), (1, 0)}


def test_each_side_is_shown_its_own_goal():
    assert "hatches" in Scene([0, 9], insane=1).view.goal
    assert "Hunt down" in Scene([0, 9], insane=0).view.goal


def test_items_are_shown_with_the_player_who_found_them():
    game = roguelike.new_game("mansion", players=3, seed=3)
    gifts = [message for message in first_actions(game) if message.kind == "gift"]
    assert gifts
    for seat in game.view().table.seats:
        found = [gift.thing.name for gift in gifts if gift.who == seat.figure.name]
        assert [item.name for item in seat.inventory] == found


def test_the_summary_tells_who_won_and_what_became_of_the_rest():
    scene = Scene([0, 4, 9], insane=2, events={1: FATAL}, hatches=[5])
    scene.walk("east")
    scene.pass_turns(1)
    scene.walk("east")
    names = scene.view.map.names
    assert scene.game.outcome.summary == [
        "Basil escaped the house.",
        "Cleo went insane on turn 1.",
        f"Basil found the hatch in the {names[5, 0]}.",
        f'Agatha did not survive "A draught" in the {names[1, 0]}.',
        "3 turns, 9 events and 0 fights, in 5 of 20 rooms.",
    ]


def test_the_hatch_that_was_escaped_through_is_not_among_those_missed():
    scene = Scene([4, 9], insane=1, hatches=[5, 15])
    scene.walk("east")
    assert (scene.view.table.hatch, list(revealed_by(scene.game).missed)) == ((5, 0), [(15, 0)])


def test_a_save_with_any_component_missing_is_refused_or_plays_to_the_end():
    scene = Scene([0, 3, 9], insane=2, events={1: PERIL, 4: PERIL}, hatches=[5])
    scene.walk("east")
    parts = parts_of(scene.game, changed_only=False)
    refused = 0
    for index, entity in enumerate(json.loads(parts["now"])["entities"]):
        for tag in entity:
            now = json.loads(parts["now"])
            del now["entities"][index][tag]
            try:
                game = from_parts(parts | {"now": json.dumps(now).encode()})
            except roguelike.GameError:
                refused += 1
            else:
                first_actions(game)
    assert refused >= 20
