"""The turn passes down the order. Monsters attack, and the hero gets to choose."""

from roguelike.components.battle import Attack, BattleBegan, Fallen, TurnOrder, TurnSpent, Wound
from roguelike.components.items import Collect
from roguelike.ecs.systems import signal_next
from roguelike.ecs.world import has
from roguelike.systems.battle import TURN_BY_TURN
from roguelike.systems.battle.turn_order import TurnOrderSystem


def test_the_first_in_the_order_opens_the_battle(stage):
    hero = stage.hero(TurnOrder(1), BattleBegan())
    orc = stage.monster("orc", TurnOrder(0))
    TurnOrderSystem().process()
    assert stage.queued == [(hero, Attack(orc))]


def test_the_turn_passes_over_the_dead_and_round_to_the_start(stage):
    hero = stage.hero(TurnOrder(1))
    orc = stage.monster("orc", TurnOrder(0))
    stage.monster("troll", TurnOrder(3), TurnSpent())
    TurnOrderSystem().process()
    assert stage.queued == [(hero, Attack(orc))]


def test_play_stops_when_the_turn_reaches_the_hero(stage):
    stage.hero(TurnOrder(2))
    stage.monster("orc", TurnOrder(0), TurnSpent())
    TurnOrderSystem().process()
    assert stage.queued == []


def test_the_battle_ends_with_the_last_monster(stage):
    hero = stage.hero(TurnOrder(0), TurnSpent())
    stage.monster("orc", TurnOrder(1), Fallen())
    TurnOrderSystem().process()
    assert not has(hero, TurnOrder)
    assert has(hero, Collect)


def test_a_fighter_who_dies_on_its_own_turn_leaves_the_order_intact(stage):
    hero = stage.hero(TurnOrder(3))
    stage.monster("spider", TurnOrder(0))
    orc = stage.monster("orc", TurnOrder(1), health=(1, 3))
    stage.monster("troll", TurnOrder(2))
    signal_next(hero, Attack(orc))
    signal_next(orc, Wound(1))
    stage.roll(*[(1,), (6,)] * 2)
    told = [(message.kind, message.who) for message in stage.run(TURN_BY_TURN)]
    assert told == [("attack", "orc"), ("wound", "orc"), ("death", "orc"), ("attack", "troll")]


def test_whoever_has_just_fallen_gets_no_turn(stage):
    hero = stage.hero(TurnOrder(0), TurnSpent())
    stage.monster("orc", TurnOrder(1), Fallen())
    troll = stage.monster("troll", TurnOrder(2))
    TurnOrderSystem().process()
    assert stage.queued == [(hero, Attack(troll))]


def test_a_death_between_turns_costs_nobody_their_turn(stage):
    stage.hero(TurnOrder(2))
    stage.monster("troll", TurnOrder(0))
    stage.monster("orc", TurnOrder(1), Fallen())
    TurnOrderSystem().process()
    assert stage.queued == []


def test_a_turn_spent_outside_a_battle_starts_nothing(stage):
    hero = stage.hero(TurnSpent())
    TurnOrderSystem().process()
    assert (stage.queued, has(hero, Collect)) == ([], False)
