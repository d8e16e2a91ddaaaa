"""The insane player wins by having every circle lit at once, and the sane by lasting until dawn."""

import esper
import pytest

from roguelike.components.figures import Position, Turn
from roguelike.components.game import Ending
from roguelike.components.haunt import (
    Circle,
    Dead,
    EndTurn,
    Ghost,
    Haunt,
    HauntBegan,
    Insane,
    Light,
    RitualRules,
    Snuff,
)
from roguelike.ecs.world import add_to_game, each, get, has, the
from roguelike.systems.haunt.ritual import CircleSystem, RitualSystem, circle_offers
from tests.mansion_stage import corridor, ending, guest, kinds, places_of


@pytest.fixture(autouse=True)
def _ritual(stage):
    corridor(stage, 16)
    add_to_game(Haunt(1), RitualRules(circles=3, apart=(4,) * 5, snuff=3, rounds=(9,) * 5))


def circle(*more, lit=False, x=0):
    return esper.create_entity(Circle(lit), Position((x, 0)), *more)


def test_the_dark_circles_lie_apart_from_the_insane_player_and_from_each_other(stage):
    guest(Insane(), HauntBegan(), at=(1, 0)), guest()
    stage.roll(0, 0, 0)
    RitualSystem().process()
    assert places_of(Circle) == [5, 9, 13]
    assert not any(ring.lit for _, ring in each(Circle))


@pytest.mark.parametrize(("rounds", "end"), [(8, None), (9, Ending("dawn", ("Basil",)))])
def test_dawn_comes_after_the_last_round_and_the_sane_win(stage, rounds, end):
    guest(Insane()), guest()
    the(Haunt).rounds = rounds
    RitualSystem().process()
    assert (ending(), kinds(stage.messages)) == (end, ["dawn"] if end else [])
    assert places_of(Circle) == []


def test_lighting_a_circle_needs_no_roll_and_ends_the_move(stage):
    hunter, here, _ = guest(Insane(), Turn()), circle(Light()), circle(x=4)
    CircleSystem().process()
    assert (get(here, Circle).lit, has(hunter, EndTurn), ending()) == (True, True, None)
    assert stage.told[0].endswith("1 of 2 is burning.")


def test_lighting_the_last_dark_circle_wins(stage):
    guest(Insane(), Turn()), circle(Light()), circle(lit=True, x=4)
    CircleSystem().process()
    assert (ending(), kinds(stage.messages)) == (
        Ending("ritual", ("Agatha",)),
        ["light", "victory"],
    )
    assert stage.told[0].endswith("2 of 2 are burning.")


@pytest.mark.parametrize(("rolled", "lit"), [(2, True), (3, False)])
def test_a_high_enough_roll_on_sanity_snuffs_a_circle_and_any_roll_ends_the_turn(
    stage, rolled, lit
):
    player, here = guest(Turn()), circle(Snuff(), lit=True)
    stage.roll(rolled)
    CircleSystem().process()
    assert (get(here, Circle).lit, has(player, EndTurn)) == (lit, True)
    assert stage.messages[0].went_well == (not lit)


def test_only_the_insane_player_may_light_the_dark_circle_in_their_room(stage):
    here = circle()
    (offer,) = circle_offers(guest(Insane()))
    assert (offer.action.id, offer.signal, offer.on) == ("light", Light(), here)
    assert circle_offers(guest()) == circle_offers(guest(Insane(), at=(1, 0))) == []


def test_only_a_sane_player_may_snuff_the_lit_circle_in_their_room(stage):
    here = circle(lit=True)
    (offer,) = circle_offers(guest(sanity=7))
    assert (offer.action.id, offer.signal, offer.on) == ("snuff", Snuff(), here)
    assert (offer.action.chance, offer.action.notes) == (5 / 8, ("sanity: 3 or more",))
    assert offer.action.about.startswith("The roll is 0 to 7.")
    assert circle_offers(guest(Insane())) == circle_offers(guest(Dead(""), Ghost())) == []


def test_anyone_else_is_told_who_lights_and_who_snuffs(stage):
    player = guest()
    assert stage.refusal(CircleSystem(), player, "light").startswith("Only the insane player")
    assert stage.refusal(CircleSystem(), player, "snuff").startswith("Only a sane player")
    assert stage.refusal(CircleSystem(), player, "roll") == ""
