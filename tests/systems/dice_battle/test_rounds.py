"""A battle gives the hero a hand, counts rounds and kills, and ends with the last monster."""

import pytest

from roguelike.components.battle import BattleBegan, Fallen, TurnOrder
from roguelike.components.dice_battle import Die, Hand, Hazard, LethalStrike, RoundBegins
from roguelike.components.exploration import Arrived
from roguelike.components.items import Collect
from roguelike.components.relics import RelicTrigger
from roguelike.ecs.world import has
from roguelike.systems.dice_battle.rounds import BattleRoundSystem, KillSystem, VictorySystem
from tests.dice_stage import explorer, hand, hero, monster, signalled


def moments():
    return [trigger.moment for trigger in signalled(RelicTrigger)]


def test_a_battle_begins_with_a_hand_and_a_first_round(stage):
    ada = explorer(BattleBegan())
    BattleRoundSystem().process()
    assert (hand().round, has(ada, RoundBegins), moments()) == (1, True, ["battle", "round"])


def test_a_new_round_forgets_bonuses_and_what_has_fired_but_not_what_the_power_holds(stage):
    hero(RoundBegins(), round=1, bonus=3, factor=2, fired=("shield",), fed=(4,))
    BattleRoundSystem().process()
    assert (hand(), moments()) == (Hand(round=2, fed=(4,)), ["round"])


def test_a_hero_who_has_fled_to_another_room_has_no_hand(stage):
    ada = hero(Arrived(None, first=False))
    BattleRoundSystem().process()
    assert not has(ada, Hand)


def test_the_battle_goes_on_while_a_monster_is_left(stage):
    ada = hero(TurnOrder(0))
    monster("orc")
    VictorySystem().process()
    assert (has(ada, Hand), stage.queued) == (True, [])


def test_with_no_monster_left_the_battle_is_won_and_the_hero_collects(stage):
    ada = hero(TurnOrder(0), round=3)
    VictorySystem().process()
    assert (has(ada, Hand), has(ada, TurnOrder)) == (False, False)
    assert stage.queued == [(ada, RelicTrigger("victory")), (ada, Collect())]
    assert stage.told == ["The battle is won, in 3 rounds."]


def test_each_monster_that_falls_is_a_kill_in_the_next_pass(stage):
    ada = hero()
    monster("orc", Fallen())
    monster("rat", Fallen())
    monster("bat")
    KillSystem().process()
    assert stage.queued == [(ada, RelicTrigger("kill"))] * 2


@pytest.mark.parametrize(("spare", "moment"), [(0, "exact kill"), (2, "overkill")])
def test_a_strike_that_kills_is_exact_or_has_damage_to_spare(stage, spare, moment):
    hero()
    monster("orc", LethalStrike(Die(5), spare), Fallen())
    KillSystem().process()
    assert [trigger for _, trigger in stage.queued] == [
        RelicTrigger("kill"),
        RelicTrigger("killing strike", 5, die=Die(5)),
        RelicTrigger(moment, spare),
    ]


def test_a_lethal_strike_is_no_kill_if_the_monster_gets_up_again(stage):
    hero()
    monster("skeleton", LethalStrike(Die(3), 0))
    KillSystem().process()
    assert stage.queued == []


def test_the_heros_own_fall_is_no_kill(stage):
    hero(Fallen())
    KillSystem().process()
    assert stage.queued == []


def test_wrecking_a_hazard_is_no_kill_but_a_monster_that_falls_with_it_is(stage):
    ada = hero()
    monster("trap", Hazard(), LethalStrike(Die(5), 0), Fallen())
    monster("orc", Fallen())
    KillSystem().process()
    assert stage.queued == [(ada, RelicTrigger("kill"))]
