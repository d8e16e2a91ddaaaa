"""Wounds lower health, healing restores it, and whoever has none left dies."""

import esper
import pytest

from roguelike.components.battle import Boss, Fallen, Wound
from roguelike.components.figures import Health, Identity
from roguelike.components.game import Ending
from roguelike.ecs.systems import signal
from roguelike.ecs.world import GAME, each, get, has, the
from roguelike.systems.battle.wounds import DeathSystem, WoundSystem, heal


@pytest.mark.parametrize(("damage", "left"), [(1, 1), (2, 0), (3, 0)])
def test_a_wound_lowers_health_and_fells_at_zero(stage, damage, left):
    orc = stage.monster("orc", Wound(damage), health=(2, 3))
    WoundSystem().process()
    assert get(orc, Health).now == left
    assert has(orc, Fallen) == (left == 0)


def test_two_wounds_in_one_pass_are_both_taken(stage):
    hero = stage.hero(health=(5, 5))
    signal(hero, Wound(2))
    signal(hero, Wound(1))
    WoundSystem().process()
    assert get(hero, Health).now == 2
    assert [message.left for message in stage.messages] == [3, 2]


def test_nobody_falls_twice(stage):
    orc = stage.monster(health=(1, 3))
    signal(orc, Wound(1))
    signal(orc, Wound(1))
    WoundSystem().process()
    assert each(Fallen) == [(orc, Fallen())]


def test_a_fallen_monster_is_gone_and_its_twin_takes_its_name(stage):
    first, second = stage.monster("goblin", Fallen()), stage.monster("goblin 2")
    DeathSystem().process()
    assert not esper.entity_exists(first)
    assert get(second, Identity).name == "goblin"
    assert not has(GAME, Ending)


def test_the_heros_fall_is_a_defeat(stage):
    stage.hero(Fallen())
    DeathSystem().process()
    assert the(Ending) == Ending("defeated", ())
    assert [(message.kind, message.who) for message in stage.messages] == [("death", "Ada")]


def test_slaying_the_boss_wins(stage):
    stage.hero()
    stage.monster("dragon", Boss(), Fallen())
    DeathSystem().process()
    assert the(Ending) == Ending("slain", winners=("Ada",))
    assert stage.told == ["The dragon dies.", "You have slain the dragon!"]


def test_a_wound_is_told_with_the_health_that_is_left(stage):
    stage.hero(Wound(2), health=(5, 5))
    stage.monster("orc", Wound(4), health=(3, 3))
    WoundSystem().process()
    assert stage.told == ["You take 2 damage and have 3 health left.", "The orc takes 4 damage."]


def test_the_ending_names_the_source_of_the_last_wound(stage):
    stage.hero(Wound(1, "the spike trap"), health=(1, 5))
    WoundSystem().process()
    DeathSystem().process()
    assert the(Ending).killer == "the spike trap"


def test_a_hero_who_falls_together_with_the_boss_has_lost(stage):
    stage.hero(Fallen())
    stage.monster("dragon", Boss(), Fallen())
    DeathSystem().process()
    assert the(Ending).kind == "defeated"


@pytest.mark.parametrize(
    ("before", "after", "told"),
    [
        (1, 4, ["You regain 3 health, and have 4."]),
        (4, 5, ["You regain 1 health, and have 5."]),
        (5, 5, []),
        (0, 0, []),
    ],
)
def test_healing_stops_at_full_health_and_does_not_raise_the_dead(stage, before, after, told):
    hero = stage.hero(health=(before, 5))
    heal(hero, 3)
    assert (get(hero, Health).now, stage.told) == (after, told)
