from roguelike.components.battle import Attack, BattleBegan, TurnOrder, TurnSpent
from roguelike.components.items import Collect
from roguelike.systems.battle.turn_order import TurnOrderSystem
from roguelike.world import has


def test_the_first_in_the_order_opens_the_battle(stage):
    hero = stage.hero(TurnOrder(1), BattleBegan())
    orc = stage.monster("orc", TurnOrder(0))
    TurnOrderSystem().process()
    assert stage.queued == [(orc, Attack(hero))]


def test_the_turn_passes_over_the_dead_and_round_to_the_start(stage):
    hero = stage.hero(TurnOrder(1))
    orc = stage.monster("orc", TurnOrder(0))
    stage.monster("troll", TurnOrder(3), TurnSpent())
    TurnOrderSystem().process()
    assert stage.queued == [(orc, Attack(hero))]


def test_play_stops_when_the_turn_reaches_the_hero(stage):
    stage.hero(TurnOrder(2))
    stage.monster("orc", TurnOrder(0), TurnSpent())
    TurnOrderSystem().process()
    assert stage.queued == []


def test_the_battle_ends_with_the_last_monster(stage):
    hero = stage.hero(TurnOrder(0), TurnSpent())
    TurnOrderSystem().process()
    assert not has(hero, TurnOrder)
    assert has(hero, Collect)
