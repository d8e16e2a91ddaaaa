"""Playing Dungeon Run and Dungeon Keep on several floors."""

import pytest
from msgspec import json

import roguelike
from roguelike.ecs.snapshot import packed, unpacked
from roguelike.errors import GameError
from roguelike.modes.bots import make_bot
from roguelike.simulation.series import play_out
from tests.maps.reports import loaded

KEEP = "floor: Yard\n?-@->\nfloor: Cellar\n<-!-B\n"
SPLIT = "floor: A\n@-> >-{}\nfloor: B\n<-.-<\n  |\n  >\nfloor: C\n<-{}\n. = empty: nothing\n"
"""The east of the first floor is reached only through the second."""
BOTH = [
    ("run", "thief", "mode: run\n" + SPLIT.format("X", ".") + "< = empty: none\n> = empty: none"),
    ("keep", "paladin", SPLIT.format("B", "!")),
]


def played(text, *ids, seed=1):
    game = roguelike.new_game("keep", hero="thief", map=loaded(text), seed=seed)
    for id in ids:
        game.act(id)
    return game


def offered(game):
    return [action.id for action in game.actions()]


def test_a_stair_goes_both_ways():
    game = played(KEEP, "go east")
    assert "ascend" not in offered(game)
    assert "to Cellar" in game.act("descend")[0].text
    assert (game.view().floor_name, game.view().position) == ("Cellar", (0, 2))
    assert "descend" not in offered(game)
    game.act("ascend")
    assert (game.view().floor_name, game.view().position) == ("Yard", (2, 0))


def test_a_room_on_another_floor_stays_as_it_was_left_even_in_a_snapshot():
    game = played(KEEP, "go east", "descend", "search", "ascend")
    game = roguelike.restore(game.snapshot())
    assert "search" in offered(game)
    game.act("descend")
    assert "search" not in offered(game)


def test_the_map_shows_the_heros_own_floor():
    chart = played(KEEP, "go west", "go east", "go east", "descend").view().map
    assert [chart.sight(cell) for cell in ((1, 0), (0, 2), (2, 2))] == [0, 2, 1]
    assert chart.stairs == {(0, 2): (2, 0)}


def test_a_stair_is_refused_where_there_is_none_and_in_a_fight():
    with pytest.raises(GameError, match="no stair down"):
        played(KEEP, "descend")
    with pytest.raises(GameError, match="walk out of a fight"):
        played(KEEP + "< = monster: goblin", "go east", "descend", "ascend")


@pytest.mark.parametrize("escape", ["flee", "avoid up"])
def test_a_hero_escapes_a_fight_by_the_stair(escape):
    game = played(KEEP + "< = monster: goblin", "go east", "descend")
    while game.view().monsters:
        game.act(escape)
    (stair,) = (door for door in game.view().room.doors if door.direction == "down")
    assert (game.view().position, stair.danger) == ((2, 0), True)


def test_a_stair_into_a_locked_room_takes_a_key():
    game = played("floor: A\nK-@->\nfloor: B\n<-!-B\n< = locked: nothing", "go east")
    with pytest.raises(GameError, match="needs a small key"):
        game.act("descend")
    for id in ("go west", "go west", "go east", "go east", "descend"):
        game.act(id)
    assert (game.view().floor_name, "small key" in game.view().items) == ("B", False)


@pytest.mark.parametrize(("mode", "hero", "text"), BOTH, ids=["run", "keep"])
def test_the_first_action_and_each_bot_come_to_the_last_room(mode, hero, text):
    games = [roguelike.new_game(mode, hero=hero, map=loaded(text), seed=1) for _ in range(3)]
    for _ in range(300):
        for action in games[0].actions()[:1]:
            games[0].act(action.id)
    play_out(games[1], make_bot(mode, "careful", seed=1))
    play_out(games[2], make_bot(mode, "reckless", seed=1))
    assert [(bool(game.outcome), game.view().position) for game in games] == [(True, (3, 0))] * 3


def test_a_run_without_a_start_begins_on_the_first_floor():
    layout = loaded("mode: run\nfloor: A\n.->\nfloor: B\n<-.-X")
    game = roguelike.new_game("run", hero="thief", map=layout, corner="bottom-right", seed=1)
    assert game.view().floor_name == "A"


@pytest.mark.parametrize(
    "damage",
    [{"stairs": [[[2, 0], [0, 9]]]}, {"stairs": [[[2, 0], [0, 0]]]}, {"floors": [["A", 0, 7]]}],
)
def test_a_snapshot_with_impossible_floors_is_refused(damage):
    parts = unpacked(played(KEEP).snapshot())
    setup = json.decode(parts["setup"])
    setup["map"] |= damage
    with pytest.raises(GameError, match=r"damaged.*(stair|floors)"):
        roguelike.restore(packed(parts | {"setup": json.encode(setup)}))
