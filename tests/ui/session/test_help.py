import pytest

from roguelike import new_game
from roguelike.ui.session.help import explain_action, explain_stat, glossary, guidance
from roguelike.view import Action
from tests.storage.saves import play

MODES = ["run", "keep", "mansion"]


@pytest.mark.parametrize("mode", MODES)
def test_every_stat_item_monster_and_option_has_an_explanation(mode):
    game = new_game(mode, seed=2)
    for _ in range(60):
        view, actions = game.view(), game.actions()
        terms = glossary(view, actions, {})
        assert all(explain_stat(mode, stat) for stat in view.stats)
        assert all(terms[name] for name in (*view.items, *view.monsters, *(a.id for a in actions)))
        play(game, 1)


@pytest.mark.parametrize(
    ("chance", "shown"),
    [(0.883953, "88.40%"), (0.999999, "99.99%"), (1e-9, "0.01%"), (1, "100%"), (0, "0%")],
)
def test_only_certainty_is_explained_as_0_or_100(chance, shown):
    assert explain_action(Action("flee", "", "Flee", chance)) == f"The chance is {shown}."


@pytest.mark.parametrize(
    ("mode", "expected"),
    [
        ("run", {"run start", "run fight"}),
        ("keep", {"keep start", "keep fight", "keep search"}),
        ("mansion", {"mansion roll", "mansion walk"}),
    ],
)
def test_each_situation_gets_its_guidance_once(mode, expected):
    game, seen = new_game(mode, seed=2), []
    for _ in range(100):
        while found := guidance(game.view(), game.actions(), seen):
            assert found[0] not in seen
            seen.append(found[0])
        play(game, 1)
    assert expected <= set(seen)
