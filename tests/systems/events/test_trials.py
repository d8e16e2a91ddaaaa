"""An event can ask for a roll on a stat, which decides between its two results."""

import pytest

from roguelike.components.events import EventApplies, EventInProgress, RollTrial, StatChange, Trial
from roguelike.ecs.world import get, has
from roguelike.systems.events.trials import TrialSystem, trial_offers
from tests.mansion_stage import FATAL, HARMLESS, PERIL, event, guest


@pytest.mark.parametrize(("rolled", "effect"), [(2, FATAL), (3, HARMLESS)])
def test_the_threshold_or_more_passes(stage, rolled, effect):
    roller, trial = guest(RollTrial(), sanity=7), event(PERIL, EventInProgress())
    stage.roll(rolled)
    TrialSystem().process()
    assert (get(trial, StatChange), get(trial, EventApplies).player) == (effect, roller)
    assert not has(trial, Trial)
    assert stage.messages[0].went_well == (rolled == 3)
    assert stage.messages[0].text.endswith("passes. Passed." if rolled == 3 else "fails. Failed.")


def test_the_threshold_the_chance_and_the_stakes_are_shown_before_the_roll(stage):
    roller, _ = guest(sanity=7), event(PERIL, EventInProgress())
    (offer,) = trial_offers(roller)
    action = offer.action
    assert offer.signal == RollTrial()
    assert (action.id, action.label, action.chance) == ("roll", "Roll sanity: 3 or more", 5 / 8)
    assert action.about == "The roll is 0 to 7. Pass: +1 sanity. Fail: -30 sanity, which kills."


def test_a_trial_that_nobody_has_found_is_not_offered(stage):
    event(PERIL)
    assert trial_offers(guest()) == []


@pytest.mark.parametrize("words", ["go east", "end turn", "push", "search"])
def test_nothing_else_can_be_done_until_the_roll_is_made(stage, words):
    player, _ = guest(), event(PERIL)
    assert stage.refusal(TrialSystem(), player, words) == ""
    event(PERIL, EventInProgress())
    assert stage.refusal(TrialSystem(), player, words) == "The event waits for your roll."
