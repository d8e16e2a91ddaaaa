import pytest

from roguelike.components.exploration import Arrived, AtExit, Leave, Stay
from roguelike.components.game import Ending
from roguelike.ecs.world import GAME, has, the
from roguelike.grid.directions import EAST
from roguelike.systems.exploration.exit import ExitSystem


@pytest.mark.parametrize("first", [True, False])
def test_the_exit_asks_on_every_visit(stage, first):
    stage.map(".X")
    hero = stage.hero(Arrived(EAST, first), at=(1, 0))
    ExitSystem().process()
    assert has(hero, AtExit)


def test_staying_goes_on_with_the_adventure(stage):
    hero = stage.hero(AtExit(), Stay())
    ExitSystem().process()
    assert not has(hero, AtExit)
    assert not has(GAME, Ending)


def test_leaving_wins(stage):
    stage.hero(AtExit(), Leave())
    ExitSystem().process()
    assert the(Ending).winners == ("Ada",)
    assert [(message.kind, message.who) for message in stage.messages] == [("escape", "Ada")]
