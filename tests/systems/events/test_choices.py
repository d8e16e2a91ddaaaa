import pytest

from roguelike.components.events import (
    EventOption,
    EventOptions,
    EventResult,
    Gift,
    StatChange,
    Teleport,
    Trial,
)
from roguelike.game import refusal_of
from roguelike.view import Attempt
from tests.mansion_stage import PERIL, kinds, tale

ROPE = Gift("rope", "Frayed.", use="bar")
CLIMB = Trial(
    "speed",
    2,
    EventResult(
        "Up.", Gift("cane", "Stout.", {"strength": 2}), StatChange({"strength": 1, "sanity": -1})
    ),
    EventResult("Down.", change=StatChange({"stamina": -1}), shift=Teleport("start")),
)


def facing(*ways):
    scene = tale([5, 0], events={6: EventOptions(ways)})
    scene.walk("east")
    return scene


def test_each_way_shows_its_exact_chance_and_both_stakes_before_the_choice():
    scene = facing(EventOption("Climb", CLIMB), EventOption("Look", PERIL))
    climb, look = scene.view.table.card.ways
    assert scene.ids == [climb.action, look.action] == ["choose 1", "choose 2"]
    assert [action.chance for action in scene.game.actions()] == [3 / 5, 2 / 5]
    assert (climb.chance, climb.passed.stats) == (3 / 5, {"strength": 3, "sanity": -1})
    assert (climb.failed.moves, climb.failed.fatal, look.failed.fatal) == (True, False, True)
    assert scene.action("choose 1").label == "Climb (speed: 2 or more)"
    assert scene.action("choose 1").about == (
        "The roll is 0 to 4. Pass: the cane (+2 strength), +1 strength and -1 sanity. "
        "Fail: -1 stamina and a move to the first room."
    )


@pytest.mark.parametrize(("rolled", "room", "strength"), [(1, 0, 4), (2, 6, 7)])
def test_a_choice_rolls_at_once_and_brings_what_was_shown(rolled, room, strength):
    scene = facing(EventOption("Look", PERIL), EventOption("Climb", CLIMB))
    assert kinds(scene.act("choose 2", rolled))[:2] == ["choice", "trial"]
    agatha = scene.seats[0]
    assert (agatha.position, agatha.figure.stats["strength"]) == ((room, 0), strength)
    assert scene.view.player == "Basil"


def test_a_sure_way_has_no_chance_and_rolls_nothing():
    scene = facing(
        EventOption("Look", PERIL),
        EventOption("Pay", sure=EventResult("Paid.", change=StatChange({"speed": -1}))),
    )
    pay = scene.action("choose 2")
    assert (pay.chance, pay.about) == (None, "No roll: -1 speed.")
    messages = scene.act("choose 2")
    assert (messages[0].text, messages[0].dice) == ("Agatha chooses: Pay. Paid.", ())
    assert scene.seats[0].figure.stats["speed"] == 3


def test_nothing_else_can_be_done_until_the_choice_is_made():
    scene = facing(EventOption("Climb", CLIMB), EventOption("Look", PERIL))
    for verb in ("go", "roll", "push", "end"):
        assert "choose 1 or choose 2" in refusal_of(scene.game, Attempt(verb))


def test_a_third_tool_takes_the_place_of_the_oldest_as_the_stakes_said():
    scene = facing(
        EventOption("Take", sure=EventResult("Taken.", ROPE)), EventOption("Look", PERIL)
    )
    scene.give(0, "heal")
    assert scene.view.table.card.ways[0].passed.text == "the rope"
    scene.give(0, "haste")
    assert scene.view.table.card.ways[0].passed.text == "the rope in place of the heal"
    assert "Rope: Bars the door" in scene.action("choose 1").about
    scene.act("choose 1")
    assert [(item.name, item.use) for item in scene.seats[0].inventory] == [
        ("haste", "haste"),
        ("rope", "bar"),
    ]


def test_an_item_at_stake_has_the_picture_that_it_will_have_in_the_hand():
    glass = EventResult("Yours.", Gift("full glass", "Cold.", picture="goblet"))
    scene = facing(EventOption("Take", sure=glass), EventOption("Look", PERIL))
    assert scene.view.table.card.ways[0].passed.item.picture == "goblet"
    scene.act("choose 1")
    assert scene.seats[0].inventory[0].picture == "goblet"
