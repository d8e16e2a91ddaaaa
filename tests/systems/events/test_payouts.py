"""A payout gives and takes items, health, treasure and torchlight, and can bring a fight."""

import pytest

from roguelike.components.battle import Ambushed, Monster, Wound
from roguelike.components.events import EventApplies, Payout
from roguelike.components.exploration import BurnTorch, Fixture
from roguelike.components.figures import Health
from roguelike.components.haunt import Weakened
from roguelike.components.items import Carried, Collect, Loot
from roguelike.components.relics import DealtRelics, OnOffer
from roguelike.components.trade import Purse
from roguelike.content.dice_battle import FixtureEntry
from roguelike.content.rules import EventStock
from roguelike.ecs.world import add_to_game, entities_with, get, has
from roguelike.modes.descent.table import descent_rules
from roguelike.systems.events.payouts import PayoutSystem
from roguelike.systems.haunt.guests import name_of
from roguelike.systems.items.needs import holds, set_fact
from tests.mansion_stage import event, guest, stats_of, stock_events


def pay(player, name="a draught", **payout):
    event(Payout(**payout), EventApplies(player), name=name)
    PayoutSystem().process()


def names_with(component):
    return list(map(name_of, entities_with(component)))


@pytest.mark.parametrize(("gain", "after"), [(0, 2), (1, 3), (9, 5)])
def test_health_is_restored_up_to_full(stage, gain, after):
    pay(hero := stage.hero(health=(2, 5)), health=gain)
    assert (get(hero, Health).now, has(hero, Wound), stage.queued) == (after, False, [])


@pytest.mark.parametrize(("name", "by"), [("goblet", "the goblet"), ("the well", "the well")])
def test_a_loss_of_health_is_a_wound_by_the_event(stage, name, by):
    pay(hero := stage.hero(), name, health=-1)
    assert get(hero, Wound) == Wound(1, by)


@pytest.mark.parametrize(
    ("before", "change", "after"),
    [((4, 5), 2, (4, 7)), ((4, 5), -2, (3, 3)), ((4, 5), -9, (1, 1)), ((4, 9998), 5, (4, 9999))],
)
def test_full_health_changes_within_its_limits_and_caps_health(stage, before, change, after):
    pay(hero := stage.hero(health=before), full_health=change)
    assert get(hero, Health) == Health(*after)
    assert stage.told[0].endswith(f"from {before[1]} to {after[1]}.")


@pytest.mark.parametrize(("change", "after"), [(5, 15), (-4, 6), (-25, 0)])
def test_treasure_changes_but_never_falls_below_zero(stage, change, after):
    pay(hero := stage.hero(Purse(10)), treasure=change)
    assert get(hero, Purse).treasure == after
    assert stage.told[0].endswith(f"from 10 to {after}.")


def test_a_loss_of_torchlight_burns_the_torch(stage):
    pay(hero := stage.hero(), torch=-2)
    assert stage.queued == [(hero, BurnTorch(2))]


def test_a_heros_find_lies_in_the_room_to_be_picked_up(stage):
    stock_events()
    pay(hero := stage.hero(), finds=("rope",))
    assert (names_with(Loot), has(hero, Collect), has(hero, Ambushed)) == (["rope"], True, False)
    assert not holds(hero, "rope")


def test_a_relic_is_offered_and_a_fixture_stands_in_the_room(stage):
    relic = descent_rules().relics[0]
    add_to_game(EventStock.of((), [relic, FixtureEntry(name="forge")]), DealtRelics())
    pay(stage.hero(), finds=(relic.name, "forge"))
    assert (names_with(OnOffer), names_with(Fixture)) == ([relic.name], ["forge"])
    assert names_with(Loot) == []


def test_monsters_that_come_with_a_find_ambush_the_hero_and_guard_it(stage):
    stock_events()
    pay(hero := stage.hero(), finds=("rope",), monsters=("goblin", "goblin"))
    assert (names_with(Monster), names_with(Loot)) == (["goblin", "goblin 2"], ["rope"])
    assert (has(hero, Ambushed), has(hero, Collect)) == (True, False)


def test_an_item_is_taken_only_if_it_is_carried(stage):
    stock_events()
    stage.carried("rope")
    pay(stage.hero(), takes=("lamp", "rope"))
    assert (names_with(Carried), stage.told) == ([], ["You give up the rope."])


@pytest.mark.parametrize("effect", ["finds", "takes"])
def test_a_hidden_item_is_found_and_lost_without_a_word(stage, effect):
    stock_events()
    set_fact("low tide", effect == "takes")
    pay(hero := stage.hero(), **{effect: ("low tide",)})
    assert holds(hero, "low tide") == (effect == "finds")
    assert (names_with(Loot), stage.messages) == ([], [])


def test_a_guest_takes_a_find_in_hand_at_once(stage):
    stock_events()
    stage.carried("lamp")
    pay(guest(), finds=("rope",), takes=("lamp",))
    assert names_with(Carried) == ["rope"]
    assert stage.told == ["Agatha gives up the lamp.", "Agatha picks up the rope."]


def test_a_guest_has_stamina_in_place_of_health(stage):
    pay(player := guest(), health=-3)
    assert stats_of(player)["stamina"] == 1
    assert get(player, Weakened).cause == 'did not survive "A draught"'
