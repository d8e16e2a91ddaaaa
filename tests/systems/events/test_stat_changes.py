import pytest

from roguelike.components.events import EventApplies, StatChange
from roguelike.components.haunt import Weakened
from roguelike.ecs.world import has
from roguelike.systems.events.stat_changes import StatChangeSystem
from tests.mansion_stage import event, guest, stats_of


@pytest.mark.parametrize(("amount", "after"), [(2, 6), (-1, 3), (-9, 0), (30, 30)])
def test_an_event_changes_a_stat_within_0_and_30(stage, amount, after):
    victim = guest()
    event(StatChange({"speed": amount}), EventApplies(victim))
    StatChangeSystem().process()
    assert (stats_of(victim)["speed"], has(victim, Weakened)) == (after, amount < 0)
    assert stage.messages[0].text.endswith(f"from 4 to {after}.")
