"""At the exit, the hero chooses between leaving with the treasure and staying."""

import pytest

from roguelike.components.exploration import Arrived, AtExit, Leave, Stay
from roguelike.components.game import Ending
from roguelike.components.items import Treasure
from roguelike.ecs.world import GAME, has, the
from roguelike.grid.directions import EAST
from roguelike.systems.exploration.exit import ExitSystem, exit_offers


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


def test_no_other_room_asks(stage):
    hero = stage.hero(Arrived(EAST, True))
    ExitSystem().process()
    assert (has(hero, AtExit), stage.told) == (False, [])


def test_the_choice_is_to_leave_or_to_stay():
    offered = [(each.action.id, each.signal, bool(each.action.about)) for each in exit_offers()]
    assert offered == [("leave", Leave(), True), ("stay", Stay(), True)]


def test_the_hero_leaves_with_the_treasure_that_they_carry(stage):
    stage.hero(AtExit(), Leave())
    stage.carried("gem", Treasure(14), count=2)
    ExitSystem().process()
    assert the(Ending).kind == "escaped"
    assert stage.told == ["You leave the dungeon alive, with 28 treasure."]


@pytest.mark.parametrize(
    ("room", "state", "words", "reason"),
    [
        (".", (), "leave", "This room has no exit."),
        (".", (), "stay", "This room has no exit."),
        ("X", (AtExit(),), "go west", "First choose whether to leave or stay."),
        ("X", (AtExit(),), "flee", ""),
        ("X", (), "leave", "You chose to stay. Step out and back in to be asked again."),
        ("X", (), "go west", ""),
    ],
)
def test_the_choice_must_be_made_at_the_exit_and_only_once_a_visit(
    stage, room, state, words, reason
):
    stage.map(room)
    assert stage.refusal(ExitSystem(), stage.hero(*state, at=(0, 0)), words) == reason
