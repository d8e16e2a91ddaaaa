"""Using an item."""

from functools import lru_cache

import esper

from roguelike.changes.inventory import use_up
from roguelike.components.battle import TurnSpent
from roguelike.components.figures import Identity
from roguelike.components.items import InUse, Use, UsedUp
from roguelike.messages.items import Used
from roguelike.prose import listed, quoted
from roguelike.queries.inventory import inventory, pack_of
from roguelike.view import Action
from roguelike.world import Offer, System, each, get, has, report, signal


class ItemSystem(System):
    """Spends or equips an item that has had its effects. In a battle, that takes the turn."""

    wakes_on = (Use,)

    def process(self) -> None:
        for item, (identity, use) in each(Identity, Use):
            report(Used(get(use.user, Identity), identity, tuple(use.changes)))
            if has(item, UsedUp):
                use_up(item)
            else:
                esper.add_component(item, InUse())
            signal(use.user, TurnSpent())

    def refusal(self, actor: int, verb: str, target: str) -> str:
        if verb != "use":
            return ""
        carried = inventory(actor)
        for thing in carried:
            if thing.name == target:
                return (
                    f"You cannot use that: {thing.note}." if thing.note else "That works by itself."
                )
        if not target:
            return "Nothing can be used now."
        return (
            f"You have no {quoted(target)}. Your items: {listed(thing.name for thing in carried)}."
        )


def offers(hero: int) -> list[Offer]:
    offered = []
    for item in pack_of(hero).usable:
        what = get(item, Identity)
        offered.append(Offer(_use(what.kind, what.about), Use(hero), item))
    return offered


@lru_cache(maxsize=256)
def _use(kind: str, about: str) -> Action:
    return Action.of("use", kind, f"Use {kind}", about=about)
