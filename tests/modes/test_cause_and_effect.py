"""Rooms that need an item, and events that stay, play alike in every game."""

import pytest

import roguelike
from roguelike.modes.bots import make_bot
from roguelike.modes.maps import check_map
from tests.maps.reports import SAMPLES, checked

SALT_LIGHT = SAMPLES / "maps" / "salt-light.map"
ENDS = {"keep": "-!-B", "run": "-X", "descent": "-B", "mansion": "\n|\n." + "-." * 12}
TABLES = """
[[items]]
name = "coin"
[[items]]
name = "brass key"
[[items]]
name = "low tide"
hidden = true
[[events]]
name = "loose stone"
about = "Something glints under it."
payout = { finds = ["coin"] }
[[events]]
name = "ferryman"
about = "He leans on his pole."
stays = true
[[events.ways]]
label = "Talk"
sure = { text = "It is deep, he says." }
[[events.ways]]
label = "Buy the key"
needs = "coin"
sure = { text = "Done.", payout = { takes = ["coin"], finds = ["brass key"], health = -1 } }
[[events.ways]]
label = "Open the sluice"
sure = { text = "The water falls.", payout = { finds = ["low tide"] } }
[[events.ways]]
label = "Shut the sluice"
needs = "low tide"
sure = { text = "The water rises.", payout = { takes = ["low tide"] } }
"""
LEGEND = """
1 = empty: loose stone
2 = empty "the Landing": ferryman
3 = empty needs brass key: nothing
4 = empty needs low tide: nothing
"barred: The ford is flooded."
"""


def ferry(mode, drawing="@-1-2-3-4", legend=LEGEND, tables=TABLES):
    return checked(f"mode: {mode}\n{drawing}{ENDS[mode]}{legend}{tables}").playable()


def ids(game, verb=""):
    return [action.id for action in game.actions() if action.id.startswith(verb)]


def walk(game, *ways):
    """In the mansion, the first player waits for steps, and the other stays put."""
    for way in ways:
        while game.view().figure.slot or not ids(game, "go"):
            game.act(ids(game, "roll")[0] if ids(game, "roll") else "end turn")
        game.act(f"go {way}")
    while game.view().figure.slot:
        game.act(ids(game, "roll")[0] if ids(game, "roll") else "end turn")


def east_door(game):
    return next(door for door in game.view().room.doors if door.direction == "east")


def at_the_ferry(mode):
    options = {"players": 2} if mode == "mansion" else {}
    game = roguelike.new_game(mode, seed=1, map=ferry(mode), **options)
    walk(game, "east", "east")
    return game


@pytest.mark.parametrize("mode", ENDS)
def test_a_trade_and_a_lever_each_open_a_door(mode):
    game = at_the_ferry(mode)
    health = game.view().figure.health
    assert east_door(game).why_shut == "Barred: it needs the brass key."
    assert "go east" not in ids(game)
    game.act("choose 2")
    game = roguelike.restore(game.snapshot())
    assert (game.view().items, game.view().figure.health) == (["brass key"], health - 1)
    walk(game, "east")
    assert east_door(game).why_shut == "The ford is flooded."
    walk(game, "west")
    game.act("choose 3")
    assert "low tide" not in str(game.view().inventory) + str(game.view().card)
    walk(game, "east", "east")
    assert (game.view().position, game.view().items) == ((4, 0), ["brass key"])


@pytest.mark.parametrize("mode", ENDS)
def test_a_way_keeps_its_number_and_finds_only_once(mode):
    game = at_the_ferry(mode)
    assert ids(game, "choose") == ["choose 2", "choose 3", "choose 1"]
    assert ids(game)[0] == "choose 2"
    for id in "choose 3", "choose 1", "choose 4":
        game.act(id)
    assert ids(game, "choose") == ["choose 2", "choose 1"]
    with pytest.raises(roguelike.GameError, match="You can only choose 1 or choose 2"):
        game.act("choose 3")


@pytest.mark.parametrize("mode", ENDS)
def test_the_first_action_and_the_bot_each_come_to_an_end(mode):
    layout = ferry(mode, tables=TABLES.partition('[[events.ways]]\nlabel = "Shut')[0])
    for choose in lambda _, actions: actions[0].id, make_bot(mode, "careful", 1).choose:
        game = roguelike.new_game(mode, seed=1, map=layout)
        for _ in range(3000):
            if not game.outcome:
                game.act(choose(game.view(previews=False), game.actions()))
        assert game.outcome


def test_a_hero_who_is_shut_in_can_only_give_up():
    legend = """
1 = empty: sluice
2 = empty needs low tide: nothing
3 = empty: wave
"""
    tables = """
[[items]]
name = "low tide"
hidden = true
[[events]]
name = "sluice"
about = "It opens."
payout = { finds = ["low tide"] }
[[events]]
name = "wave"
about = "The tide turns."
payout = { takes = ["low tide"] }
"""
    game = roguelike.new_game("run", map=ferry("run", "3-2-1-@", legend, tables))
    walk(game, "west", "west", "west")
    assert ids(game) == ["give up"]
    game.act("give up")
    assert game.outcome.ending == "defeated"


def test_an_event_waits_until_its_rooms_monsters_are_dead():
    layout = ferry("keep", legend=LEGEND.replace("1 = empty:", "1 = monster: goblin,"))
    game = roguelike.new_game("keep", seed=1, hero="paladin", map=layout)
    kinds = [message.kind for message in game.act("go east")]
    while game.view().foes:
        assert "event" not in kinds
        kinds = [message.kind for message in game.act("attack goblin")]
    assert game.view().items == ["coin"]


def test_a_weapon_that_is_taken_takes_its_strength_with_it():
    tables = """
[[items]]
name = "axe"
picture = "mace"
boost = { stat = "attack", amount = 2 }
[[events]]
name = "thief"
about = "Quick fingers."
payout = { takes = ["axe"] }
"""
    layout = ferry("keep", "@-1-2", "\n1 = map: axe\n2 = empty: thief", tables)
    game = roguelike.new_game("keep", map=layout)
    attack = game.view().stats["attack"]
    for id in "go east", "use axe", "go east":
        game.act(id)
    assert (game.view().items, game.view().stats["attack"]) == (["map"], attack)


def test_the_haunt_opens_every_door_of_a_house():
    layout = ferry("mansion", "@-3-1-2-4")
    game, bot = roguelike.new_game("mansion", seed=1, map=layout), make_bot("mansion", "careful", 1)
    assert [mark.cell for mark in game.view().table.marks] == [(1, 0)]
    while not game.view().table.haunt:
        assert game.view().position != (1, 0)
        game.act(bot.choose(game.view(), game.actions()))
    assert "lock" not in [mark.kind for mark in game.view().table.marks]


@pytest.mark.parametrize("style", ["careful", "reckless"])
def test_a_bot_turns_the_winch_and_wins_the_salt_light(style):
    game = roguelike.new_game("keep", seed=1, hero="paladin", map=check_map(SALT_LIGHT).layout)
    bot, taken = make_bot("keep", style, 1), []
    while not game.outcome:
        taken.append(bot.choose(game.view(), game.actions()))
        game.act(taken[-1])
    assert taken.index("choose 1") < taken.index("descend")
    assert game.outcome.summary[0] == "Paladin slew Captain Marrow."
