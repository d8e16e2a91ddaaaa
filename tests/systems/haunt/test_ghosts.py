import pytest

from roguelike.grid.directions import EAST, WEST
from tests.mansion_stage import FATAL, HARMLESS, kinds, tale
from tests.stage import sketch


def with_a_ghost(**more):
    """Agatha has died in room 5, and it is her turn again. Cleo is insane."""
    more["events"] = {5: FATAL} | more.get("events", {})
    scene = tale([4, 12, 6], insane=2, **more)
    assert "ghost" in kinds(scene.walk("east"))
    scene.sit_out(2)
    return scene


def test_a_ghost_has_a_turn_each_round_with_no_roll_and_no_move_of_the_hunter_after_it():
    scene = with_a_ghost()
    assert (scene.view.player, scene.view.table.steps) == ("Agatha", 4)
    assert (scene.seats[0].alive, scene.seats[0].ghost) == (False, True)
    assert [turn.seat for turn in scene.view.table.coming] == [1, 2, 0]


def test_a_ghost_drifts_through_walls_but_only_into_explored_rooms():
    house = sketch("@" + "." * 19, "." * 20, mode="mansion")
    house.doors[0, 5] -= EAST.bit
    house.doors[0, 6] -= WEST.bit
    scene = with_a_ghost(map=house)
    assert [id for id in scene.ids if id.startswith("go")] == ["go east", "go west"]
    assert "slam east" not in scene.ids
    scene.act("go east")
    assert scene.view.position == (6, 0)


def test_a_ghost_meets_no_hunter_event_or_hatch():
    scene = with_a_ghost(events={6: HARMLESS}, hatches=[6])
    assert kinds(scene.act("go east")) == ["enter"]


@pytest.mark.parametrize(("hatches", "marked"), [([7], [7]), ([8], [])])
def test_scouting_uncovers_a_room_and_any_hatch_in_it_and_ends_the_turn(hatches, marked):
    scene = with_a_ghost(hatches=hatches)
    scene.act("go east")
    scene.act("scout east")
    assert (scene.view.map.sight((7, 0)), scene.view.player) == (2, "Basil")
    assert scene.marked("hatch") == marked
    assert ((7, 0) in scene.view.table.searched) == (not marked)


def test_slamming_bars_a_door_until_the_ghosts_next_turn():
    scene = with_a_ghost()
    scene.act("slam east")
    for _ in range(2):
        assert scene.view.table.bars == (((5, 0), (6, 0)),)
        scene.sit_out()
    assert (scene.view.player, scene.view.table.bars) == ("Agatha", ())


def test_a_ghost_shares_the_win_and_the_summary_tells_where_it_died():
    scene = with_a_ghost(hatches=[13])
    scene.act("go west")
    scene.act("end turn")
    scene.walk("east")
    outcome, names = scene.game.outcome, scene.view.map.names
    assert outcome.winners == ["Agatha", "Basil"]
    assert outcome.summary[0] == "Basil escaped the house."
    assert any(line.startswith("Agatha did") and names[5, 0] in line for line in outcome.summary)


def test_whoever_dies_before_the_haunt_plays_on_but_the_eighth_events_victim_rises_insane():
    scene = tale([0, 2, 9], so_far=6, events={1: FATAL, 3: FATAL}, haunt="hatches")
    scene.walk("east")
    scene.walk("east")
    assert [(seat.ghost, seat.insane) for seat in scene.seats] == [
        (True, False),
        (False, True),
        (False, False),
    ]
