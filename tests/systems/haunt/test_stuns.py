import pytest

from tests.mansion_stage import haunted, kinds, tale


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


def test_the_chance_of_a_stun_is_shown_with_a_fights_odds():
    scene = tale([4, 5], insane=1)
    scene.act("roll", 1)
    # Of 25 pairs of rolls, 5 are ties, and only 4 against 0 takes all the stamina.
    assert scene.action("go east").about == "Agatha: 40% to be hurt, 4% to die, 40% to stun."


def test_the_hunter_never_loses_two_moves_in_a_row():
    scene = tale([4, 5], insane=1)
    assert "loses this move" in scene.walk("east", 0, 4)[-2].text
    scene.walk("west")
    assert "stun" not in scene.action("go east").about
    assert "stun" not in kinds(scene.act("go east", 0, 4))
    assert (scene.view.player, scene.ids) == ("Basil", ["roll"])


def test_a_stunned_hunter_lets_the_sane_walk_past():
    scene = tale([4, 5, 6], insane=0)
    scene.walk("east", 0, 4)
    scene.put(1, 6)
    assert kinds(scene.walk("west")) == ["enter"]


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
