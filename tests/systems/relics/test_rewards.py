"""Effects on the hero's health and treasure."""

import pytest

from roguelike.components.figures import Health
from roguelike.components.relics import Drop, Gained, Plunder, Restore, Toll, Vigour
from roguelike.ecs.world import get
from roguelike.systems.relics.rewards import RewardSystem, VigourSystem
from tests.dice_stage import explorer, fired_relic, health_of, hero, relic, treasure


@pytest.mark.parametrize(("before", "gained"), [(20, 5), (28, 2), (30, 0)])
def test_an_effect_restores_health_up_to_full(stage, before, gained):
    ada = hero(health=(before, 30))
    fired_relic(Restore(health=5))
    RewardSystem().process()
    assert health_of(ada) == before + gained
    assert stage.told == [f"Your charm restores {gained} health."] * bool(gained)


@pytest.mark.parametrize(("before", "lost"), [(20, 3), (3, 2), (1, 0)])
def test_a_toll_costs_health_but_never_the_last_point(stage, before, lost):
    ada = hero(health=(before, 30))
    fired_relic(Toll(health=3))
    RewardSystem().process()
    assert health_of(ada) == before - lost
    assert stage.told == [f"Your charm costs you {lost} health."] * bool(lost)


def test_plunder_adds_to_the_purse(stage):
    hero(treasure=5)
    fired_relic(Plunder(treasure=3))
    RewardSystem().process()
    assert (treasure(), stage.told) == (8, ["Your charm finds 3 treasure."])


@pytest.mark.parametrize(
    ("more", "before", "after"),
    [
        (8, (20, 30), (28, 38)),
        (-6, (20, 30), (20, 24)),
        (-6, (30, 30), (24, 24)),
        (-6, (3, 4), (1, 1)),
    ],
)
def test_a_relic_that_raises_full_health_heals_too_and_one_that_lowers_it_does_not_wound(
    stage, more, before, after
):
    ada = explorer(health=before)
    relic(Vigour(more), Gained(ada))
    VigourSystem().process()
    assert get(ada, Health) == Health(*after)
    assert stage.told == [f"Your charm makes your health {after[0]} of {after[1]}."]


@pytest.mark.parametrize(
    ("more", "before", "after"),
    [(8, (28, 38), (20, 30)), (8, (5, 38), (1, 30)), (-6, (20, 24), (20, 30))],
)
def test_dropping_it_takes_back_what_it_gave_but_never_kills_or_heals(stage, more, before, after):
    ada = explorer(health=before)
    relic(Vigour(more), Drop(ada))
    VigourSystem().process()
    assert get(ada, Health) == Health(*after)
