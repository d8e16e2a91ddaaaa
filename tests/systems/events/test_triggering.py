"""An event begins when a player comes to its room, and is gone once it has taken effect."""

import esper
import pytest
from msgspec.structs import replace

from roguelike.components.events import (
    Choose,
    Event,
    EventApplies,
    EventInProgress,
    EventOptions,
    EventOver,
    Payout,
    StatChange,
    Stays,
)
from roguelike.components.exploration import Arrived
from roguelike.components.game import ExploredMap
from roguelike.components.haunt import Dead, Insane, MansionClock
from roguelike.content.events import EventEntry
from roguelike.content.rules import EventStock, NamedStock
from roguelike.ecs.world import add_to_game, get, has, the
from roguelike.grid.directions import EAST
from roguelike.grid.layout import Detail
from roguelike.systems.events.triggering import (
    EventEndSystem,
    RoomEventSystem,
    TriggerSystem,
    apply_result,
)
from roguelike.view import Card
from tests.mansion_stage import HARMLESS, PERIL, event, guest, kinds, open_house, sure

ARRIVED = Arrived(EAST, True)


def test_entering_an_events_room_triggers_it(stage):
    open_house(stage, events=2)
    walker, here, _ = guest(ARRIVED), event(HARMLESS), event(HARMLESS, at=(1, 0))
    TriggerSystem().process()
    assert stage.queued == [(here, EventApplies(walker))]
    assert (the(MansionClock).events, the(MansionClock).triggers) == (3, [0])
    assert [message.text for message in stage.messages] == [
        "Event 3 of 8 for Agatha: A draught. It is cold."
    ]


def test_a_trial_shows_its_threshold_and_waits(stage):
    open_house(stage)
    guest(ARRIVED)
    trial = event(PERIL)
    TriggerSystem().process()
    assert (has(trial, EventInProgress), stage.queued) == (True, [])
    card = stage.messages[0].card
    assert replace(card, ways=()) == Card("A draught", "It is cold.", "candle", "sanity", 3)
    (way,) = card.ways
    assert (way.action, way.chance, way.passed.text) == ("roll", 2 / 5, "+1 sanity")
    assert way.failed.fatal


@pytest.mark.parametrize("state", [Insane(), Dead("")])
def test_the_insane_and_the_dead_trigger_no_events(stage, state):
    open_house(stage)
    guest(ARRIVED, state)
    event(HARMLESS)
    TriggerSystem().process()
    assert not stage.messages


@pytest.mark.parametrize(("other", "told"), [((), []), ((Insane(),), ["event"])])
def test_a_ninth_event_waits_until_the_haunt_has_begun(stage, other, told):
    open_house(stage, events=8)
    guest(ARRIVED)
    guest(*other, at=(2, 2))
    event(HARMLESS)
    TriggerSystem().process()
    assert kinds(stage.messages) == told


def test_an_event_that_has_taken_effect_is_gone(stage):
    walker = guest()
    spent = event(EventApplies(walker))
    EventEndSystem().process()
    assert not esper.entity_exists(spent)
    assert get(walker, EventOver) == EventOver("a draught", (0, 0))


def test_a_dungeons_event_has_no_position_and_ends_in_the_same_way(stage):
    hero = stage.hero()
    stage.thing("well", EventApplies(hero))
    EventEndSystem().process()
    assert get(hero, EventOver) == EventOver("well", None)


def test_events_after_the_eighth_are_not_numbered(stage):
    open_house(stage, events=8)
    guest(Insane()), guest(ARRIVED), event(HARMLESS)
    TriggerSystem().process()
    assert (stage.told, the(MansionClock).triggers) == (
        ["Event for Basil: A draught. It is cold."],
        [1],
    )


def test_an_event_that_stays_is_only_met_and_leaves_the_player_free(stage):
    open_house(stage)
    walker, met = guest(ARRIVED), event(Stays(), EventOptions((sure(),)))
    TriggerSystem().process()
    assert stage.queued == [(met, EventApplies(walker))]


@pytest.mark.parametrize(
    ("way", "is_puzzle", "spent"),
    [
        (sure(change=HARMLESS, payout=Payout(health=1)), False, (1,)),
        (sure(payout=Payout(treasure=5)), False, (1, 2)),
        (sure(), True, (1, 2)),
    ],
)
def test_a_way_of_an_event_that_stays_is_spent_by_a_find_or_as_a_guess_at_a_puzzle(
    stage, way, is_puzzle, spent
):
    player = guest(Choose(2))
    met = event(Stays((1,)), EventOptions((sure(), way), is_puzzle), EventInProgress())
    apply_result(met, way.sure, player)
    EventEndSystem().process()
    assert get(met, Stays).spent == spent
    assert not any(has(met, part) for part in (Event, EventInProgress, StatChange, Payout))


@pytest.fixture
def well(stage):
    """A dungeon whose map puts a well in the hero's room, at (1, 1)."""
    stage.map("...", "...", details={(1, 1): Detail(contents=("rope", "well"))})
    entry = EventEntry(name="well", about="It is deep.", payout=Payout(health=1))
    add_to_game(EventStock.of([entry], ()))


@pytest.mark.parametrize(("first", "told"), [(True, ["Well. It is deep."]), (False, [])])
def test_in_a_dungeon_a_rooms_event_happens_on_the_first_visit(stage, well, first, told):
    stage.hero(Arrived(EAST, first))
    RoomEventSystem().process()
    RoomEventSystem().process()
    assert stage.told == told


def test_it_waits_until_no_monster_is_in_the_room(stage, well):
    hero, orc = stage.hero(ARRIVED), stage.monster()
    RoomEventSystem().process()
    assert stage.messages == []
    esper.remove_component(hero, Arrived)
    esper.delete_entity(orc, immediate=True)
    RoomEventSystem().process()
    assert kinds(stage.messages) == ["event"]


def test_a_game_that_deals_its_rooms_at_the_start_names_the_event_there(stage, well):
    add_to_game(NamedStock(the(ExploredMap).layout, {(0, 0): ("well",)}))
    stage.hero(ARRIVED, at=(0, 0))
    RoomEventSystem().process()
    assert kinds(stage.messages) == ["event"]
