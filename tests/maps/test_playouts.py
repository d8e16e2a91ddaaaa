import re
from collections import Counter
from random import Random

import pytest

from roguelike.modes.maps import check_text, winning_route
from tests.maps.random_adventures import WON, Adventure, leading_to

LOST_ITEM = re.compile(r'"([a-z ]+)", which is needed')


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
    for name in lost:
        may_have_it = leading_to(
            games, lambda state, name=name: state != WON and name in state.held
        )
        assert may_have_it, said
        assert games.keys() - may_have_it - {WON}, said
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
    adventures = (Adventure(random, mode, width, floors, risk) for _ in range(80))
    answers = Counter(map(agrees_with_brute_force, adventures))
    assert min(answers[kind] for kind in ("safe", "losable", "unwinnable")) >= 2, answers
