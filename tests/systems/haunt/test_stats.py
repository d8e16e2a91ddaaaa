import pytest

from roguelike.components.haunt import Dead, Weakened
from roguelike.ecs.world import maybe
from roguelike.systems.haunt.stats import GuestDeathSystem
from tests.mansion_stage import guest


@pytest.mark.parametrize("stat", ["speed", "stamina", "strength", "sanity"])
def test_any_stat_at_zero_kills_and_one_above_it_does_not(stage, stat):
    victim, survivor = guest(Weakened("fell"), **{stat: 0}), guest(Weakened(""), **{stat: 1})
    GuestDeathSystem().process()
    assert (maybe(victim, Dead), maybe(survivor, Dead)) == (Dead("fell", (0, 0)), None)
    assert [(message.kind, message.text) for message in stage.messages] == [
        ("death", f"Agatha has no {stat} left, and dies.")
    ]
