"""An event with several ways waits until the player has chosen one."""

import esper
import pytest

from roguelike.components.events import (
    Choose,
    Event,
    EventApplies,
    EventInProgress,
    EventOption,
    EventOptions,
    Payout,
    RollTrial,
    StatChange,
    Stays,
    Trial,
)
from roguelike.ecs.world import get, has, maybe
from roguelike.systems.events.choices import ChoiceSystem, with_event
from roguelike.systems.haunt.steps import END_TURN
from tests.mansion_stage import (
    HARMLESS,
    PERIL,
    event,
    guest,
    ids,
    stock_events,
    sure,
)

LOOK, PAY = EventOption("Look", PERIL), sure("Pay", change=HARMLESS)


def waiting(*ways):
    return event(EventOptions(ways), EventInProgress())


def staying(*ways):
    met = event(EventOptions(ways), Stays())
    esper.remove_component(met, Event)
    return met


def offers(player):
    return with_event(player, lambda asked: [END_TURN] if asked == player else [])


def test_a_sure_way_takes_effect_with_no_roll(stage):
    player, choice = guest(Choose(2)), waiting(LOOK, PAY)
    ChoiceSystem().process()
    assert get(choice, EventApplies) == EventApplies(player, PAY.sure)
    assert (get(choice, StatChange), has(player, RollTrial)) == (HARMLESS, False)
    assert stage.told == ["Agatha chooses: Pay. Done."]


def test_a_way_with_a_trial_is_rolled_at_once(stage):
    player, choice = guest(Choose(1)), waiting(LOOK, PAY)
    ChoiceSystem().process()
    assert (get(choice, Trial), maybe(choice, EventApplies)) == (PERIL, None)
    assert (has(player, RollTrial), stage.told) == (True, ["Agatha chooses: Look."])


def test_a_lone_hero_is_spoken_to_and_a_label_keeps_its_own_last_mark(stage):
    stage.hero(Choose(1)), waiting(sure('"Who goes there?"'))
    ChoiceSystem().process()
    assert stage.told == ['You choose: "Who goes there?" Done.']


def test_an_event_that_waits_offers_its_ways_and_nothing_else(stage):
    player, _ = guest(), waiting(LOOK, PAY)
    look, pay = offers(player)
    assert (look.action.id, look.signal, pay.signal) == ("choose 1", Choose(1), Choose(2))
    assert (look.action.label, look.action.chance) == ("Look (sanity: 3 or more)", 2 / 5)
    assert (pay.action.label, pay.action.chance) == ("Pay", None)
    assert pay.action.about == "No roll: +1 sanity."


def test_one_that_waits_for_a_roll_offers_that_and_with_no_event_the_game_goes_on(stage):
    player = guest()
    assert ids(offers(player)) == ["end turn"]
    event(PERIL, EventInProgress())
    assert ids(offers(player)) == ["roll"]


def test_an_event_that_stays_puts_its_finds_before_the_other_offers_and_its_talk_after(stage):
    stock_events()
    staying(sure("Talk"), sure("Ask", payout=Payout(finds=("rope",))))
    assert ids(offers(guest())) == ["choose 2", "end turn", "choose 1"]


@pytest.mark.parametrize("words", ["go east", "roll", "choose 3"])
def test_nothing_else_can_be_done_until_the_choice_is_made(stage, words):
    waiting(LOOK, PAY)
    assert (
        stage.refusal(ChoiceSystem(), guest(), words)
        == "The event waits for you: choose 1 or choose 2."
    )


def test_an_event_that_stays_refuses_only_a_way_that_it_does_not_have(stage):
    player, _ = guest(), staying(LOOK, PAY)
    assert stage.refusal(ChoiceSystem(), player, "choose 3") == "You can only choose 1 or choose 2."
    assert stage.refusal(ChoiceSystem(), player, "go east") == ""


def test_there_is_nothing_to_choose_with_no_event_or_at_a_plain_trial(stage):
    player = guest()
    assert stage.refusal(ChoiceSystem(), player, "choose 1") == "No event is offering a choice."
    event(PERIL, EventInProgress())
    assert stage.refusal(ChoiceSystem(), player, "choose 1") == "No event is offering a choice."
