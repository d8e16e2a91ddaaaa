"""An event's card shows each way that is open, with its exact chance and what it would do."""

import esper
import pytest
from msgspec import structs

from roguelike.components.events import (
    Event,
    EventInProgress,
    EventOption,
    EventOptions,
    EventResult,
    Gift,
    Payout,
    StatChange,
    Stays,
    Teleport,
    Trial,
)
from roguelike.components.exploration import InRoom, Torch
from roguelike.components.haunt import Insane
from roguelike.components.trade import Purse
from roguelike.content.items import PlainItemEntry
from roguelike.content.rules import EventStock
from roguelike.ecs.world import add_to_game
from roguelike.modes.keep.table import keep_rules
from roguelike.systems.events.cards import event_before, in_words, waiting_card
from roguelike.view import UNTOLD, Stakes
from tests.mansion_stage import PERIL, event, guest, stock_events, sure, tool

pytestmark = pytest.mark.usefixtures("stock")


@pytest.fixture
def stock(stage):
    stock_events()


def ways(player, *options, more=(), is_puzzle=False):
    event(EventOptions(options, is_puzzle), EventInProgress(), *more)
    return waiting_card(player).ways


def stakes(player, **effects):
    return ways(player, sure(**effects))[0].passed


# Which event, and which of its ways


def test_an_event_in_progress_comes_before_one_that_stays():
    player, _, waiting = guest(), staying(), event(PERIL, EventInProgress())
    assert event_before(player) == waiting


def staying(**where):
    """An event that has been met, and remains."""
    met = event(Stays(), EventOptions((sure(),)), **where)
    esper.remove_component(met, Event)
    return met


def test_an_event_that_stays_faces_a_sane_player_in_its_room_once_it_has_been_met():
    met, _ = staying(), event(Stays(), at=(1, 0))
    assert (event_before(guest()), waiting_card(guest()).stays) == (met, True)
    assert event_before(guest(Insane())) is event_before(guest(at=(1, 0))) is None
    assert waiting_card(guest(at=(2, 0))) is None


def test_in_a_dungeon_it_waits_until_the_monsters_are_gone(stage):
    hero, met = stage.hero(), staying()
    esper.add_component(met, InRoom())
    assert event_before(hero) == met
    stage.monster()
    assert event_before(hero) is None


def test_a_trial_with_no_choice_is_one_roll():
    player, _ = guest(sanity=7), event(PERIL, EventInProgress())
    card = waiting_card(player)
    assert (card.title, card.text, card.picture) == ("A draught", "It is cold.", "candle")
    assert (card.stat, card.threshold) == ("sanity", 3)
    assert [(way.action, way.chance, way.number) for way in card.ways] == [("roll", 5 / 8, 0)]


def test_each_way_shows_its_exact_chance_and_both_stakes():
    player = guest(sanity=7)
    look, pay = ways(player, EventOption("Look", PERIL), sure("Pay", payout=Payout(health=-1)))
    assert (look.action, look.number, look.label) == ("choose 1", 1, "Look")
    assert (look.stat, look.threshold, look.chance) == ("sanity", 3, 5 / 8)
    assert (pay.action, pay.number, pay.label) == ("choose 2", 2, "Pay")
    assert (pay.chance, pay.failed) == (None, None)
    assert in_words(look, player) == (
        "The roll is 0 to 7. Pass: +1 sanity. Fail: -30 sanity, which kills."
    )
    assert in_words(pay, player) == "No roll: -1 stamina."


def test_a_way_that_is_spent_or_needs_a_missing_item_is_left_out_and_the_rest_keep_their_numbers(
    stage,
):
    stage.carried("rope")
    options = sure(), sure(needs="lamp"), sure(needs="rope"), sure()
    assert [way.number for way in ways(stage.hero(), *options, more=[Stays(spent=(1,))])] == [3, 4]


def test_a_puzzle_does_not_tell_what_any_way_would_do():
    player = guest()
    rolled, certain = ways(player, EventOption("Look", PERIL), sure(), is_puzzle=True)
    assert rolled.passed == rolled.failed == certain.passed
    assert (certain.passed.is_unknown, certain.failed) == (True, None)
    assert in_words(rolled, player) == UNTOLD


# What is at stake for anyone


def test_a_way_with_no_effect_is_idle():
    assert stakes(guest()) == Stakes("nothing", is_idle=True)


def test_finds_are_counted_and_only_what_is_carried_can_be_lost(stage):
    stage.carried("lamp")
    payout = Payout(finds=("rope", "rope"), takes=("lamp", "rope"))
    shown = stakes(stage.hero(), payout=payout)
    assert shown.text == "2 ropes and the loss of a lamp"
    assert (shown.finds, shown.takes, shown.gives) == (("rope", "rope"), ("lamp",), ("", ""))
    assert (shown.finds_something, shown.is_idle) == (True, False)


