"""The house falls in toward its way out, which the sane must reach and dig clear."""

import esper
import pytest

from roguelike.components.figures import Position, Turn
from roguelike.components.game import Ending, ExploredMap
from roguelike.components.haunt import (
    Collapse,
    CollapseRules,
    Dead,
    Dig,
    EndTurn,
    Ghost,
    Haunt,
    Insane,
    WayOut,
    Weakened,
)
from roguelike.ecs.world import add_to_game, get, has, room_of, the
from roguelike.systems.exploration.movement import door_offers
from roguelike.systems.haunt.collapse import (
    CollapseSystem,
    DigSystem,
    WayOutSystem,
    dig_offers,
    without_fallen,
)
from roguelike.systems.haunt.house import is_standing
from tests.mansion_stage import (
    corridor,
    ending,
    guest,
    ids,
    kinds,
    places_of,
    stats_of,
)


def begin(stage, *sane, rounds=5, explored=None):
    """Agatha is insane in room 20. The way out is 10 steps from the nearest sane player."""
    corridor(stage, 21, explored)
    add_to_game(Haunt(1), CollapseRules((10,) * 5, (6,) * 5, (rounds,) * 5, damage=3))
    guests = [guest(Insane(), at=(20, 0)), *(guest(at=(x, 0)) for x in sane)]
    stage.roll(0)
    WayOutSystem().process()
    return guests


def end_round(stage):
    stage.messages.clear()
    the(Haunt).rounds += 1
    CollapseSystem().process()


def standing():
    return [x for x in range(21) if is_standing((x, 0))]


def test_the_way_out_lies_at_its_distance_under_rubble_and_nothing_has_fallen_yet(stage):
    begin(stage, 0)
    assert (places_of(WayOut), esper.get_component(WayOut)[0][1].rubble) == ([10], 6)
    assert (kinds(stage.messages), len(standing())) == (["crack"], 21)


def test_the_rooms_fall_evenly_by_round_until_only_those_within_two_steps_are_left(stage):
    _, basil = begin(stage, 0)
    get(basil, Position).cell = (10, 0)
    edges = []
    for _ in range(4):
        cracked = [x for x in standing() if (x, 0) not in the(Collapse).sound]
        end_round(stage)
        assert cracked and not set(cracked) & set(standing())
        assert (stage.messages[0].kind, stage.messages[-1].kind) == ("fall", "crack")
        edges.append((standing()[0], standing()[-1]))
    assert edges == [(2, 18), (4, 16), (6, 14), (8, 12)]
    assert "all that is left" in stage.messages[-1].text
    assert ending() is None


@pytest.mark.parametrize(("rounds", "sound"), [(2, range(8, 13)), (4, range(3, 18))])
def test_the_fewer_the_rounds_the_more_rooms_crack_at_once(stage, rounds, sound):
    begin(stage, 0, rounds=rounds)
    assert sorted(x for x, _ in the(Collapse).sound) == list(sound)


def test_a_round_in_which_no_room_cracks_or_falls_is_silent(stage):
    begin(stage, 0, rounds=30)
    end_round(stage)
    end_round(stage)
    assert (stage.messages, standing()[0]) == ([], 1)


def test_when_the_last_rooms_fall_the_insane_player_wins(stage):
    begin(stage, 0, rounds=1)
    end_round(stage)
    assert (ending(), kinds(stage.messages)) == (Ending("collapse", ("Agatha",)), ["victory"])


@pytest.mark.parametrize(
    ("sane", "warning"),
    [((0,), " One is under the feet of Basil."), ((0, 0), " Basil and Cleo stand in them.")],
)
def test_the_sane_are_warned_of_a_floor_that_cracks_under_them(stage, sane, warning):
    begin(stage, *sane)
    assert stage.told == [f"The farthest rooms crack, and will fall as this round ends.{warning}"]


def test_nobody_is_warned_who_has_just_died_in_a_fall(stage):
    _, basil = begin(stage, 0)
    stats_of(basil)["stamina"] = 3
    end_round(stage)
    assert stage.told[-1] == "The farthest rooms crack, and will fall as this round ends."


def test_a_falling_room_throws_everyone_clear_and_hurts_only_the_sane(stage):
    guests = [*begin(stage, 0), guest(Dead(""), Ghost(), at=(1, 0))]
    get(guests[1], Position).previous = (1, 0)
    end_round(stage)
    assert [get(each, Position) for each in guests] == [Position((x, 0)) for x in (18, 2, 2)]
    assert [stats_of(each)["stamina"] for each in guests] == [4, 1, 4]
    assert get(guests[1], Weakened).cause == "went down with the floor"
    thrown = [message.text for message in stage.messages if message.kind == "moved"]
    assert ["drifts with the dust" in text for text in thrown] == [False, False, True]


def test_the_room_that_a_player_lands_in_is_uncovered(stage):
    hunter, _ = begin(stage, 0, explored=[0, 20])
    del the(ExploredMap).rooms[18, 0]
    end_round(stage)
    assert room_of(hunter) in the(ExploredMap).rooms


def test_nobody_enters_a_fallen_room(stage):
    _, basil = begin(stage, 0)
    end_round(stage)
    assert ids(without_fallen(basil, door_offers(basil))) == ["go east"]
    assert stage.refusal(CollapseSystem(), basil, "go west") == "That room has fallen."
    for other in ("go east", "go north", "go away", "scout west"):
        assert stage.refusal(CollapseSystem(), basil, other) == ""


def rubble(amount, *more):
    return esper.create_entity(WayOut(amount), Position((0, 0)), *more)


def test_a_roll_on_strength_clears_that_much_rubble_and_ends_the_turn(stage):
    digger, way_out = guest(Turn()), rubble(4, Dig())
    stage.roll(3)
    DigSystem().process()
    assert (get(way_out, WayOut).rubble, has(digger, EndTurn), ending()) == (1, True, None)
    assert stage.told == ["Agatha tears at the rubble, and rolls 3 for strength. That leaves 1."]


def test_clearing_the_last_of_it_lets_all_the_sane_out(stage):
    guest(Insane()), guest(), guest(Turn())
    way_out = rubble(2, Dig())
    stage.roll(3)
    DigSystem().process()
    assert (get(way_out, WayOut).rubble, ending()) == (0, Ending("way out", ("Basil", "Cleo")))
    assert stage.messages[0].went_well
    assert stage.told[1] == "Cleo escapes through the gap, with Basil close behind!"


@pytest.mark.parametrize(("left", "chance"), [(3, 2 / 5), (5, None)])
def test_digging_shows_a_chance_only_once_a_roll_could_clear_it_all(stage, left, chance):
    way_out = rubble(left)
    (offer,) = dig_offers(guest())
    assert (offer.action.id, offer.action.chance) == ("dig", chance)
    assert (offer.signal, offer.on) == (Dig(), way_out)
    assert offer.action.about == f"Clears 0 to 4 of the {left} rubble left. Your turn ends."


def test_only_a_sane_player_at_the_way_out_may_dig(stage):
    rubble(3)
    for other in guest(Insane()), guest(Dead(""), Ghost()), guest(at=(1, 0)):
        assert dig_offers(other) == []
        assert stage.refusal(DigSystem(), other, "dig").startswith("Only a sane player digs")
    assert stage.refusal(DigSystem(), other, "roll") == ""
