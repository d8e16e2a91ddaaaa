"""An ending reveals the map, and what was missed."""

from collections import Counter

import pytest

import roguelike
from roguelike.game import revealed_by
from roguelike.grid.layout import Kind
from roguelike.modes.bots import make_bot
from roguelike.view import Sight


def played(game, *actions):
    for action in actions:
        assert revealed_by(game) is None
        game.act(action)
    return game


def names(revealed):
    return {cell: [thing.name for thing in things] for cell, things in revealed.missed.items()}


def test_a_run_shows_the_treasure_in_rooms_that_were_never_entered(tmp_path):
    text = "mode: run\n1-@-X-2\n\n1 = empty: coins, gemstones\n2 = monster: orc, coin bag"
    (tmp_path / "a.map").write_text(text)
    revealed = revealed_by(
        played(roguelike.new_game("run", map=tmp_path / "a.map"), "go east", "leave")
    )
    assert names(revealed) == {(0, 0): ["coins", "gemstones"], (3, 0): ["coin bag"]}
    assert revealed.summary == "Left behind: 22 treasure."
    assert (revealed.map.kind((3, 0)), revealed.map.sight((3, 0))) == (
        Kind.MONSTER,
        Sight.UNVISITED,
    )


@pytest.mark.parametrize("seed", range(8))
def test_what_was_carried_and_what_was_missed_add_up_however_a_dungeon_is_walked(seed):
    totals = set()
    for style in "careful", "reckless", "random":
        game, bot = roguelike.new_game("run", seed=seed), make_bot("run", style)
        while actions := game.actions():
            game.act(bot.choose(game.view(), actions))
        missed = Counter(name for each in names(revealed_by(game)).values() for name in each)
        totals.add(frozenset((missed + Counter(game.view().items)).items()))
    assert len(totals) == 1


def test_a_keep_shows_its_secret_rooms_and_what_was_not_searched_for(tmp_path):
    (tmp_path / "a.map").write_text(
        "S-@-1-!-B\n\n1 = empty: rope x2\nS = secret: mjolnir\n@ = start: nothing"
    )
    game = played(roguelike.new_game("keep", map=tmp_path / "a.map", seed=1), *["go east"] * 3)
    while actions := game.actions():
        game.act(actions[0].id)
    revealed = revealed_by(game)
    assert revealed.map.kind((0, 0)) is Kind.SECRET
    assert revealed.summary == "Left behind: Mjolnir and 2 ropes."


def test_a_mansion_shows_as_missed_the_three_hatches_that_were_not_used():
    game, bot = roguelike.new_game("mansion", seed=2), make_bot("mansion")
    while actions := game.actions():
        game.act(bot.choose(game.view(), actions))
    revealed, found = revealed_by(game), game.view().table.hatch
    assert list(names(revealed).values()) == [["hatch"]] * 3
    assert found not in (None, *revealed.missed)
    assert all(revealed.map.names[cell] in revealed.summary for cell in (found, *revealed.missed))
