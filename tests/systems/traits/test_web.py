"""A monster with `Web` catches the hero's highest die, until a reroll or its own death."""

import pytest

from roguelike.components.battle import Fallen
from roguelike.components.dice_battle import Die, RoundBegins
from roguelike.components.traits import Web
from roguelike.systems.traits.web import UnwebSystem, WebSystem
from roguelike.view import Attempt
from tests.dice_stage import hero, monster, refusal, states


def webbed(face, colour=""):
    return Die(face, state="webbed", colour=colour)


def test_each_such_monster_catches_the_highest_die_that_is_still_free(stage):
    hero(RoundBegins(), dice=[3, 6, 2, 5])
    monster("spider", Web())
    monster("spider 2", Web())
    WebSystem().process()
    assert states() == ["ready", "webbed", "ready", "webbed"]
    assert stage.told == ["The spider webs your 6.", "Spider 2 webs your 5."]
    assert [message.die for message in stage.messages] == [1, 3]


def test_its_death_frees_the_highest_webbed_die(stage):
    hero(dice=[webbed(5), webbed(6), 7])
    monster("spider", Web(), Fallen())
    monster("spider 2", Web())
    monster("orc", Fallen())
    UnwebSystem().process()
    assert states() == ["webbed", "ready", "ready"]
    assert (stage.told, stage.messages[0].die) == (["Your 6 comes free of the web."], 1)


def test_its_death_frees_nothing_if_the_die_was_rerolled(stage):
    hero(dice=[4])
    monster("spider", Web(), Fallen())
    UnwebSystem().process()
    assert stage.told == []


@pytest.mark.parametrize("typed", ["strike orc with 6", "parry 1 with 6", "power with red 6"])
def test_a_webbed_die_cannot_be_placed(stage, typed):
    hero(dice=[webbed(6, "red"), 5])
    assert refusal(WebSystem(), typed) == "Your 6 is webbed. Reroll it, or kill what webbed it."


def test_the_web_is_not_blamed_for_a_reroll_or_where_a_free_die_may_be_meant(stage):
    ada = hero(dice=[webbed(6), webbed(5), 5])
    assert refusal(WebSystem(), "reroll 6") == refusal(WebSystem(), "power with 5") == ""
    pointed = Attempt("power", face=5, die=1)
    assert WebSystem().refusal(ada, pointed).startswith("That 5 is webbed.")
