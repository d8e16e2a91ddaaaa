import random
import re
from functools import partial
from types import SimpleNamespace

import pytest

from roguelike import new_game
from roguelike.game import refusal_of
from roguelike.storage.store import Store
from roguelike.ui.text.orders import actions_meant, why_not, why_nothing_happened
from roguelike.view import Attempt
from tests.program import ADA, run
from tests.ui.text.talk import INTO_THE_KITCHEN, KEEP, MANSION, RUN, replies, saved

both = pytest.mark.parametrize("flag", ["--text", "--screen-reader"])


@pytest.mark.parametrize("typed", ["f", "fight", "Fight  ON"])
def test_fight_on_stops_when_a_monster_dies(typed):
    replies(f"{RUN} --text", "w", typed)
    assert (saved().view().monsters, saved().revision) == (["skeleton"], 1 + 3)


def test_fight_on_stops_when_the_hero_is_hurt():
    replies(f"{KEEP} --text", *INTO_THE_KITCHEN, "f")
    assert (saved().view().figure.health, saved().revision) == (8, 3 + 1)


def test_a_screen_reader_hears_several_rounds_summed_up():
    assert replies(f"{RUN} --screen-reader", "w", "f")[2].split("\n")[:3] == [
        "3 rounds.",
        "You kill the orc with a critical hit.",
        "5. Attack the skeleton, 91%.",
    ]


@pytest.mark.parametrize(
    ("game", "reply"),
    [(RUN, "There are no monsters here."), (MANSION, "There is no fight to go on with.")],
)
def test_fight_on_outside_a_fight_costs_nothing(game, reply):
    assert (replies(f"{game} --text", "f")[1], saved().revision) == (reply, 0)


def test_fight_on_is_in_the_help_and_in_one_tip():
    said = replies(f"{RUN} --text", "w", 1, 1, 1, "help")
    assert "".join(said).count("Tip: Type f to fight on") == 1
    assert "f, fight on: " in said[-2]


@pytest.mark.parametrize(
    ("flag", "line"),
    [
        ("--text", "Chance to win this fight: 99%. Expected cost: {:.1f} health."),
        ("--screen-reader", "99% to win, expected cost {:.1f} health."),
    ],
)
def test_beside_a_99_percent_stands_the_expected_cost(flag, line):
    game = new_game("keep", hero="ranger", seed=2)
    for way in ("north", "west", "west"):
        game.act(f"go {way}")
    fight = replies(f"{KEEP} {flag}", *INTO_THE_KITCHEN)[3]
    assert line.format(game.view().expected_cost) in fight


@both
def test_the_chance_with_healing_is_said_where_it_differs(flag, tmp_path):
    (file := tmp_path / "a.map").write_text(
        "@-1-2-!-B\n\n1 = empty: health drink x3\n2 = monster: skeleton x2"
    )
    with_drinks = replies(f"{KEEP} {flag}", "e", "search", "e", map=file)[3]
    plain, healed = re.search(r"(\d+)%(?: to win)?, or (\d+)% with", with_drinks).groups()
    assert int(plain) < int(healed)
    assert "healing" not in replies(f"{KEEP} {flag}", "e", "e", map=file)[2]


KEEP_AT_SEED_4 = "play keep --text --hero ranger --seed 4"
MANSION_OF_PEOPLE = "play mansion --text --players 3 --seed 3"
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
        (KEEP_AT_SEED_4, ["show map"], "not found the Map"),
        (KEEP_AT_SEED_4, ["rest"], "unhurt"),
        (KEEP_AT_SEED_4, ["use rope"], 'no "rope"'),
        (MANSION_OF_PEOPLE, ["n"], "Roll for your steps first"),
        (MANSION_OF_PEOPLE, ["roll", "roll"], "already rolled"),
        (MANSION_OF_PEOPLE, ["roll", "end"], 'Did you mean "end turn"?'),
    ],
)
def test_what_cannot_be_done_now_is_told_why_and_costs_nothing(game, lines, reason):
    assert reason in run(game, *lines).out.split("\n> ")[-2]
    with Store.open() as store:
        assert store.saved_games()[0].revision == len(lines) - 1


def test_a_locked_door_says_which_key_it_needs(tmp_path):
    (file := tmp_path / "a.map").write_text("!-@-B")
    assert (
        "needs the boss key"
        in run([*KEEP_AT_SEED_4.split(), "--map", file], "e").out.split("\n> ")[1]
    )


def typed_refusal(game, verb, target=""):
    return refusal_of(game, Attempt.typed(verb, target))


@pytest.mark.parametrize("mode", IDS)
def test_every_action_id_that_is_not_offered_has_a_reason(mode):
    dice = random.Random(2)
    for seed in range(4):
        game = new_game(mode, seed=seed, **({"players": 3} if mode == "mansion" else {}))
        for _ in range(300):
            if not (actions := game.actions()):
                break
            offered = [action.id for action in actions]
            session = SimpleNamespace(actions=game.actions, refusal=partial(typed_refusal, game))
            for words in (*IDS[mode], *(f"go {way}" for way in WAYS)):
                assert words in offered or why_not(session, words), (words, offered)
            game.act(dice.choice(offered) if dice.random() < 0.2 else offered[0])


def test_a_hero_who_is_locked_out_is_told_how_to_leave(tmp_path):
    (file := tmp_path / "a.map").write_text("L-@-L-!-B\n  |\n  K")
    result = run([*KEEP_AT_SEED_4.split(), "--map", file], "s", "search", "n", "w")
    assert "cannot be won now.\nType back to leave it." in result.out, result


class Shopper:
    """A session on a staged run."""

    def __init__(self, run):
        self.view, self.actions = run.game.view, run.game.actions
        self.refusal = lambda verb, target="": run.refusal(f"{verb} {target}")


@pytest.mark.parametrize("typed", ["buy health", "b hea dr", "Buy the health"])
def test_in_the_descent_the_start_of_each_word_will_do_outside_a_battle(descent, typed):
    rich = Shopper(descent.start(treasure=99).enter("pedlar"))
    assert list(actions_meant(rich, {}, typed)) == ["buy health drink"]
    poor = Shopper(descent.start().enter("pedlar"))
    assert list(actions_meant(poor, {}, typed)) == []
    assert "and you have 0" in why_nothing_happened(poor, typed)


@pytest.mark.parametrize("typed", ["l", "d", "le", "buy", "look", "dice", "the"])
def test_a_command_or_a_bare_verb_is_never_taken_for_a_short_form(descent, typed):
    session = Shopper(descent.start(treasure=20).enter("pedlar", "stair"))
    assert list(actions_meant(session, {}, typed)) == []
