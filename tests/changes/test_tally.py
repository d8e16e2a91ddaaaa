import pytest

from roguelike.changes import tally
from roguelike.components.figures import Identity
from roguelike.components.game import Tally
from roguelike.dice.rolls import Roll
from roguelike.messages.battle import Attacked, Died, FleeTried
from roguelike.messages.exploration import Stayed
from roguelike.queries.luck import luck
from roguelike.world import get, the


def test_luck_compares_the_rolls_won_with_their_odds_from_the_players_side(stage):
    hero, orc = get(stage.hero(), Identity), get(stage.monster(), Identity)
    missed = Attacked(orc, Roll("orc", "attack", (1,)), Roll("Ada", "agility", (2,)), 0.8, hero)
    tally.count([FleeTried(hero, face=10, percent=40), missed])
    (ada,) = luck()
    assert (ada.player, ada.rolls, ada.won) == ("Ada", 2, 2)
    assert ada.expected == pytest.approx(0.4 + 0.2)
    assert ada.deviations == pytest.approx(1.4 / (0.4 * 0.6 + 0.2 * 0.8) ** 0.5)


def test_messages_are_counted_by_their_kind(stage):
    hero = Identity("Ada", "knight", "", player=True)
    tally.count([Stayed(hero), Died(hero), Stayed(hero)])
    assert the(Tally).messages == {"stay": 2, "death": 1}
