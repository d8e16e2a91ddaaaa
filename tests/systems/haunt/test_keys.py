from tests.mansion_stage import haunted, kinds


def keys(*others):
    """With the sane in room 0, the hatch lies in room 3 and the keys in 6 and 9."""
    return haunted("keys", *others, count=2, apart=3)


def step_into(scene, x):
    scene.put(scene.view.figure.slot, x - 1)
    messages = scene.walk("east")
    if not scene.game.outcome:
        scene.act("end turn")
        scene.sit_out()
    return kinds(messages)


def test_the_hatch_and_its_keys_lie_apart_in_plain_sight():
    scene = keys(0)
    assert (scene.marked("locked hatch"), scene.marked("key")) == ([3], [6, 9])


def test_the_hatch_opens_only_when_both_keys_have_been_brought_by_anyone():
    scene = keys(0, 0)
    assert step_into(scene, 6) == ["enter", "key"]
    assert step_into(scene, 3) == ["enter"]
    assert step_into(scene, 3) == ["enter", "key"]
    assert (scene.view.table.progress[0].value, scene.seats[1].inventory) == (1, [])
    step_into(scene, 9)
    scene.sit_out(2)
    assert step_into(scene, 3) == ["enter", "key", "escape"]
    assert (scene.game.outcome.ending, scene.game.outcome.winners) == (
        "unlocked",
        ["Basil", "Cleo"],
    )


def test_the_dead_drop_their_keys_which_neither_hunter_nor_ghost_picks_up():
    scene = keys(0, 0)
    step_into(scene, 6)
    assert [item.name for item in scene.seats[1].inventory] == ["key"]
    scene.put(1, 19)
    scene.sit_out()
    scene.walk("west", 4, 0)
    assert (scene.marked("key"), scene.seats[1].inventory) == ([9, 19], [])
    scene.act("go east")
    scene.act("go west")
    assert scene.marked("key") == [9, 19]
