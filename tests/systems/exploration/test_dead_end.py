"""A hero who can no longer win is told so once, and may give up."""

import random

import pytest

import roguelike
from roguelike.components.battle import Fallen
from roguelike.components.events import Event, EventOption, EventOptions, EventResult, Payout, Stays
from roguelike.components.exploration import Arrived, MayGiveUp
from roguelike.components.figures import Identity
from roguelike.components.hazards import Riddle
from roguelike.components.items import Hidden, Key
from roguelike.ecs.tally import count_messages
from roguelike.game import carried_over
from roguelike.grid.directions import EAST
from roguelike.grid.layout import Detail
from roguelike.modes.maps import check_text
from roguelike.systems.exploration.dead_end import DeadEndSystem, LockedOut, with_giving_up
from roguelike.systems.exploration.movement import door_offers


@pytest.mark.parametrize(
    ("row", "keys", "told"),
    [
        ("L..B", [], True),
        ("L..B", ["locked"], False),
        ("L..B", ["boss"], False),
        ("L..L", ["boss"], True),
        ("...L", [], False),
    ],
)
def test_a_hero_is_told_when_every_way_on_needs_a_key_that_they_lack(stage, row, keys, told):
    stage.map(row, visited=[(1, 0), (2, 0)])
    stage.hero(Arrived(EAST, first=True), at=(2, 0))
    for opens in keys:
        stage.carried("key", Key(opens))
    DeadEndSystem().process()
    assert [message.kind for message in stage.messages] == ["dead end"] * told


def test_a_hero_who_fled_from_the_boss_can_still_win(stage):
    stage.map("B..L", visited=[(0, 0), (1, 0), (2, 0)])
    stage.hero(Arrived(EAST, first=True), at=(2, 0))
    stage.carried("boss key", Key("boss"))
    DeadEndSystem().process()
    assert not stage.messages


def test_the_first_action_meets_the_dragon_or_gives_up_where_the_checker_warned():
    chance, given_up = random.Random(1), 0
    for _ in range(120):
        cells = "".join(chance.sample("@!BKKLLLL.##", 12))
        rows = [f"#{cells[at : at + 4]}#" for at in (0, 4, 8)]
        report = check_text("\n".join(["######", *rows, "######"]))
        if report.ok:
            game = roguelike.new_game("keep", map=report.layout, seed=1)
            if first_actions(game)[-1] == "give up":
                given_up += 1
                assert "unwinnable" in report.describe()
    assert given_up


def first_actions(game):
    """Takes the first action until the game is over, and returns their ids."""
    taken = []
    while actions := game.actions():
        taken.append(actions[0].id)
        game.act(actions[0].id)
        assert len(taken) < 500, "the hero is stuck, and was not told"
    return taken


TOLL = """@-1-2-{end}

1 = empty: pedlar of keys
2 = empty needs brass key

[[items]]
name = "brass key"

[[events]]
name = "pedlar of keys"
about = "She gives, and she takes."
stays = true
[[events.ways]]
label = "Take the key"
sure = {{ text = "Here.", payout = {{ finds = ["brass key"] }} }}
[[events.ways]]
label = "Hand it back"
needs = "brass key"
sure = {{ text = "Thanks.", payout = {{ takes = ["brass key"] }} }}
"""


def dead_ends_in(game, *ids):
    return [sum(message.kind == "dead end" for message in game.act(id)) for id in ids]


@pytest.mark.parametrize(("mode", "end"), [("keep", "!-B"), ("run", "X")])
def test_a_hero_who_gave_up_a_needed_item_is_told_once_and_not_before(mode, end):
    layout = check_text(f"mode: {mode}\n" + TOLL.format(end=end)).layout
    game = roguelike.new_game(mode, map=layout, seed=1)
    before = ("go east", "go west", "go east", "choose 1", "go west", "go east", "choose 2")
    assert not any(dead_ends_in(game, *before))
    assert dead_ends_in(game, "go west", "go east") == [1, 0]
    assert first_actions(game) == ["give up"]
    assert game.outcome.ending == "defeated"


