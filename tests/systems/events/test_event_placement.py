"""Which rooms of a house hold an event, and which event each gets."""

from dataclasses import replace

import esper
import pytest

from roguelike.components.events import Event, EventPlacement, StatChange
from roguelike.components.exploration import Arrived
from roguelike.content.events import EventEntry
from roguelike.content.rules import EventDeck
from roguelike.ecs.world import GAME, add_to_game, each, room_dice, room_of
from roguelike.grid.directions import EAST
from roguelike.grid.layout import Detail
from roguelike.modes.mansion.table import mansion_rules
from roguelike.systems.events.event_placement import (
    EventPlacementSystem,
    plan_events,
    rooms_for_events,
)
from roguelike.systems.haunt.guests import name_of
from tests.mansion_stage import guest, open_house
from tests.stage import sketch


def corridor(stage, rooms):
    cells = [(x, 0) for x in range(rooms)]
    open_house(stage, "@" + "." * (rooms - 1), visited=cells)
    return cells


def events_after_entering(cells, placement, first=True):
    esper.add_component(GAME, placement)
    for cell in cells:
        walker = guest(Arrived(EAST, first), at=cell)
        EventPlacementSystem().process()
        esper.delete_entity(walker, immediate=True)
    return {room_of(event): name_of(event) for event, _ in each(Event)}


def test_the_start_holds_no_event(stage):
    assert list(events_after_entering(corridor(stage, 2), EventPlacement(100, ()))) == [(1, 0)]


def test_a_room_gets_its_event_on_the_first_visit_only(stage):
    assert not events_after_entering(corridor(stage, 3), EventPlacement(100, ()), first=False)


def test_no_event_is_dealt_twice_even_when_the_rooms_outnumber_them(stage):
    dealt = events_after_entering(corridor(stage, 60), EventPlacement(100, ()))
    assert sorted(dealt.values()) == sorted(event.name for event in mansion_rules().events)


@pytest.mark.parametrize("frequency", [0, 20])
@pytest.mark.parametrize("seed", range(5))
def test_the_smallest_house_holds_eight_events(stage, frequency, seed):
    stage.dice.seed = seed
    cells = corridor(stage, 13)
    assert len(events_after_entering(cells, plan_events((0, 0), frequency, 8))) == 8


def test_the_same_rooms_hold_events_whichever_way_the_house_is_walked(stage):
    cells = corridor(stage, 60)
    there = set(events_after_entering(cells, plan_events((0, 0), 20, 8)))
    for event, _ in each(Event):
        esper.delete_entity(event, immediate=True)
    assert set(events_after_entering(cells[::-1], plan_events((0, 0), 20, 8))) == there


def test_an_event_mostly_turns_up_in_a_room_that_suits_it(stage):
    open_house(stage, "@.", visited=[(1, 0)], details={(1, 0): Detail("Nursery")})
    at_home = {event.name for event in mansion_rules().events if "nursery" in event.decors}
    suited = 0
    for stage.dice.seed in range(60):
        suited += events_after_entering([(1, 0)], EventPlacement(100, ()))[1, 0] in at_home
    assert suited > 30


def test_an_event_is_placed_with_the_effects_of_its_entry(stage):
    cells, change = corridor(stage, 2), StatChange({"sanity": -1})
    add_to_game(EventDeck([EventEntry(name="draught", about="It is cold.", change=change)]))
    events_after_entering(cells, EventPlacement(100, ()))
    assert [effect for _, (_event, effect) in each(Event, StatChange)] == [change]


def test_a_room_whose_contents_the_map_lists_holds_that_event_or_none(stage):
    details = {(1, 0): Detail(contents=("moths",)), (2, 0): Detail(contents=("rope",))}
    open_house(stage, "@..", details=details)
    assert events_after_entering(details, EventPlacement(100, ())) == {(1, 0): "moths"}


def test_a_maps_own_events_are_dealt_first(stage):
    cells = corridor(stage, 2)
    add_to_game(EventDeck(mansion_rules().events, on_top=frozenset({"moths"})))
    assert events_after_entering(cells, EventPlacement(100, ())) == {(1, 0): "moths"}


def test_only_as_many_rooms_are_added_as_are_needed(stage):
    corridor(stage, 21)
    assert plan_events((0, 0), 100, 8).sure == plan_events((0, 0), 0, 0).sure == ()
    assert len(plan_events((0, 0), 0, 1).sure) == 1


def test_a_house_has_at_least_its_share_and_none_are_added_if_the_seed_gives_more(stage):
    corridor(stage, 21)
    for stage.dice.seed in range(8):
        by_chance = sum(room_dice((x, 0)).d100() <= 50 for x in range(1, 21))
        assert len(plan_events((0, 0), 50, 0).sure) == max(0, 10 - by_chance)


def test_events_are_planned_only_for_rooms_that_need_no_item_and_are_not_kept_for_items(stage):
    details = {(1, 0): Detail(contents=("rope",)), (2, 0): Detail(contents=("moths",))}
    details[4, 0] = Detail(needs="rope")
    layout = replace(sketch("@.....", details=details), tables={"items": [{"name": "rope"}]})
    assert rooms_for_events(layout, (0, 0)) == [(2, 0), (3, 0)]
