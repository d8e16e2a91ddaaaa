import pytest

from roguelike.components.figures import Identity
from roguelike.components.game import Tally
from roguelike.dice.rolls import Roll
from roguelike.ecs.tally import count_messages, luck
from roguelike.ecs.world import get, the
from roguelike.systems.battle.combat import Attacked
from roguelike.systems.battle.flee import FleeTried
from roguelike.systems.battle.wounds import Died
from roguelike.systems.exploration.exit import Stayed


def test_luck_compares_the_rolls_won_with_their_odds_from_the_players_side(stage):
    hero, orc = get(stage.hero(), Identity), get(stage.monster(), Identity)
    missed = Attacked(orc, Roll("orc", "attack", (1,)), Roll("Ada", "agility", (2,)), 0.8, hero)
    count_messages([FleeTried(hero, face=10, percent=40), missed])
    (ada,) = luck()
    assert (ada.player, ada.rolls, ada.won) == ("Ada", 2, 2)
    assert ada.expected == pytest.approx(0.4 + 0.2)
    assert ada.deviations == pytest.approx(1.4 / (0.4 * 0.6 + 0.2 * 0.8) ** 0.5)


def test_messages_are_counted_by_their_kind(stage):
    hero = Identity("Ada", "knight", "", player=True)
    count_messages([Stayed(hero), Died(hero), Stayed(hero)])
    assert the(Tally).messages == {"stay": 2, "death": 1}
