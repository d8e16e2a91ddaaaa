import pytest

from roguelike.components.haunt import TOOLS
from roguelike.game import refusal_of
from roguelike.view import Attempt
from tests.mansion_stage import tale


def holding(use, hunter=4, **more):
    """Agatha is in room 5 with that tool and 1 step. Basil is insane."""
    scene = tale([5, hunter], insane=1, **more)
    scene.explore(*range(10))
    scene.give(0, use)
    assert f"use {use}" not in scene.ids
    scene.act("roll", 1)
    return scene


def test_a_tool_is_gone_after_one_use():
    scene = holding("haste")
    scene.act("use haste")
    assert (scene.view.table.steps, scene.view.items) == (5, [])


@pytest.mark.parametrize(("before", "after"), [(1, 4), (3, 4)])
def test_a_tonic_gives_back_no_more_stamina_than_was_lost(before, after):
    scene = holding("heal")
    assert scene.view.inventory[0].note == "unhurt"
    scene.set_stats(0, stamina=before)
    scene.act("use heal")
    assert scene.view.stats["stamina"] == after


@pytest.mark.parametrize(("hunter", "lured_to"), [(4, 0), (2, 0), (6, 9)])
def test_a_false_trail_leads_the_hunter_up_to_four_explored_rooms_away(hunter, lured_to):
    scene = holding("lure", hunter)
    scene.act("use lure")
    assert scene.seats[1].position == (lured_to, 0)


def test_a_false_trail_is_not_offered_where_it_would_lead_nowhere():
    assert "use lure" not in holding("lure", hunter=0).ids


@pytest.mark.parametrize(("hunter", "works"), [(5, True), (3, True), (2, False)])
def test_a_dazzle_stuns_from_up_to_two_steps_away(hunter, works):
    scene = holding("dazzle", hunter)
    if works:
        scene.act("use dazzle")
    else:
        assert (
            refusal_of(scene.game, Attempt("use", "dazzle"))
            == "The dazzle cannot be used: too far."
        )
    assert scene.seats[1].stunned == works


def test_feeling_the_way_shows_the_nearest_hatch_and_the_rooms_up_to_it():
    scene = holding("feel", hatches=[13, 17])
    scene.act("use feel")
    assert (scene.marked("hatch"), scene.view.table.steps) == ([13], 3)
    assert [scene.view.map.sight((x, 0)) for x in range(12, 16)] == [2, 2, 1, 0]


def test_the_turn_waits_after_the_last_step_for_a_door_to_be_barred():
    scene = holding("bar")
    scene.set_stats(0, sanity=1)
    assert "use bar" not in scene.ids
    scene.act("go east")
    assert scene.ids == ["end turn", "use bar"]
    scene.act("use bar")
    assert (scene.view.player, scene.view.table.bars) == ("Basil", (((6, 0), (5, 0)),))


@pytest.mark.parametrize("insane", [None, 0])
def test_before_the_haunt_or_when_insane_only_haste_is_of_use_to_the_unhurt(insane):
    scene = tale([5, 6 if insane is None else 9], insane=insane)
    scene.give(0, *TOOLS)
    scene.walk("east")
    assert [id for id in scene.ids if id.startswith("use")] == ["use haste"]
