"""Buying from a pedlar."""

import esper

from roguelike.components.battle import Monster
from roguelike.components.exploration import Arrived, Floors
from roguelike.components.figures import Identity
from roguelike.components.items import Carried, Collect, Loot
from roguelike.components.relics import Haggle, Relic
from roguelike.components.trade import Buy, ForSale, Pedlar, Purse
from roguelike.content.dice_battle import Catalogue
from roguelike.ecs.messages import Message
from roguelike.ecs.systems import Offer, System, report, signal
from roguelike.ecs.world import each, exists, get, has, the
from roguelike.systems.battle.combat import MONSTERS_FIRST
from roguelike.systems.relics.choosing import deal_relics, gain_relic
from roguelike.systems.relics.dropping import pack_notes
from roguelike.systems.spawning import spawn_things
from roguelike.text.prose import listed, quoted
from roguelike.view import Action, Attempt


class PedlarMet(Message, frozen=True):
    kind = "pedlar"
    has_a_haul: bool = True
    """Whether treasure can be carried out of this game. On an author's map it cannot."""

    @property
    def text(self) -> str:
        price = " What you spend here is not carried out." if self.has_a_haul else ""
        return f"A pedlar unrolls a blanket of wares.{price}"


class Bought(Message, frozen=True):
    kind = "buy"
    ware: Identity
    price: int
    left: int

    @property
    def text(self) -> str:
        return f"You buy the {self.ware.name} for {self.price}, and have {self.left} treasure left."


class PedlarSystem(System):
    """Lays out a pedlar's wares at the first meeting, and sells them."""

    wakes_on = (Arrived, Buy)

    def process(self) -> None:
        for _, (hero, arrived) in each(Identity, Arrived):
            for _, pedlar in each(Pedlar) if arrived.first else ():
                for relic in deal_relics(pedlar.relics):
                    spawn_things([relic], ForSale(relic.relic.worth))
                for name, price in pedlar.wares.items():
                    spawn_things([the(Catalogue).loot[name]], ForSale(price))
                report(PedlarMet(hero, not the(Floors).share_a_boss))
        for ware, (identity, buy) in each(Identity, Buy):
            purse, price = get(buy.buyer, Purse), price_of(ware)
            purse.treasure -= price
            esper.remove_component(ware, ForSale)
            report(Bought(get(buy.buyer, Identity), identity, price, purse.treasure))
            if has(ware, Relic):
                gain_relic(buy.buyer, ware)
            else:
                esper.add_component(ware, Loot())
                signal(buy.buyer, Collect())

    def refusal(self, actor: int, attempt: Attempt) -> str:
        if attempt.verb != "buy":
            return ""
        wares = {it.name: ware for ware, (it, _) in each(Identity, ForSale)}
        if not wares:
            return "Nothing is for sale here."
        if exists(Monster):
            return MONSTERS_FIRST
        if attempt.target in wares:
            price = price_of(wares[attempt.target])
            return f"That costs {price}, and you have {get(actor, Purse).treasure}."
        return f"The pedlar has no {quoted(attempt.target)}, only {listed(wares)}."


def ware_offers(hero: int) -> list[Offer]:
    """Each ware that the hero can afford."""
    offers = []
    for ware, (it, _) in each(Identity, ForSale):
        if (price := price_of(ware)) <= get(hero, Purse).treasure:
            notes = pack_notes() if has(ware, Relic) else ()
            title = f"Buy the {it.name} for {price}"
            action = Action("buy", it.name, title, about=it.about, notes=notes)
            offers.append(Offer(action, Buy(hero), ware))
    return offers


def price_of(ware: int) -> int:
    price = get(ware, ForSale).price
    for _, (haggle, _carried) in each(Haggle, Carried):
        price -= price * haggle.percent // 100
    return price
