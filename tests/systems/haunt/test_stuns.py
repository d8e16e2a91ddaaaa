"""What protects the sane: a stun takes the hunter's next move, and nobody is attacked twice."""

import pytest

from roguelike.components.haunt import (
    Clashed,
    Dead,
    EndTurn,
    HauntBegan,
    Insane,
    Safe,
    Stunned,
    StunProof,
    TurnBegins,
)
from roguelike.ecs.world import entities_with, has
from roguelike.systems.haunt.stuns import (
    LostMoveSystem,
    RespiteSystem,
    StunSystem,
    fight_odds_with_stun,
)
from tests.mansion_stage import guest

WON, LOST = Clashed(attacked=True, won=True), Clashed(attacked=True, won=False)


@pytest.mark.parametrize(("clash", "told"), [(WON, ["Basil stuns Agatha for a move."]), (LOST, [])])
def test_only_a_sane_player_who_rolls_higher_stuns_the_hunter(stage, clash, told):
    hunter, _ = guest(Insane()), guest(clash)
    StunSystem().process()
    assert (has(hunter, Stunned), stage.told) == (clash.won, told)


@pytest.mark.parametrize("state", [Stunned(), StunProof()])
def test_a_hunter_who_is_stunned_or_has_just_been_cannot_be_stunned_again(stage, state):
    hunter, prey = guest(Insane(), state), guest(WON)
    StunSystem().process()
    assert stage.messages == []
    assert "stun" not in fight_odds_with_stun(hunter, prey)


def test_a_fights_odds_include_the_chance_of_a_stun(stage):
    hunter, prey = guest(Insane(), strength=1), guest(strength=4, stamina=2)
    # Of the 10 pairs of rolls, the hunter wins 1, by a lead of 1, and 2 are ties.
    assert fight_odds_with_stun(hunter, prey) == "Basil: 10% to be hurt, 0% to die, 70% to stun"


def test_a_stun_takes_one_move_and_the_hunter_is_sure_of_the_next(stage):
    hunter = guest(Insane(), Stunned(), TurnBegins())
    LostMoveSystem().process()
    assert (has(hunter, Stunned), has(hunter, StunProof)) == (False, True)
    assert stage.queued == [(hunter, EndTurn())]
    LostMoveSystem().process()
    assert (has(hunter, StunProof), len(stage.queued)) == (False, 1)


def test_every_sane_player_is_safe_as_the_haunt_begins(stage):
    _, basil, _, dmitri = guest(Insane(), HauntBegan()), guest(), guest(Dead("")), guest()
    RespiteSystem().process()
    assert entities_with(Safe) == [basil, dmitri]


def test_a_player_who_was_attacked_is_safe_but_not_one_who_walked_into_the_fight(stage):
    attacked, *_ = guest(LOST), guest(Clashed(attacked=False, won=False)), guest()
    RespiteSystem().process()
    assert entities_with(Safe) == [attacked]


def test_a_player_is_safe_only_until_their_own_turn(stage):
    _, waiting = guest(Safe(), TurnBegins()), guest(Safe())
    RespiteSystem().process()
    assert entities_with(Safe) == [waiting]