@pytest.mark.parametrize("payout", [Payout(finds=("low tide",)), Payout(takes=("low tide",))])
def test_a_hidden_item_is_never_named(stage, payout):
    shown = stakes(stage.hero(), payout=payout)
    assert (shown.text, shown.finds, shown.takes) == ("a change somewhere", (), ())


# What is at stake for a guest of the mansion


def test_a_gifts_bonus_and_other_changes_add_up():
    cane = Gift("cane", "Stout.", {"strength": 2}, picture="stick")
    shown = stakes(guest(), gift=cane, change=StatChange({"strength": 1, "sanity": -1}))
    assert shown.text == "the cane (+2 strength), +1 strength and -1 sanity"
    assert shown.stats == {"strength": 3, "sanity": -1}
    assert (shown.item.name, shown.item.picture, shown.item.use) == ("cane", "stick", "")
    assert shown.item.about == "+2 strength. Stout."


@pytest.mark.parametrize(
    ("loss", "text", "fatal"),
    [(3, "-3 speed and a move to the first room", False), (4, "-4 speed, which kills", True)],
)
def test_a_stat_that_would_reach_zero_kills_and_the_dead_are_not_moved(loss, text, fatal):
    shown = stakes(guest(), change=StatChange({"speed": -loss}), shift=Teleport("start"))
    assert (shown.text, shown.fatal, shown.moves) == (text, fatal, not fatal)


def test_a_tool_at_stake_is_explained_and_names_the_one_that_it_would_replace():
    player, won = guest(), EventResult("Yours.", Gift("rope", "Frayed.", use="bar"))
    tool("heal")
    (way,) = ways(player, EventOption("Reach", Trial("speed", 2, EventResult("No."), won)))
    assert (way.failed.text, way.failed.item.use) == ("the rope", "bar")
    assert "Rope: Bars the door behind you" in in_words(way, player)
    tool("haste")
    assert waiting_card(player).ways[0].failed.text == "the rope in place of the heal"


# What is at stake for a hero


@pytest.mark.parametrize(
    ("health", "treasure", "text"),
    [
        (15, 25, "+15 health and -25 treasure"),
        (16, 24, "+14 health (up to full) and -24 treasure (all that you have)"),
        (30, 0, "no wounds to heal and no cost (you have no treasure)"),
    ],
)
def test_a_card_promises_only_what_would_really_change(stage, health, treasure, text):
    hero = stage.hero(Purse(treasure), health=(health, 30))
    shown = stakes(hero, payout=Payout(health=15, treasure=-25))
    assert (shown.text, shown.stats) == (text, {"health": 15, "treasure": -25})


def test_a_gain_in_full_health_makes_room_for_healing(stage):
    shown = stakes(stage.hero(health=(5, 5)), payout=Payout(health=9, full_health=2, torch=1))
    assert shown.text == "+2 health (up to full), +2 full health and +1 torch"
    assert shown.stats == {"health": 9, "full health": 2, "torch": 1}


@pytest.mark.parametrize(
    ("payout", "fatal"),
    [
        (Payout(health=-4), False),
        (Payout(health=-5), True),
        (Payout(full_health=-9), False),
        (Payout(health=-2, full_health=-2), False),
        (Payout(health=-3, full_health=-2), True),
        (Payout(health=-1, full_health=-9), True),
    ],
)
def test_a_way_that_would_kill_a_hero_says_so(stage, payout, fatal):
    assert stakes(stage.hero(health=(5, 5)), payout=payout).fatal == fatal


def test_the_monsters_that_a_way_brings_are_named(stage):
    shown = stakes(stage.hero(), payout=Payout(monsters=("goblin", "goblin")))
    assert (shown.text, shown.monsters) == ("a fight with 2 goblins", ("goblin", "goblin"))


@pytest.mark.parametrize(
    ("left", "text"),
    [(3, "-3 torch"), (2, "-3 torch (boss +2 health)"), (0, "-3 torch (boss +6 health)")],
)
def test_a_loss_of_more_torchlight_than_is_left_tells_what_the_boss_would_gain(stage, left, text):
    stage.floors()
    add_to_game(Torch(left))
    assert stakes(stage.hero(), payout=Payout(torch=-3)).text == text


def test_a_find_or_a_monster_with_a_name_of_its_own_is_called_by_it(stage):
    hammer = PlainItemEntry(name="hammer", proper_name="Mjolnir")
    captain = structs.replace(keep_rules().monsters[0], name="captain", proper_name="Morgan")
    add_to_game(EventStock.of((), [hammer], [captain]))
    payout = Payout(finds=("hammer",), monsters=("captain",))
    assert stakes(stage.hero(), payout=payout).text == "Mjolnir and a fight with Morgan"
