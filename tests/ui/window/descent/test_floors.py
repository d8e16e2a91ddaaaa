"""What the window takes from the floor: its ambience, its lair and its boss."""

import pytest
from msgspec.structs import replace

import roguelike
from roguelike.grid.layout import Kind
from roguelike.modes.base.request import Request
from roguelike.ui.window.descent.kind import DescentKind
from roguelike.ui.window.descent.route import as_lair
from roguelike.ui.window.world.stage import chamber_look


def test_a_floors_ambience_is_heard_in_the_game_and_in_its_menu(sit):
    sitting = sit().open(Request.of("descent", name="Ada", hero="knight", seed=4242))
    wanted = {"the dungeon": "torches", "the caves": "drips"}[sitting.session.view().floor.name]
    game = sitting.top
    assert game.ambience == wanted
    sitting.press("ESCAPE")
    assert sitting.top is not game
    assert sitting.top.ambience == wanted


@pytest.mark.parametrize(("next_multiplier", "is_lair"), [(2, False), (0, True)])
def test_only_the_last_floor_ends_in_a_lair(next_multiplier, is_lair):
    view = roguelike.new_game("descent", seed=1).view()
    floor = replace(view.floor, end=view.position, next_multiplier=next_multiplier)
    there = as_lair(replace(view, floor=floor))
    assert (chamber_look(there, floor.end).kind is Kind.BOSS) == is_lair


@pytest.mark.parametrize(("ending", "body"), [("slain", "colossus"), ("escaped", "")])
def test_the_ending_shows_the_floors_own_boss_slain(ending, body):
    view = roguelike.new_game("descent", seed=1).view()
    floor = replace(view.floor, guardian=replace(view.floor.guardian, picture="colossus"))
    assert DescentKind().slain_boss(replace(view, floor=floor), ending) == body
