from roguelike.components.figures import Identity
from roguelike.components.game import Tally
from roguelike.ecs.tally import count_messages
from roguelike.ecs.world import the
from roguelike.systems.battle.wounds import Died
from roguelike.systems.exploration.exit import Stayed


def test_messages_are_counted_by_their_kind(stage):
    hero = Identity("Ada", "knight", "", player=True)
    count_messages([Stayed(hero), Died(hero), Stayed(hero)])
    assert the(Tally).messages == {"stay": 2, "death": 1}