def test_a_game_that_goes_on_on_an_edited_map_is_no_longer_lost():
    drawing = "L-@-L-!-B\n  |\n  K"
    game = roguelike.new_game("keep", map=check_text(drawing).layout, seed=1)
    assert dead_ends_in(game, "go south", "go north", "go west") == [0, 0, 1]
    game, _ = carried_over(game, {"map": check_text(drawing.replace("-L-", "-.-")).layout})
    assert "give up" not in [action.id for action in game.actions()]


def test_an_item_that_searching_would_find_is_no_dead_end():
    layout = check_text(
        "@-1-2-!-B\n\n1 = empty: health drink\n2 = empty needs health drink\n"
    ).layout
    game = roguelike.new_game("keep", map=layout, seed=1)
    assert dead_ends_in(game, "go east", "go west") == [0, 0]


def is_told(stage, *things):
    """Whether a hero is told who stands with these things before a door that needs a rope."""
    stage.map("..X", visited=[(0, 0)], details={(1, 0): Detail(needs="rope")})
    stage.hero(Arrived(EAST, first=False), at=(0, 0))
    for name, *components in things:
        stage.thing(name, *components)
    DeadEndSystem().process()
    return bool(stage.told)


def gift(needs=""):
    """The ways of an event, of which the second gives a rope."""
    rope = EventResult("Here.", payout=Payout(finds=("rope",)))
    idle = EventOption("Wave", sure=EventResult("Hello."))
    return EventOptions((idle, EventOption("Ask", sure=rope, needs=needs)))


@pytest.mark.parametrize(
    ("thing", "is_hope"),
    [
        (("rope", Hidden()), True),
        (("small key", Hidden()), True),
        (("health drink", Hidden()), False),
        (("face", Riddle("Who?", ("a", "b", "c", "d"), right=0)), True),
        (("spring", Event()), True),
        (("hermit", gift()), True),
        (("hermit", gift(), Stays(spent=(1,))), True),
        (("hermit", gift(), Stays(spent=(2,))), False),
        (("hermit", gift(needs="coin"), Stays()), False),
    ],
)
def test_there_is_hope_while_something_may_yet_give_what_opens_a_way(stage, thing, is_hope):
    assert is_told(stage, thing) != is_hope


def test_a_way_of_an_event_is_a_hope_once_its_item_is_held(stage):
    stage.carried("coin")
    assert not is_told(stage, ("hermit", gift(needs="coin"), Stays()))


def test_a_riddle_is_no_hope_where_only_a_key_is_missing(stage):
    stage.map(".L", visited=[(0, 0)])
    stage.hero(Arrived(EAST, first=False), at=(0, 0))
    stage.thing("face", Riddle("Who?", ("a", "b", "c", "d"), right=0))
    DeadEndSystem().process()
    assert stage.told


@pytest.mark.parametrize("row", ["...X", "..X#"])
def test_a_new_room_or_an_exit_is_no_hope_behind_a_room_that_is_barred_again(stage, row):
    stage.map(row, visited=[(0, 0), (1, 0), (2, 0)], details={(1, 0): Detail(needs="rope")})
    stage.hero(Arrived(EAST, first=False), at=(0, 0))
    DeadEndSystem().process()
    assert stage.told


def test_giving_up_is_offered_first_once_the_game_is_lost(stage):
    doors = door_offers(stage.hero(MayGiveUp()))
    assert with_giving_up(doors) == doors
    count_messages([LockedOut(Identity("Ada", "knight", "knight"))])
    give_up, *others = with_giving_up(doors)
    assert (give_up.action.id, give_up.signal, others) == ("give up", Fallen(), doors)


def test_giving_up_is_offered_to_a_hero_who_can_do_nothing_else(stage):
    assert [offer.action.id for offer in with_giving_up([])] == ["give up"]
