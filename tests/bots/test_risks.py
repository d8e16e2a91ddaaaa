from types import SimpleNamespace

import pytest

from roguelike.bots.risks import chance_to_win, cost_of_escaping, cost_of_fighting, failures
from roguelike.view import Action

GOBLIN = SimpleNamespace(name="goblin", health=1, threat=0.5)
TROLL = SimpleNamespace(name="troll", health=2, threat=0.25)
VIEW = SimpleNamespace(foes=[TROLL, GOBLIN])


def test_a_monster_strikes_until_the_round_in_which_it_falls():
    actions = [Action("attack", name, "", 0.5) for name in ("goblin", "troll")]
    # The goblin falls in round 2 on average, and the troll in round 6.
    assert cost_of_fighting(VIEW, actions) == pytest.approx(1 * 0.5 + 5 * 0.25)


def test_each_failed_escape_costs_a_round_of_every_monsters_attacks():
    assert cost_of_escaping(VIEW, Action("flee", "", "Flee", 0.25)) == pytest.approx(3 * 0.75)


def test_a_hopeless_chance_costs_much_but_is_no_error():
    assert failures(0.0) > 100


@pytest.mark.parametrize(
    ("forecast", "health", "chance"), [(0.3, 5, 0.3), (None, 5, 0.9), (None, 0.25, 0)]
)
def test_with_no_forecast_a_fight_is_judged_by_the_health_that_it_costs(forecast, health, chance):
    view = SimpleNamespace(foes=[GOBLIN], forecast=forecast, figure=SimpleNamespace(health=health))
    assert chance_to_win(view, [Action("attack", "goblin", "", 0.5)]) == pytest.approx(chance)
