import random

import pytest

import roguelike
from roguelike.components.exploration import Arrived
from roguelike.components.items import Key
from roguelike.grid.directions import EAST
from roguelike.modes.maps import check_text
from roguelike.systems.exploration.dead_end import DeadEndSystem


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


def meets_a_dead_end(layout, chance):
    """Wanders until the dragon is met or the game says that it cannot be."""
    game = roguelike.new_game("keep", map=layout, seed=1)
    for _ in range(5000):
        steps = [action.id for action in game.actions() if action.id.startswith("go ")]
        kinds = {message.kind for message in game.act(chance.choice(steps))}
        if kinds & {"battle", "dead end"}:
            return "dead end" in kinds
    raise AssertionError("the hero is stuck, and was not told")


def test_every_walk_meets_the_dragon_or_a_dead_end_of_which_the_checker_warned():
    chance, dead_ends = random.Random(1), 0
    for _ in range(300):
        cells = "".join(chance.sample("@!BKKLLLL.##", 12))
        rows = [f"#{cells[at : at + 4]}#" for at in (0, 4, 8)]
        report = check_text("\n".join(["######", *rows, "######"]))
        if report.ok and meets_a_dead_end(report.layout, chance):
            dead_ends += 1
            assert "unwinnable" in report.describe()
    assert dead_ends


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


def test_an_item_that_searching_would_find_is_no_dead_end():
    layout = check_text(
        "@-1-2-!-B\n\n1 = empty: health drink\n2 = empty needs health drink\n"
    ).layout
    game = roguelike.new_game("keep", map=layout, seed=1)
    assert dead_ends_in(game, "go east", "go west") == [0, 0]
