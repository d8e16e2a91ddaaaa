import esper
import pytest
from msgspec.structs import replace

from roguelike.components.events import EventApplies, EventInProgress, EventOver
from roguelike.components.exploration import Arrived
from roguelike.components.haunt import Dead, Insane, MansionClock
from roguelike.ecs.world import get, has, the
from roguelike.grid.directions import EAST
from roguelike.systems.events.triggering import EventEndSystem, TriggerSystem
from roguelike.view import Card
from tests.mansion_stage import HARMLESS, PERIL, event, guest, kinds, open_house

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
