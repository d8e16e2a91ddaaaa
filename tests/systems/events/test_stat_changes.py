"""An event can raise and lower a guest's stats."""

from roguelike.components.events import EventApplies, StatChange
from roguelike.components.haunt import Weakened
from roguelike.ecs.world import get
from roguelike.systems.events.stat_changes import StatChangeSystem
from tests.mansion_stage import EVEN_STATS, event, guest, stats_of


def test_each_stat_that_the_event_lists_changes_for_that_player_alone(stage):
    other, player = guest(), guest()
    event(StatChange({"speed": 2, "sanity": -1}), EventApplies(player))
    StatChangeSystem().process()
    assert stats_of(player) == EVEN_STATS | {"speed": 6, "sanity": 3}
    assert stats_of(other) == EVEN_STATS


def test_a_loss_names_the_event_in_case_it_kills(stage):
    event(StatChange({"sanity": -1}), EventApplies(player := guest()))
    StatChangeSystem().process()
    assert get(player, Weakened).cause == 'did not survive "A draught"'
