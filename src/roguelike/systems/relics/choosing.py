"""Taking one relic of several."""

import esper

from roguelike.changes.relics import dealt_relics, gain
from roguelike.changes.spawning import spawn_things
from roguelike.components.battle import Monster
from roguelike.components.exploration import Arrived
from roguelike.components.figures import Identity
from roguelike.components.items import Carried, Collect
from roguelike.components.relics import DealtRelics, OnOffer, Reliquary, Take
from roguelike.content.entries import identity_of
from roguelike.content.placing import RelicRules
from roguelike.messages.battle import MONSTERS_FIRST
from roguelike.messages.relics import RelicsOffered, RelicTaken
from roguelike.prose import listed, quoted
from roguelike.view import Action
from roguelike.world import Offer, System, each, exists, get, report, the, the_hero


class ReliquarySystem(System):
    """Opens a reliquary that the hero has picked up, and lays out its relics."""

    wakes_on = (Arrived, Collect)

    def process(self) -> None:
        for reliquary, _ in each(Reliquary, Carried):
            esper.delete_entity(reliquary, immediate=True)
            relics = dealt_relics(the(RelicRules).choices)
            spawn_things(relics, OnOffer())
            report(RelicsOffered(get(the_hero(), Identity), tuple(map(identity_of, relics))))


class TakeSystem(System):
    """Gives the hero the chosen relic. The others go back, and may be dealt again."""

    wakes_on = (Take,)

    def process(self) -> None:
        for chosen, (relic, _) in each(Identity, Take):
            esper.remove_component(chosen, OnOffer)
            report(RelicTaken(get(the_hero(), Identity), relic))
            gain(the_hero(), chosen)
            dealt = the(DealtRelics)
            for other, (identity, _offer) in each(Identity, OnOffer):
                dealt.names = tuple(name for name in dealt.names if name != identity.kind)
                esper.delete_entity(other, immediate=True)

    def refusal(self, actor: int, verb: str, target: str) -> str:
        if verb != "take" or target == "back":
            return ""
        if exists(Monster):
            return MONSTERS_FIRST
        if names := [relic.name for _, (relic, _) in each(Identity, OnOffer)]:
            return f"There is no {quoted(target)} on offer, only {listed(names)}."
        return "No relic is on offer here."


def offers() -> list[Offer]:
    return [
        Offer(Action.of("take", it.name, f"Take the {it.name}", about=it.about), Take(), relic)
        for relic, (it, _) in each(Identity, OnOffer)
    ]
