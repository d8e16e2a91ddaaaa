"""A guest's stats stay between 0 and 30, and any stat at 0 kills."""

import pytest

from roguelike.components.battle import Fallen
from roguelike.components.haunt import Dead, Weakened
from roguelike.ecs.world import get, has, maybe
from roguelike.systems.haunt.stats import GuestDeathSystem, change_stat
from tests.mansion_stage import guest, stats_of


@pytest.mark.parametrize(
    ("amount", "after", "told"),
    [
        (2, 6, "rises from 4 to 6"),
        (30, 30, "rises from 4 to 30"),
        (0, 4, "stays at 4"),
        (-1, 3, "falls from 4 to 3"),
        (-9, 0, "falls from 4 to 0"),
    ],
)
def test_a_stat_changes_within_0_and_30_and_only_a_loss_weakens(stage, amount, after, told):
    player = guest()
    change_stat(player, "speed", amount)
    assert (stats_of(player)["speed"], has(player, Weakened)) == (after, amount < 0)
    assert stage.told == [f"Agatha's speed {told}."]


@pytest.mark.parametrize("stat", ["speed", "stamina", "strength", "sanity"])
def test_any_stat_at_zero_kills_and_one_above_it_does_not(stage, stat):
    victim, survivor = guest(Weakened("fell"), **{stat: 0}), guest(Weakened(""), **{stat: 1})
    GuestDeathSystem().process()
    assert (maybe(victim, Dead), maybe(survivor, Dead)) == (Dead("fell", (0, 0)), None)
    assert (has(victim, Fallen), has(survivor, Fallen)) == (True, False)
    assert stage.told == [f"Agatha has no {stat} left, and dies."]


def test_a_player_who_is_weakened_twice_dies_once_of_the_later_cause(stage):
    victim = guest()
    change_stat(victim, "stamina", -1, "tripped")
    change_stat(victim, "stamina", -3, "fell")
    GuestDeathSystem().process()
    assert (get(victim, Dead).cause, len(stage.messages)) == ("fell", 3)
