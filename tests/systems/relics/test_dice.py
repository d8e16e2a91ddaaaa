"""Effects on the hero's dice and on what they do."""

import pytest

from roguelike.components.dice_battle import (
    PLAIN,
    Die,
    DieRerolled,
    EndRound,
    KeptDie,
    OwnDice,
    OwnDie,
    RoundBegins,
    Side,
)
from roguelike.components.relics import (
    Fortune,
    Grow,
    KeepDie,
    KeepHigher,
    NewDie,
    NewRerolls,
    RaiseDie,
    StrikeBonus,
)
from roguelike.ecs.world import get, has
from roguelike.systems.relics.dice import (
    ExtraDiceSystem,
    GrowSystem,
    KeepDieSystem,
    KeepHigherSystem,
    StrikeBonusSystem,
)
from tests.dice_stage import faces, fired_relic, hand, hero, relic


@pytest.mark.parametrize(
    ("effect", "bonus", "factor", "told"),
    [
        (StrikeBonus(bonus=2), 3, 5, "adds 2 to"),
        (StrikeBonus(factor=2), 1, 10, "doubles"),
        (StrikeBonus(bonus=2, factor=3), 3, 15, "adds 2 to and triples"),
    ],
)
def test_the_rounds_bonuses_add_up_and_its_factors_multiply(stage, effect, bonus, factor, told):
    hero(bonus=1, factor=5)
    fired_relic(effect)
    StrikeBonusSystem().process()
    assert (hand().bonus, hand().factor) == (bonus, factor)
    assert stage.told == [f"Your charm {told} your strikes in this round."]


def test_the_factor_is_at_most_30(stage):
    hero(factor=27)
    fired_relic(StrikeBonus(factor=3))
    StrikeBonusSystem().process()
    assert hand().factor == 30


@pytest.mark.parametrize(("carried", "bonus"), [(59, 0), (60, 1), (120, 2), (900, 2)])
def test_fortune_adds_to_strikes_by_the_treasure_carried(stage, carried, bonus):
    hero(treasure=carried)
    fired_relic(Fortune(per=60, most=2))
    StrikeBonusSystem().process()
    assert (hand().bonus, bool(stage.told)) == (bonus, bool(bonus))


def test_an_effect_may_give_a_plain_die_or_rerolls(stage):
    hero(dice=[6], rerolls=1)
    fired_relic(NewDie(face=3), NewRerolls(count=2))
    ExtraDiceSystem().process()
    assert (hand().dice, hand().rerolls) == ((Die(6), Die(3)), 3)
    assert stage.told == ["Your charm gives you a 3.", "Your charm gives you 2 rerolls."]


@pytest.mark.parametrize(("highest", "raised"), [(4, 7), (8, 9), (9, 9)])
def test_an_effect_may_raise_the_highest_ready_die_up_to_9(stage, highest, raised):
    hero(dice=[2, highest, Die(5, state="strike")])
    fired_relic(RaiseDie(more=3))
    ExtraDiceSystem().process()
    assert faces() == [2, raised, 5]
    assert stage.told == [f"Your charm raises your {highest} to {raised}."] * (raised > highest)


def own_die(colour, *hungry):
    return OwnDie(colour, (*PLAIN[: 6 - len(hungry)], *(Side(face, "hunger") for face in hungry)))


@pytest.mark.parametrize(
    ("before", "shown", "after"),
    [((5, 8), 5, (7, 8)), ((5, 8), 8, (5, 9)), ((5, 8), 3, (7, 8)), ((5, 9), 9, (5, 9))],
    ids=["the side shown", "up to 9", "though the face was lowered", "not beyond 9"],
)
def test_growth_raises_the_marked_side_of_that_die_for_good(stage, before, shown, after):
    ada = hero(OwnDice((own_die("blue", 3), own_die("red", *before))))
    fired_relic(Grow(more=2), die=Die(shown, colour="red", mark="hunger"))
    GrowSystem().process()
    assert get(ada, OwnDice).dice == (own_die("blue", 3), own_die("red", *after))
    assert len(stage.told) == (after != before)


@pytest.mark.parametrize("die", [None, Die(3)])
def test_growth_needs_one_of_the_heros_own_dice(stage, die):
    ada = hero(OwnDice((own_die("red", 6),)))
    fired_relic(Grow(more=2), die=die)
    GrowSystem().process()
    assert (get(ada, OwnDice).dice, stage.told) == ((own_die("red", 6),), [])


@pytest.mark.parametrize(("new", "kept"), [(3, Die(4, mark="twin")), (4, Die(4)), (5, Die(5))])
def test_a_relic_may_turn_back_a_reroll_that_came_up_lower(stage, new, kept):
    hero(DieRerolled(1, before=Die(4, mark="twin")), dice=[1, new])
    relic(KeepHigher())
    KeepHigherSystem().process()
    assert hand().dice == (Die(1), kept)
    assert stage.told == ["Your charm turns it back to 4."] * (new < 4)


def test_a_relic_may_set_aside_the_highest_unplaced_die_as_the_round_ends(stage):
    ada = hero(EndRound(), dice=[2, 4, Die(6, state="strike")])
    relic(KeepDie())
    KeepDieSystem().process()
    assert get(ada, KeptDie) == KeptDie(4)


@pytest.mark.parametrize(
    ("round", "rolled", "added"),
    [(2, [1], [4]), (1, [1], []), (2, [1] * 16, [])],
    ids=["in the next round", "not in another battle", "not in a full hand"],
)
def test_the_die_that_was_set_aside_joins_the_next_hand(stage, round, rolled, added):
    ada = hero(RoundBegins(), KeptDie(4), dice=rolled, round=round)
    relic(KeepDie())
    KeepDieSystem().process()
    assert (faces(), has(ada, KeptDie)) == (rolled + added, False)
    assert stage.told == ["Your charm has kept a 4."] * len(added)
