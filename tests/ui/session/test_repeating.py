import pytest

import roguelike
from roguelike.ui.session.repeating import FightOn


def fought_on(game):
    """The views that one press of the key passes through, the first and the last included."""
    views, order = [game.view()], FightOn(game.view(), game.actions())
    while attack := order.next_attack(game.view(), game.actions()):
        game.act(attack)
        views.append(game.view())
    return views


@pytest.mark.parametrize("seed", range(12))
def test_it_attacks_until_the_hero_is_hurt_or_a_monster_dies(tmp_path, seed):
    (tmp_path / "a.map").write_text("@-1-!-B\n\n1 = monster: skeleton x2")
    game = roguelike.new_game("keep", hero="paladin", map=tmp_path / "a.map", seed=seed)
    game.act("go east")
    *same, last = [(view.figure.health, view.monsters) for view in fought_on(game)]
    assert same == same[:1] * len(same) != []
    assert last != same[0]


def test_outside_a_fight_it_does_nothing():
    assert len(fought_on(roguelike.new_game("run", seed=1))) == 1
