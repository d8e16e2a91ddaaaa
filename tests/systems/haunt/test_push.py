from roguelike.game import refusal_of
from roguelike.view import Attempt
from tests.mansion_stage import tale


def test_pushing_on_adds_a_second_roll_for_one_sanity_once_a_turn():
    scene = tale([0, 0])
    assert "push" not in scene.ids
    scene.act("roll", 1)
    (die,) = scene.act("push", 3)[0].dice
    assert (die.stat, die.low, die.high) == ("speed", 0, 4)
    assert (scene.view.table.steps, scene.view.stats["sanity"]) == (4, 3)
    assert refusal_of(scene.game, Attempt("push")) == "You have already pushed on this turn."
    scene.act("end turn")
    scene.sit_out()
    scene.act("roll", 1)
    assert "push" in scene.ids


def test_a_turn_without_steps_waits_for_a_push_and_no_longer():
    scene = tale([0, 0])
    scene.act("roll", 0)
    assert scene.ids == ["end turn", "push"]
    assert refusal_of(scene.game, Attempt("go", "east")) == "You have no steps left."
    scene.act("push", 0)
    assert scene.view.player == "Basil"


def test_nobody_can_push_on_with_their_last_sanity_or_when_insane():
    scene = tale([0, 9], insane=1)
    scene.set_stats(0, sanity=1)
    for _ in range(2):
        scene.act("roll", 2)
        assert "push" not in scene.ids and refusal_of(scene.game, Attempt("push"))
        scene.act("end turn")
