"""A pedlar lays out wares at the first meeting, and sells those that the hero can pay for."""

import pytest

from roguelike.components.exploration import Arrived, Floors
from roguelike.components.items import Carried, Collect, Loot
from roguelike.components.relics import DealtRelics, Gained, Haggle, Relic
from roguelike.components.trade import Buy, ForSale, Pedlar
from roguelike.content.dice_battle import LootEntry
from roguelike.ecs.world import add_to_game, each, get, has, the
from roguelike.systems.battle.combat import MONSTERS_FIRST
from roguelike.systems.trade.pedlar import PedlarSystem, price_of, ware_offers
from tests.dice_stage import (
    add_catalogue,
    add_deck,
    entry,
    explorer,
    monster,
    names_with,
    refusal,
    relic,
    thing,
    treasure,
)


def meet_pedlar(first=True, ends=((0, 0), (0, 2))):
    explorer(Arrived(None, first))
    add_deck("axe", "bow", "cap")
    add_catalogue(loot=[entry(LootEntry, "drink")])
    add_to_game(DealtRelics(), Floors(ends, ends))
    thing("pedlar", Pedlar(relics=2, wares={"drink": 18}))
    PedlarSystem().process()


def test_the_wares_are_relics_from_the_deck_at_their_worth_and_the_pedlars_own(stage):
    meet_pedlar()
    assert names_with(ForSale) == [*the(DealtRelics).names, "drink"]
    assert [sale.price for _, sale in each(ForSale)] == [40, 40, 18]


def test_a_later_visit_brings_nothing_new(stage):
    meet_pedlar(first=False)
    assert (names_with(ForSale), stage.told) == ([], [])


@pytest.mark.parametrize(("ends", "warns"), [(((0, 0), (0, 2)), True), (((0, 2), (0, 2)), False)])
def test_the_pedlar_warns_of_a_smaller_haul_except_on_a_map_with_one_boss(stage, ends, warns):
    meet_pedlar(ends=ends)
    assert ("What you spend here is not carried out." in stage.told[0]) == warns


def test_only_what_the_hero_can_pay_for_is_offered(stage):
    ada, drink = explorer(treasure=18), thing("drink", ForSale(18))
    thing("oil", ForSale(19))
    (offer,) = ware_offers(ada)
    assert (offer.action.id, offer.action.label) == ("buy drink", "Buy the drink for 18")
    assert (offer.signal, offer.on, offer.action.about) == (Buy(ada), drink, "It is drinkish.")


def test_with_a_full_pack_the_offer_of_a_relic_warns_that_one_must_go(stage):
    ada = explorer(treasure=50)
    add_deck(most=1)
    relic()
    thing("axe", Relic(40), ForSale(40))
    thing("drink", ForSale(18))
    assert [offer.action.notes for offer in ware_offers(ada)] == [("then drop one",), ()]


def test_a_relic_that_is_bought_is_paid_for_and_carried(stage):
    ada = explorer(treasure=50)
    axe = thing("axe", Relic(40), ForSale(40), Buy(ada))
    PedlarSystem().process()
    assert (treasure(), names_with(Carried), names_with(ForSale)) == (10, ["axe"], [])
    assert get(axe, Gained) == Gained(ada)
    assert stage.told == ["You buy the axe for 40, and have 10 treasure left."]


def test_anything_else_that_is_bought_is_picked_up_as_loot(stage):
    ada = explorer(treasure=50)
    thing("drink", ForSale(18), Buy(ada))
    PedlarSystem().process()
    assert (treasure(), names_with(Loot), has(ada, Collect)) == (32, ["drink"], True)


@pytest.mark.parametrize(("percents", "price"), [([20], 99 - 19), ([20, 50], 40)])
def test_each_relic_that_haggles_takes_its_share_off_and_the_price_is_rounded_up(
    stage, percents, price
):
    for percent in percents:
        relic(Haggle(percent))
    assert price_of(thing("axe", ForSale(99))) == price


def test_buying_is_refused_with_its_reason(stage):
    system = PedlarSystem()
    explorer(treasure=5)
    assert (refusal(system, "buy oil"), refusal(system, "rest")) == (
        "Nothing is for sale here.",
        "",
    )
    thing("oil", ForSale(25))
    assert refusal(system, "buy oil") == "That costs 25, and you have 5."
    assert refusal(system, "buy jam") == 'The pedlar has no "jam", only oil.'
    monster("orc")
    assert refusal(system, "buy oil") == MONSTERS_FIRST


def test_in_a_game_what_is_bought_is_carried_and_the_rest_waits_for_a_return(descent):
    run = descent.start("miser's purse", treasure=100).enter("pedlar")
    first, second, drink, oil = run.view.floor.wares
    assert (first.price, drink.price, oil.price) == (first.worth - first.worth // 5, 18 - 3, 25 - 5)
    run.act(first.action, drink.action)
    assert run.view.items == ["miser's purse", first.name, "health drink"]
    run.act(f"go {run.view.room.came_from}").act(f"go {run.view.room.came_from}")
    assert (run.view.floor.wares, run.treasure) == ((second, oil), 100 - first.price - 15)
