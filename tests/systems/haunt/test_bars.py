from roguelike.systems.haunt.bars import TO_FORCE
from tests.mansion_stage import kinds, tale


def barred():
    """Agatha has barred the door between rooms 5 and 6. Basil, insane and in 5, has 3 steps."""
    scene = tale([5, 5, 7], insane=1)
    scene.set_stats(1, strength=TO_FORCE + 1)
    scene.give(0, "bar")
    scene.walk("east")
    scene.act("use bar")
    scene.act("end turn")
    scene.act("roll", 3)
    return scene


def test_forcing_a_door_shows_its_exact_chance():
    scene = barred()
    assert scene.action("go east").chance == 2 / (TO_FORCE + 2)
    assert scene.action("go west").chance is None
    assert [door.barred for door in scene.view.room.doors] == [True, False]


def test_a_door_that_holds_ends_the_move_and_stays_barred():
    scene = barred()
    assert kinds(scene.act("go east", TO_FORCE - 1)) == ["force", "turn"]
    assert (scene.seats[1].position, len(scene.view.table.bars)) == ((5, 0), 1)


def test_a_forced_door_lets_the_hunter_through_and_breaks_every_bar():
    scene = barred()
    scene.act("end turn")
    scene.give(2, "bar")
    scene.walk("east")
    scene.act("use bar")
    scene.act("end turn")
    assert len(scene.view.table.bars) == 2
    assert kinds(scene.walk("east", TO_FORCE, 0, 0))[:3] == ["force", "enter", "fight"]
    assert scene.view.table.bars == ()


def test_a_bar_does_not_hinder_the_sane():
    scene = tale([5, 0], insane=1)
    scene.give(0, "bar")
    scene.walk("east")
    scene.act("use bar")
    assert scene.action("go west").chance is None
    assert kinds(scene.act("go west")) == ["enter"]
