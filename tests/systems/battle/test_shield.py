"""A shield cancels the first attack of each battle, before any die is rolled."""

from roguelike.components.battle import Attack, BattleBegan, ShieldBlock, TurnSpent
from roguelike.ecs.systems import signal
from roguelike.ecs.world import each, get, has
from roguelike.systems.battle.shield import ShieldSystem


def test_only_the_first_attack_of_a_battle_is_blocked(stage):
    knight = stage.hero(ShieldBlock())
    blocked = []
    for name in ("orc", "troll"):
        attacker = stage.monster(name)
        signal(knight, Attack(attacker))
        ShieldSystem().process()
        blocked.append(not has(knight, Attack) and has(attacker, TurnSpent))
    assert blocked == [True, False]
    assert [message.dice for message in stage.messages] == [()]


def test_a_new_battle_raises_the_shield_again(stage):
    knight = stage.hero(ShieldBlock(raised=False), BattleBegan())
    ShieldSystem().process()
    assert get(knight, ShieldBlock).raised


def test_of_two_attacks_at_once_the_shield_stops_one(stage):
    knight, orc, troll = stage.hero(ShieldBlock()), stage.monster(), stage.monster("troll")
    signal(knight, Attack(orc))
    signal(knight, Attack(troll))
    ShieldSystem().process()
    assert each(Attack) == [(knight, Attack(troll))]


def test_the_hero_is_told_whose_attack_was_blocked(stage):
    stage.hero(ShieldBlock(), Attack(stage.monster()))
    ShieldSystem().process()
    assert stage.told == ["Your shield blocks the orc's attack, the first of this battle."]
