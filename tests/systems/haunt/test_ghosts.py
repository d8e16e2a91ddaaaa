"""The dead play on for the sane: they drift through walls, scout rooms and slam doors."""

import esper
import pytest

from roguelike.components.battle import Fallen
from roguelike.components.exploration import Move
from roguelike.components.game import ExploredMap
from roguelike.components.haunt import (
    Bar,
    Dead,
    EndTurn,
    Ghost,
    HatchRules,
    Haunt,
    Insane,
    Safe,
    Scout,
    SightedHatch,
    Slam,
    Steps,
    TurnBegins,
)
from roguelike.ecs.world import add_to_game, each, has, maybe, the
from roguelike.grid.directions import EAST, WEST
from roguelike.systems.haunt.ghosts import (
    DriftSystem,
    GhostSystem,
    ScoutSystem,
    SlamSystem,
    drift_offers,
    ghost_offers,
)
from tests.mansion_stage import (
    corridor,
    guest,
    hatch,
    ids,
    kinds,
    leave_standing,
    places_of,
)


def ghost(*more):
    return guest(Dead(""), Ghost(), *more, at=(1, 0))


def hide_hatches(searched=()):
    add_to_game(Haunt(1, searched=list(searched)), HatchRules((1,) * 5))


def test_whoever_has_died_and_stayed_dead_becomes_a_ghost(stage):
    dead, risen = guest(Fallen(), Dead(""), Safe()), guest(Fallen(), Insane())
    GhostSystem().process()
    assert (has(dead, Ghost), has(dead, Safe), has(risen, Ghost)) == (True, False, False)
    assert kinds(stage.messages) == ["ghost"]


def test_a_ghost_begins_its_turn_with_four_steps_and_no_roll(stage):
    dead, living, waiting = ghost(TurnBegins()), guest(TurnBegins()), ghost()
    DriftSystem().process()
    assert (maybe(dead, Steps), maybe(living, Steps)) == (Steps(4), None)
    assert not has(waiting, Steps)


def test_a_ghost_drifts_through_walls(stage):
    corridor(stage, 3).layout.doors[0, 1] -= EAST.bit
    east, west = drift_offers(ghost())
    assert (east.action.id, east.action.way, east.signal) == ("go east", "east", Move(EAST))
    assert (east.action.label, west.action.label) == ("Drift east (wall)", "Drift west")


def test_a_ghost_drifts_only_into_explored_rooms_that_still_stand(stage):
    corridor(stage, 3, explored=[0, 1])
    drifter = ghost()
    leave_standing(0, 1, 2)
    assert ids(drift_offers(drifter)) == ["go west"]
    leave_standing(1, 2)
    assert drift_offers(drifter) == []


def test_scouting_uncovers_a_room_and_ends_the_turn(stage):
    corridor(stage, 3, explored=[1])
    scout = ghost(Scout((2, 0)))
    ScoutSystem().process()
    assert (2, 0) in the(ExploredMap).rooms
    assert has(scout, EndTurn)
    assert ["no hatch" in message.text for message in stage.messages] == [False]


@pytest.mark.parametrize(("x", "sighted", "searched"), [(2, [2], []), (0, [], [(2, 0)])])
def test_scouting_shows_a_hatch_or_else_rules_the_room_out(stage, x, sighted, searched):
    corridor(stage, 3)
    hide_hatches()
    ghost(Scout((2, 0))), hatch((x, 0))
    ScoutSystem().process()
    assert (places_of(SightedHatch), the(Haunt).searched) == (sighted, searched)
    assert ("no hatch" in stage.messages[0].text) == bool(searched)


def test_a_ghost_may_scout_an_unexplored_room_that_is_on_the_map_and_still_stands(stage):
    corridor(stage, 3, explored=[0, 1])
    scout = ghost()
    leave_standing(0, 1, 2)
    (offer,) = ghost_offers(scout)
    assert (offer.action.id, offer.signal) == ("scout east", Scout((2, 0)))
    leave_standing(0, 1)
    assert ghost_offers(scout) == []


def test_a_ghost_may_not_scout_a_room_that_nobody_knows_of(stage):
    corridor(stage, 3, explored=[0, 1]).glimpsed[0, 2] = 0
    assert ghost_offers(ghost()) == []


def test_a_ghost_may_scout_an_explored_room_until_it_is_known_whether_a_hatch_is_there(stage):
    corridor(stage, 3)
    hide_hatches(searched=[(0, 0)])
    scout, _ = ghost(), hatch((2, 0))
    assert ids(ghost_offers(scout)) == ["scout east"]
    esper.add_component(scout, Scout((2, 0)))
    ScoutSystem().process()
    assert ghost_offers(scout) == []


def test_slamming_bars_a_door_and_ends_the_turn(stage):
    slammer = ghost(Slam(WEST))
    SlamSystem().process()
    assert [bar.rooms for _, bar in each(Bar)] == [((1, 0), (0, 0))]
    assert (has(slammer, EndTurn), stage.messages[0].slammed) == (True, True)


def test_once_somebody_is_insane_a_ghost_may_slam_any_open_door_to_a_standing_room(stage):
    corridor(stage, 3)
    slammer = ghost()
    assert ghost_offers(slammer) == []
    guest(Insane())
    assert [offer.signal for offer in ghost_offers(slammer)] == [Slam(EAST), Slam(WEST)]
    esper.create_entity(Bar(((1, 0), (2, 0)), seat=0))
    assert ids(ghost_offers(slammer)) == ["slam west"]
    leave_standing(1, 2)
    assert ghost_offers(slammer) == []


@pytest.mark.parametrize(
    ("verb", "to_a_ghost", "to_the_living"),
    [
        ("roll", "A ghost does not roll: it drifts up to 4 rooms a turn.", ""),
        ("go", "A ghost drifts only into", ""),
        ("scout", "A ghost scouts a room", "Only a ghost can scout."),
        ("slam", "A ghost slams an open door", "Only a ghost can slam."),
    ],
)
def test_ghosts_and_the_living_are_told_what_they_cannot_do(stage, verb, to_a_ghost, to_the_living):
    assert stage.refusal(ScoutSystem(), ghost(), verb).startswith(to_a_ghost)
    assert stage.refusal(ScoutSystem(), guest(), verb) == to_the_living


def test_other_refusals_are_left_to_other_rules(stage):
    assert stage.refusal(ScoutSystem(), ghost(), "use") == ""
