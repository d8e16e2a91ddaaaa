"""A reliquary opens into three relics from the deck, of which the hero takes one."""

from collections import Counter

import pytest

from roguelike.components.exploration import InRoom
from roguelike.components.figures import Position
from roguelike.components.items import Carried
from roguelike.components.relics import DealtRelics, Gained, OnOffer, Reliquary, Take
from roguelike.dice.rolls import Dice
from roguelike.ecs.world import add_to_game, exists, get, the, the_hero
from roguelike.systems.battle.combat import MONSTERS_FIRST
from roguelike.systems.relics.choosing import (
    ReliquarySystem,
    TakeRelicSystem,
    deal_relics,
    relic_offers,
)
from tests.dice_stage import (
    add_deck,
    explorer,
    monster,
    names_with,
    perk,
    refusal,
    relic,
    thing,
)


@pytest.fixture(autouse=True)
def _hero(stage):
    explorer()
    add_to_game(DealtRelics())


def open_reliquary(rare=0):
    perk("reliquary", Reliquary(rare), Carried())
    ReliquarySystem().process()
    return names_with(OnOffer)


def test_a_reliquary_is_used_up_and_lays_out_three_relics_that_were_not_dealt_before(stage):
    add_deck("axe", "bow", "cap", "dye", "egg")
    add_to_game(DealtRelics(("bow",)))
    offered = open_reliquary()
    assert len(set(offered) & {"axe", "cap", "dye", "egg"}) == len(offered) == 3
    assert (the(DealtRelics).names, exists(Reliquary)) == (("bow", *offered), False)
    assert stage.told == ["It opens. Take one: the {}, the {} or the {}.".format(*offered)]


def test_it_is_empty_once_the_deck_has_run_out(stage):
    add_deck("axe")
    add_to_game(DealtRelics(("axe",)))
    assert (open_reliquary(), stage.told) == ([], ["It is empty."])


def test_it_may_be_sure_to_hold_a_rare_relic():
    add_deck(*"abcdefgh", rarities=dict.fromkeys("abcdefg", "common") | {"h": "rare"})
    offered = open_reliquary(rare=1)
    assert (offered[0], len(offered)) == ("h", 3)


def test_a_maps_own_relics_are_dealt_first():
    add_deck(*"abcdefgh", on_top="cg")
    assert set(open_reliquary()[:2]) == {"c", "g"}


def test_what_is_dealt_depends_on_the_room():
    add_deck(*"abcdefgh")

    def dealt_in(cell):
        add_to_game(DealtRelics())
        get(the_hero(), Position).cell = cell
        return [each.name for each in deal_relics(8)]

    assert dealt_in((0, 0)) == dealt_in((0, 0)) != dealt_in((0, 1))


def test_a_common_relic_is_dealt_three_times_as_often_as_a_rare_one_and_an_uncommon_twice():
    rarities = {rarity: rarity for rarity in ("common", "uncommon", "rare")}
    add_deck(*rarities, rarities=rarities)
    dealt = Counter()
    for seed in range(1200):
        add_to_game(Dice(seed), DealtRelics())
        dealt[deal_relics(1)[0].name] += 1
    assert dealt == pytest.approx({"common": 600, "uncommon": 400, "rare": 200}, abs=45)


@pytest.mark.parametrize(("most", "notes"), [(2, ()), (1, ("then drop one",))])
def test_each_relic_on_offer_can_be_taken_with_a_warning_if_the_pack_is_full(most, notes):
    add_deck(most=most)
    relic()
    axe = thing("axe", OnOffer())
    (offer,) = relic_offers()
    assert (offer.action.id, offer.action.notes) == ("take axe", notes)
    assert (offer.action.title, offer.action.about) == ("Take the axe", "It is axeish.")
    assert (offer.signal, offer.on) == (Take(), axe)


def test_the_relic_that_is_taken_is_carried_and_the_others_are_gone(stage):
    add_deck()
    axe = thing("axe", OnOffer(), Take())
    thing("bow", OnOffer())
    TakeRelicSystem().process()
    assert (names_with(Carried), names_with(InRoom), names_with(OnOffer)) == (["axe"], [], [])
    assert (get(axe, Gained), stage.told) == (Gained(the_hero()), ["You take the axe."])


@pytest.mark.parametrize(("deals_again", "dealt"), [(False, ("axe", "bow")), (True, ("axe",))])
def test_a_table_may_return_the_others_to_the_deck(deals_again, dealt):
    add_deck(deals_again=deals_again)
    add_to_game(DealtRelics(("axe", "bow")))
    thing("axe", OnOffer(), Take())
    thing("bow", OnOffer())
    TakeRelicSystem().process()
    assert the(DealtRelics).names == dealt


def test_only_a_relic_on_offer_can_be_taken_and_only_in_a_safe_room():
    system = TakeRelicSystem()
    assert refusal(system, "take back") == refusal(system, "buy axe") == ""
    assert refusal(system, "take axe") == "No relic is on offer here."
    thing("bow", OnOffer())
    assert refusal(system, "take axe") == 'There is no "axe" on offer, only bow.'
    monster("orc")
    assert refusal(system, "take bow") == MONSTERS_FIRST


def test_in_a_game_the_relics_of_a_reliquary_are_shown_and_one_is_taken(descent):
    run = descent.start().enter("golden reliquary")
    wares = run.view.floor.wares
    assert (len(wares), wares[0].relic.rarity) == (3, "rare")
    assert [ware.action for ware in wares] == run.ids[:3]
    run.act(wares[1].action)
    assert (run.view.outfit.relics[-1].name, run.view.floor.wares) == (wares[1].name, ())
