from roguelike.game import refusal_of
from roguelike.view import Attempt
from tests.mansion_stage import haunted, kinds


def collapse(*others):
    """With the nearest sane player in room 0, the way out is in room 10."""
    return haunted("collapse", *others, distance=10, rubble=6, rounds=5, damage=3)


def standing(scene):
    return [x for x in range(21) if x not in scene.marked("fallen")]


def test_every_room_is_cracked_for_a_round_before_it_falls_the_farthest_first():
    scene = collapse(0)
    assert (scene.marked("way out"), "crack" in kinds(scene.opening)) == ([10], True)
    edges = []
    for _ in range(4):
        scene.put(1, 10)
        doomed = scene.marked("cracking") + scene.marked("fallen")
        scene.sit_out()
        assert not set(scene.marked("cracking")) & set(scene.marked("fallen"))
        assert "fall" in kinds(scene.sit_out())
        assert set(doomed) <= set(scene.marked("fallen"))
        edges.append((standing(scene)[0], standing(scene)[-1]))
    assert edges == [(2, 18), (4, 16), (6, 14), (8, 12)]
    assert scene.marked("cracking") == [8, 9, 10, 11, 12]
    scene.sit_out(2)
    assert (scene.game.outcome.ending, scene.game.outcome.winners) == ("collapse", ["Agatha"])


def test_a_falling_room_throws_everyone_clear_and_hurts_only_the_sane():
    scene = collapse(0)
    scene.sit_out(2)
    assert [(seat.position[0], seat.figure.health) for seat in scene.seats] == [(18, 4), (2, 1)]
    scene.sit_out(2)
    assert scene.game.outcome.ending == "haunt"
    assert "Basil went down with the floor" in scene.game.outcome.summary[2]


def test_nobody_enters_a_fallen_room():
    scene = collapse(0)
    scene.sit_out(2)
    scene.act("roll", 2)
    assert "go west" not in scene.ids
    assert refusal_of(scene.game, Attempt("go", "west")) == scene.view.room.doors[1].why_shut != ""


def test_rolls_on_strength_clear_the_rubble_and_the_last_lets_everyone_out():
    scene = collapse(0, 0)
    scene.put(1, 10)
    scene.put(2, 10)
    assert scene.action("dig").chance is None
    assert kinds(scene.act("dig", 3)) == ["dig", "turn"]
    scene.sit_out()
    assert (scene.view.table.progress[0].value, scene.action("dig").chance) == (3, 2 / 5)
    scene.act("dig", 3)
    assert (scene.game.outcome.ending, scene.game.outcome.winners) == ("way out", ["Basil", "Cleo"])
