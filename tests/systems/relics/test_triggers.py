"""A relic fires at the moment that its `When` names, and a mark only for the die that shows it."""

import pytest

from roguelike.components.dice_battle import Die, PlaceDie
from roguelike.components.exploration import Rest, Torch
from roguelike.components.figures import Identity
from roguelike.components.relics import Activated, RelicTrigger, When
from roguelike.ecs.systems import signal
from roguelike.ecs.world import add_to_game, each, get, the_hero
from roguelike.systems.relics.triggers import RelicTriggerSystem
from tests.dice_stage import explorer, hand, hero, mark, monster, relic, signalled, thing


def fired_by(*triggers):
    for trigger in triggers:
        signal(the_hero(), trigger)
    RelicTriggerSystem().process()
    return [get(source, Identity).name for source, _ in each(Activated)]


def test_a_carried_relic_fires_at_its_moment_and_learns_the_face_the_target_and_the_die(stage):
    ada, orc = hero(), monster("orc")
    relic(When("strike"), name="mace")
    relic(When("parry"), name="buckler")
    thing("axe", When("strike"))
    assert fired_by(RelicTrigger("strike", 4, orc, Die(4))) == ["mace"]
    assert signalled(Activated) == [Activated(ada, 4, orc, Die(4))]


@pytest.mark.parametrize(("face", "fired"), [(1, ["charm"]), (3, [])])
def test_it_may_wait_for_certain_faces(stage, face, fired):
    hero()
    relic(When("strike", faces=(1, 2)))
    assert fired_by(RelicTrigger("strike", face)) == fired


def test_it_fires_each_time_unless_it_is_limited_to_once_a_round(stage):
    hero(fired=("shield",))
    relic(When("kill", once=True), name="cleaver")
    relic(When("kill"), name="keg")
    assert fired_by(RelicTrigger("kill"), RelicTrigger("kill")) == ["cleaver", "keg", "keg"]
    assert hand().fired == ("shield", "cleaver")


def test_a_rest_is_a_moment_too(stage):
    explorer(Rest())
    relic(When("rest", once=True))
    assert fired_by() == ["charm"]


@pytest.mark.parametrize(
    ("other", "moments"),
    [
        (Die(4, state="parry"), ["place", "match"]),
        (Die(3, state="parry"), ["place"]),
        (Die(4), ["place"]),
    ],
)
def test_a_placement_is_a_match_if_another_placed_die_has_its_face(stage, other, moments):
    die = Die(4, state="strike")
    hero(PlaceDie(1, "strike"), dice=[other, die])
    RelicTriggerSystem().process()
    assert signalled(RelicTrigger) == [RelicTrigger(moment, 4, die=die) for moment in moments]


@pytest.mark.parametrize(("shown", "fired"), [("frost", ["frost"]), ("guard", []), ("", [])])
def test_a_mark_fires_only_for_the_die_that_shows_it(stage, shown, fired):
    hero()
    mark("frost", When("strike"))
    mark("guard")
    assert fired_by(RelicTrigger("strike", 4, die=Die(4, mark=shown))) == fired


@pytest.mark.parametrize(("shown", "fired"), [("guard", ["charm"]), ("", [])])
def test_a_relic_may_wait_for_a_marked_die(stage, shown, fired):
    hero()
    mark("guard")
    relic(When("strike", only="marked"))
    assert fired_by(RelicTrigger("strike", 4, die=Die(4, mark=shown))) == fired


@pytest.mark.parametrize(("health", "fired"), [(15, ["charm"]), (16, [])])
def test_a_relic_may_wait_for_half_health(stage, health, fired):
    hero(health=(health, 30))
    relic(When("round", only="wounded"))
    assert fired_by(RelicTrigger("round")) == fired


@pytest.mark.parametrize(("left", "fired"), [(0, ["charm"]), (1, [])])
def test_a_relic_may_wait_for_the_torch_to_go_out(stage, left, fired):
    hero()
    add_to_game(Torch(left))
    relic(When("round", only="dark"))
    assert fired_by(RelicTrigger("round")) == fired
