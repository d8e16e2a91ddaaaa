"""What docs/python.md promises of `view.room`."""

import pytest

import roguelike
from roguelike.modes.registry import GAME_NAMES
from tests.bots.dungeons import layout


@pytest.mark.parametrize("mode", GAME_NAMES)
def test_every_way_on_is_a_door_of_the_room_and_the_way_back_is_explored(mode):
    game, walked = roguelike.new_game(mode, seed=3), 0
    while (actions := game.actions()) and walked < 5:
        view = game.view()
        assert isinstance(view.room.name, str)
        assert view.room.kind.word != "rock"
        ways = {action.target for action in actions if action.verb == "go"}
        assert ways <= {door.direction for door in view.room.doors}
        game.act(actions[0].id)
        after = game.view()
        if actions[0].verb == "go" and after.player == view.player:
            walked += 1
            assert any(door.explored for door in after.room.doors)
    assert walked


def test_a_room_tells_its_name_its_kind_as_it_looks_and_its_locks():
    keep = layout('@-S-B\n| |\nK L-!\nS = secret "the Study"')
    game = roguelike.new_game("keep", seed=1, map=keep)
    game.act("go east")
    room = game.view().room
    assert (room.name, room.kind.word) == ("the Study", "empty")
    assert {(door.direction, door.explored, door.lock) for door in room.doors} == {
        ("west", True, ""),
        ("east", False, "boss key"),
        ("south", False, "small key"),
    }
    game.act("search")
    assert game.view().room.kind.word == "secret"
