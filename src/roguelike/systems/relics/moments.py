"""When a relic fires."""

from roguelike.components.exploration import Rest
from roguelike.components.figures import Identity
from roguelike.components.items import Carried
from roguelike.components.placing import Hand
from roguelike.components.relics import Deed, Fires, When
from roguelike.world import System, each, get, maybe, signal


class MomentSystem(System):
    """Fires each carried relic whose moment has come."""

    wakes_on = (Deed, Rest)

    def process(self) -> None:
        for hero, _rest in each(Rest):
            signal(hero, Deed("rest"))
        for hero, deed in each(Deed):
            for relic, (when, _) in each(When, Carried):
                if when.moment == deed.moment and (not when.faces or deed.face in when.faces):
                    name, hand = get(relic, Identity).kind, maybe(hero, Hand)
                    if when.once and hand:
                        if name in hand.fired:
                            continue
                        hand.fired += (name,)
                    signal(relic, Fires(hero, deed.face, deed.target))
