import re

import pytest

from roguelike import new_game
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
