"""Hatches are hidden when the haunt begins, and one that is found saves all the sane."""

from collections import Counter

import esper
import pytest

from roguelike.components.exploration import Arrived
from roguelike.components.game import Ending
from roguelike.components.haunt import (
    Dead,
    Hatch,
    HatchRules,
    Haunt,
    HauntBegan,
    Insane,
    SightedHatch,
)
from roguelike.dice.rolls import Dice
from roguelike.ecs.world import GAME, add_to_game, each, maybe, room_of, the
from roguelike.grid.directions import EAST
from roguelike.systems.exploration.movement import door_offers
from roguelike.systems.haunt.hatches import (
    EscapeSystem,
    HatchAnywhereSystem,
    HatchSpawnSystem,
    may_hold_hatch,
    rooms_without_hatch,
    sight_hatch,
    with_search_note,
)
from tests.mansion_stage import guest, hatch, kinds, open_house, places_of

ARRIVED = Arrived(EAST, False)


def haunted(stage, rooms, *sane, visited=()):
    open_house(stage, "." * rooms, visited=[(x, 0) for x in (*sane, *visited)])
    add_to_game(Haunt(1), HatchRules((4,) * 5, (5,) * 5))
    guest(Insane(), HauntBegan())
    for x in sane:
        guest(at=(x, 0))


def spawned(seed, system=None):
    esper.add_component(GAME, Dice(seed))
    for old, _ in each(Hatch):
        esper.delete_entity(old, immediate=True)
    (system or HatchSpawnSystem()).process()
    return sorted(room_of(new)[0] for new, _ in each(Hatch))


def test_four_hatches_appear_anywhere_at_least_five_steps_from_every_sane_player(stage):
    haunted(stage, 20, 6, 10)
    guest(Dead(""), at=(19, 0))
    draws = [spawned(seed) for seed in range(30)]
    assert all(len(set(places)) == 4 for places in draws)
    assert {x for places in draws for x in places} == {0, 1, 15, 16, 17, 18, 19}
    assert not stage.messages


def test_in_a_small_house_the_hatches_are_as_far_away_as_they_can_be(stage):
    haunted(stage, 13, 0, 8)
    assert spawned(0) in ([3, 4, 5, 12], [3, 4, 11, 12], [4, 5, 11, 12])


def test_in_a_vast_house_the_hatches_are_within_reach(stage):
    haunted(stage, 256, 0)
    assert all(max(spawned(seed)) < 5 + 64 for seed in range(10))


def test_every_room_on_the_map_that_is_too_near_for_a_hatch_is_marked_explored_or_not(stage):
    haunted(stage, 30, 10, visited=[7, 14, 15])
    spawned(0)
    # Room 12 is too near as well, but nobody knows yet that it is there.
    assert sorted(x for x, _ in rooms_without_hatch()) == [6, 7, 8, 9, 10, 11, 13, 14]


def test_in_a_small_house_all_but_the_farthest_rooms_are_marked(stage):
    haunted(stage, 13, 0, 8, visited=range(13))
    spawned(0)
    assert sorted(x for x, _ in rooms_without_hatch()) == [0, 1, 2, 6, 7, 8, 9, 10]


def test_where_just_four_rooms_are_farthest_none_of_them_is_marked(stage):
    haunted(stage, 6, 0, visited=range(6))
    assert spawned(0) == [2, 3, 4, 5]
    assert sorted(x for x, _ in rooms_without_hatch()) == [0, 1]


def test_in_a_vast_house_the_rooms_beyond_the_last_site_are_marked(stage):
    haunted(stage, 80, 0, visited=range(80))
    spawned(0)
    assert sorted(x for x, _ in rooms_without_hatch()) == [*range(5), *range(5 + 64, 80)]


def test_the_first_hatch_found_wins_for_all_living_sane_players(stage):
    haunted(stage, 9, 1, visited=[5])
    guest(Dead("")), guest(ARRIVED, at=(5, 0)), hatch((5, 0))
    EscapeSystem().process()
    assert the(Ending) == Ending("hatch", ("Basil", "Dmitri"))
    assert [(message.kind, message.who) for message in stage.messages] == [("escape", "Dmitri")]
    assert stage.messages[0].text.endswith("and escapes, with Basil close behind!")


@pytest.mark.parametrize("state", [Insane(), Dead("")])
def test_the_insane_and_the_dead_find_no_hatch_and_rule_out_no_room(stage, state):
    haunted(stage, 9, 1)
    guest(ARRIVED, state, at=(5, 0)), guest(ARRIVED, state, at=(6, 0)), hatch((5, 0))
    EscapeSystem().process()
    assert (maybe(GAME, Ending), stage.messages, the(Haunt).searched) == (None, [], [])


def test_a_room_without_a_hatch_is_marked_as_searched_once(stage):
    haunted(stage, 9)
    guest(ARRIVED, at=(4, 0)), hatch((5, 0))
    EscapeSystem().process()
    EscapeSystem().process()
    assert (maybe(GAME, Ending), the(Haunt).searched) == (None, [(4, 0)])


@pytest.mark.parametrize(("state", "note"), [((), " (not searched)"), ((Insane(),), "")])
def test_the_sane_are_told_which_explored_rooms_are_yet_to_be_searched(stage, state, note):
    haunted(stage, 9, visited=[3, 4, 5])
    the(Haunt).searched = [(3, 0), (4, 0)]
    walker = guest(*state, at=(4, 0))
    steps = [with_search_note(walker, step) for step in door_offers(walker)]
    assert [offer.action.label for offer in steps] == ["Go west", f"Go east{note}"]


def test_in_the_plain_game_hatches_lie_in_any_rooms_where_nobody_alive_stands(stage):
    haunted(stage, 8, 2)
    guest(Dead(""), at=(1, 0))
    # Of the six free rooms, nearest first, the dice take the last, and then the first three.
    stage.roll(5, 0, 0, 0)
    HatchAnywhereSystem().process()
    assert places_of(Hatch) == [1, 3, 4, 7]
    assert rooms_without_hatch() == {(0, 0), (2, 0)}


def test_there_is_nothing_to_search_for_while_no_hatches_are_hidden(stage):
    open_house(stage)
    assert (may_hold_hatch((0, 0)), rooms_without_hatch()) == (False, frozenset())


def test_a_room_that_is_too_near_for_a_hatch_need_not_be_searched(stage):
    haunted(stage, 20, 0)
    spawned(0)
    assert (may_hold_hatch((4, 0)), may_hold_hatch((5, 0))) == (False, True)


def test_a_hatch_that_is_sighted_twice_is_marked_once(stage):
    haunted(stage, 9, visited=[5])
    seer = guest()
    sight_hatch(seer, (5, 0))
    sight_hatch(seer, (5, 0))
    assert (places_of(SightedHatch), kinds(stage.messages)) == ([5], ["sighted"] * 2)


def test_in_the_plain_game_a_hatch_is_as_likely_in_one_free_room_as_in_another(stage):
    haunted(stage, 13, 5)
    found = Counter(x for seed in range(220) for x in spawned(seed, HatchAnywhereSystem()))
    assert sorted(found) == [1, 2, 3, 4, *range(6, 13)]
    # 80 are expected in each. With 10 degrees of freedom, chi-squared tops 29.6 once in 1,000.
    assert sum((count - 80) ** 2 / 80 for count in found.values()) < 29.6
