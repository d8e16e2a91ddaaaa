"""Buying from a pedlar."""

import esper

from roguelike.changes.relics import dealt_relics, gain
from roguelike.changes.spawning import spawn_things
from roguelike.components.battle import Monster
from roguelike.components.exploration import Arrived
from roguelike.components.figures import Identity
from roguelike.components.items import Collect, Loot
from roguelike.components.relics import Relic
from roguelike.components.trade import Buy, ForSale, Pedlar, Purse
from roguelike.content.placing import Catalogue
from roguelike.messages.battle import MONSTERS_FIRST
from roguelike.messages.trade import Bought, PedlarMet
from roguelike.prose import listed, quoted
from roguelike.queries.prices import price_of
from roguelike.view import Action
from roguelike.world import (
    Offer,
    System,
    each,
    exists,
    get,
    has,
    report,
    signal,
    the,
)


class PedlarSystem(System):
    """Lays out a pedlar's wares at the first meeting, and sells them."""

    wakes_on = (Arrived, Buy)

    def process(self) -> None:
        for _, (hero, arrived) in each(Identity, Arrived):
            for _, pedlar in each(Pedlar) if arrived.first else ():
                for relic in dealt_relics(pedlar.relics):
                    spawn_things([relic], ForSale(relic.relic.worth))
                for name, price in pedlar.wares.items():
                    spawn_things([the(Catalogue).loot[name]], ForSale(price))
                report(PedlarMet(hero))
        for ware, (identity, buy) in each(Identity, Buy):
            purse, price = get(buy.buyer, Purse), price_of(ware)
            purse.treasure -= price
            esper.remove_component(ware, ForSale)
            report(Bought(get(buy.buyer, Identity), identity, price, purse.treasure))
            if has(ware, Relic):
                gain(buy.buyer, ware)
            else:
                esper.add_component(ware, Loot())
                signal(buy.buyer, Collect())

    def refusal(self, actor: int, verb: str, target: str) -> str:
        wares = {it.name: ware for ware, (it, _) in each(Identity, ForSale)}
        if verb != "buy" or not wares:
            return "Nothing is for sale here." * (verb == "buy")
        if exists(Monster):
            return MONSTERS_FIRST
        if target in wares:
            return (
                f"That costs {price_of(wares[target])}, and you have {get(actor, Purse).treasure}."
            )
        return f"The pedlar has no {quoted(target)}, only {listed(wares)}."


def offers(hero: int) -> list[Offer]:
    """Each ware that the hero can afford."""
    return [
        Offer(
            Action.of("buy", it.name, f"Buy the {it.name} for {price}", None, it.about),
            Buy(hero),
            ware,
        )
        for ware, (it, _) in each(Identity, ForSale)
        if (price := price_of(ware)) <= get(hero, Purse).treasure
    ]
