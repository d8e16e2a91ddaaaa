import re
from collections import Counter
from math import inf
from random import Random

import pytest

from roguelike import new_game
from roguelike.modes.bots import make_bot
from roguelike.modes.maps import check_text, winning_route
from tests.maps.brute_force import SCALE
from tests.maps.random_adventures import FLOOR_ROWS, WON, Adventure, leading_to

LOST_ITEM = re.compile(r'"([a-z ]+)", which is needed at (\d+)')


def agrees_with_brute_force(adventure):
    """Holds the checker's claims and the route to the truth, and returns the kind of answer."""
    report, games = check_text(adventure.text), adventure.play()
    said = f"{adventure.text}\n{report.describe()}"
    assert "not proved" not in report.describe(), said
    assert report.ok == (WON in games), said
    if not report.ok:
        return "unwinnable"
    assert adventure.is_won_along(winning_route(report.layout)), said
    is_losable = len(leading_to(games, lambda state: state == WON)) < len(games)
    lost = LOST_ITEM.findall(report.describe())
    warns_of_a_dead_end = "unwinnable" in report.describe()
    assert warns_of_a_dead_end <= is_losable <= bool(warns_of_a_dead_end or lost), said
    for name, line in lost:
        # Each floor takes five lines of the file. In a descent, the floors below it are no help.
        last_row = (int(line) - 2) // 5 * FLOOR_ROWS + 1 if adventure.mode == "descent" else inf
        has_it = {s for s in games.keys() - {WON} if name in s.held and s.cell[1] <= last_row}
        without = games.keys() - leading_to(games, has_it.__contains__) - {WON}
        assert any(state.cell[1] <= last_row for state in without), said
        assert any(name in state.held for state in games.keys() - {WON}), said
    return "losable" if is_losable else "safe"


@pytest.mark.parametrize(
    ("mode", "width", "floors", "risk"),
    [
        ("keep", 5, 1, 0.0),
        ("keep", 4, 1, 0.4),
        ("keep", 3, 2, 0.2),
        ("run", 3, 2, 0.5),
        ("descent", 3, 2, 0.2),
    ],
)
def test_the_checker_and_the_route_agree_with_brute_force(mode, width, floors, risk):
    random = Random(f"{mode} {width}")
    adventures = (Adventure(random, mode, width, floors, risk) for _ in range(36 * SCALE))
    answers = Counter(map(agrees_with_brute_force, adventures))
    assert answers.keys() == {"safe", "losable", "unwinnable"}


def first_action(_view, actions):
    return actions[0].id


def assert_can_be_played_to_its_end(layout):
    """Neither the bots nor a player who always takes the first action go round in circles."""
    players = [make_bot(layout.mode, style, 0).choose for style in ("careful", "reckless")]
    for choose in *players, first_action:
        game = new_game(layout.mode, seed=1, map=layout)
        for _ in range(600):
            if game.outcome is None:
                game.act(choose(game.view(), game.actions()))
        assert game.outcome


@pytest.mark.parametrize("mode", ["keep", "run"])
def test_a_map_with_no_risk_is_played_to_its_end_by_the_bots_and_by_the_first_action(mode):
    random = Random(mode)
    reports = [check_text(Adventure(random, mode, 3, 2, 0.2).text) for _ in range(15)]
    risk = re.compile("unwinnable|which is needed|error")
    layouts = [report.layout for report in reports if not risk.search(report.describe())]
    assert len(layouts) >= 4
    for layout in layouts:
        assert_can_be_played_to_its_end(layout)
