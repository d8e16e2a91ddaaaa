"""Once a turn, a sane player may pay 1 sanity for a second roll on speed."""

import pytest

from roguelike.components.haunt import Dead, Insane, Push, Steps
from roguelike.ecs.world import get
from roguelike.systems.haunt.push import PushSystem, push_offers
from tests.mansion_stage import guest, stats_of


@pytest.mark.parametrize(("rolled", "told"), [(3, "3 more steps"), (0, "cannot take another step")])
def test_pushing_on_adds_a_roll_on_speed_to_the_steps_for_one_sanity(stage, rolled, told):
    pusher = guest(Steps(1), Push(), speed=6)
    stage.roll(rolled)
    PushSystem().process()
    assert (get(pusher, Steps), stats_of(pusher)["sanity"]) == (Steps(1 + rolled, pushed=True), 3)
    assert [(die.stat, die.high) for die in stage.messages[0].dice] == [("speed", 6)]
    assert told in stage.told[0]


def test_the_offer_tells_the_range_of_the_roll_and_its_price(stage):
    (offer,) = push_offers(guest(Steps(0), speed=6, sanity=2))
    assert (offer.action.id, offer.signal) == ("push", Push())
    assert offer.action.about == (
        "From 0 to 6 more steps, each as likely as any other. Your sanity falls from 2 to 1."
    )


@pytest.mark.parametrize(
    ("state", "sanity", "reason"),
    [
        ((), 4, "Roll for your steps first."),
        ((Steps(2, pushed=True),), 4, "You have already pushed on this turn."),
        ((Steps(2),), 1, "Pushing on would take your last sanity."),
        ((Steps(2), Insane()), 4, "Only the living and the sane can push on."),
        ((Steps(2), Dead("")), 4, "Only the living and the sane can push on."),
    ],
)
def test_whoever_may_not_push_on_is_told_why(stage, state, sanity, reason):
    player = guest(*state, sanity=sanity)
    assert (push_offers(player), stage.refusal(PushSystem(), player, "push")) == ([], reason)
    assert stage.refusal(PushSystem(), player, "roll") == ""
