from roguelike.components.battle import Rank
from roguelike.components.signals import Attack, BattleBegan, Collect, TurnSpent
from roguelike.systems.turns import TurnSystem
from roguelike.world import has


def test_the_first_in_the_order_opens_the_battle(stage):
    hero = stage.hero(Rank(1), BattleBegan())
    orc = stage.monster("orc", Rank(0))
    TurnSystem().process()
    assert stage.queued == [(orc, Attack(hero))]


def test_the_turn_passes_over_the_dead_and_round_to_the_start(stage):
    hero = stage.hero(Rank(1))
    orc = stage.monster("orc", Rank(0))
    stage.monster("troll", Rank(3), TurnSpent())
    TurnSystem().process()
    assert stage.queued == [(orc, Attack(hero))]


def test_play_stops_when_the_turn_reaches_the_hero(stage):
    stage.hero(Rank(2))
    stage.monster("orc", Rank(0), TurnSpent())
    TurnSystem().process()
    assert stage.queued == []


def test_the_battle_ends_with_the_last_monster(stage):
    hero = stage.hero(Rank(0), TurnSpent())
    TurnSystem().process()
    assert not has(hero, Rank)
    assert has(hero, Collect)
