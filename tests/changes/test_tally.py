import pytest

from roguelike.changes import tally
from roguelike.components.figures import Identity
from roguelike.dice.rolls import Roll
from roguelike.messages.battle import Attacked, FleeTried
from roguelike.queries.luck import luck
from roguelike.world import get


def test_luck_compares_the_rolls_won_with_their_odds_from_the_players_side(stage):
    hero, orc = get(stage.hero(), Identity), get(stage.monster(), Identity)
    missed = Attacked(orc, Roll("orc", "attack", (1,)), Roll("Ada", "agility", (2,)), 0.8, hero)
    tally.count([FleeTried(hero, face=10, percent=40), missed])
    (ada,) = luck()
    assert (ada.player, ada.rolls, ada.won) == ("Ada", 2, 2)
    assert ada.expected == pytest.approx(0.4 + 0.2)
    assert ada.deviations == pytest.approx(1.4 / (0.4 * 0.6 + 0.2 * 0.8) ** 0.5)
