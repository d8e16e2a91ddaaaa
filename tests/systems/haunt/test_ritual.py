import pytest

from tests.mansion_stage import haunted, kinds


def ritual(*others, rounds=9):
    return haunted("ritual", *others, circles=3, apart=4, snuff=3, rounds=rounds)


def light(scene, x):
    """Has the others wait, and the hunter light the circle in that room."""
    scene.sit_out()
    scene.put(0, x)
    return scene.act("light")


def test_three_circles_lie_apart_in_plain_sight_with_the_ways_to_them_known():
    scene = ritual(2)
    places = sorted([20, *scene.marked("circle")])
    assert places == list(range(places[0], places[0] + 13, 4))
    assert all(scene.view.map.sight((x, 0)) == 2 for x in range(2, places[-1] + 1))
    assert scene.view.table.searched == frozenset()


def test_lighting_ends_the_move_and_the_third_circle_wins():
    scene = ritual(2)
    first, second, third = scene.marked("circle")
    assert kinds(light(scene, first)) == ["light", "turn"]
    light(scene, second)
    assert (scene.marked("lit circle"), scene.view.table.progress[0].value) == ([first, second], 2)
    light(scene, third)
    assert (scene.game.outcome.ending, scene.game.outcome.winners) == ("ritual", ["Agatha"])


@pytest.mark.parametrize(("rolled", "lit"), [(2, 1), (3, 0)])
def test_a_roll_on_sanity_snuffs_a_lit_circle_and_ends_the_turn(rolled, lit):
    scene = ritual(2)
    circle = scene.marked("circle")[0]
    scene.put(1, circle)
    assert scene.ids == ["roll"]
    light(scene, circle)
    assert scene.action("snuff").chance == 2 / 5
    assert kinds(scene.act("snuff", rolled)) == ["snuff", "turn"]
    assert len(scene.marked("lit circle")) == lit


def test_dawn_comes_when_everyone_has_had_that_many_turns():
    scene = ritual(2, 2, rounds=2)
    left = []
    while not scene.game.outcome:
        left.append(scene.view.table.progress[1].value)
        scene.sit_out()
    assert left == [2] * 4 + [1] * 4
    assert (scene.game.outcome.ending, scene.game.outcome.winners) == ("dawn", ["Basil", "Cleo"])
