import random
from functools import partial
from types import SimpleNamespace

import pytest

from roguelike import new_game
from roguelike.game import refusal_of
from roguelike.storage.store import Store
from roguelike.ui.text.hints import why_not
from tests.program import ADA, run

KEEP = "play keep --text --hero ranger --seed 4"
MANSION = "play mansion --text --players 3 --seed 3"
WAYS = ["north", "south", "east", "west"]
IDS = {
    "run": ["attack orc", "attack giant spider", "flee", "leave", "stay"],
    "keep": [
        *("attack goblin", "attack goblin 2", "flee", "rest", "search", "traverse", "answer 1"),
        *(f"avoid {way}" for way in WAYS),
        *(f"use {item}" for item in ("rope", "health drink", "mjolnir", "map", "small key")),
    ],
    "mansion": ["roll", "end turn"],
}


@pytest.mark.parametrize(
    ("game", "lines", "reason"),
    [
        (ADA, ["n"], "no door to the north"),
        (ADA, ["go"], 'Did you mean "go south" or "go east"?'),
        (ADA, ["go suoth"], 'Did you mean "go south"?'),
        (ADA, ["leave"], "no exit"),
        (ADA, ["s", "n"], "out of a fight"),
        (ADA, ["s", "attack orc"], '"attack troll" or "attack giant spider"'),
        (ADA, ["show map"], "column 1"),
        (KEEP, ["show map"], "not found the Map"),
        (KEEP, ["rest"], "unhurt"),
        (KEEP, ["use rope"], 'no "rope"'),
        (MANSION, ["n"], "Roll for your steps first"),
        (MANSION, ["roll", "roll"], "already rolled"),
        (MANSION, ["roll", "end"], 'Did you mean "end turn"?'),
    ],
)
def test_what_cannot_be_done_now_is_told_why_and_costs_nothing(game, lines, reason):
    assert reason in run(game, *lines).out.split("\n> ")[-2]
    with Store.open() as store:
        assert store.saved_games()[0].revision == len(lines) - 1


def test_a_locked_door_says_which_key_it_needs(tmp_path):
    (file := tmp_path / "a.map").write_text("!-@-B")
    assert "needs the boss key" in run([*KEEP.split(), "--map", file], "e").out.split("\n> ")[1]


@pytest.mark.parametrize("mode", IDS)
def test_every_action_id_that_is_not_offered_has_a_reason(mode):
    dice = random.Random(2)
    for seed in range(8):
        game = new_game(mode, seed=seed, **({"players": 3} if mode == "mansion" else {}))
        for _ in range(300):
            if not (actions := game.actions()):
                break
            offered = [action.id for action in actions]
            session = SimpleNamespace(actions=game.actions, refusal=partial(refusal_of, game))
            for words in (*IDS[mode], *(f"go {way}" for way in WAYS)):
                assert words in offered or why_not(session, words), (words, offered)
            game.act(dice.choice(offered) if dice.random() < 0.2 else offered[0])


def test_a_hero_who_is_locked_out_is_told_how_to_leave(tmp_path):
    (file := tmp_path / "a.map").write_text("L-@-L-!-B\n  |\n  K")
    result = run([*KEEP.split(), "--map", file], "s", "search", "n", "w")
    assert "cannot be won now.\nType back to leave it." in result.out, result
