"""Picking things up."""

import esper

from roguelike.components.battle import Monster
from roguelike.components.exploration import Arrived, InRoom
from roguelike.components.figures import Identity
from roguelike.components.items import Carried, Collect, Loot, Treasure, Unique
from roguelike.ecs.messages import Message, called, several
from roguelike.ecs.systems import System, report
from roguelike.ecs.world import each, exists, get, has, maybe, the_hero


class PickedUp(Message, frozen=True):
    kind = "loot"
    thing: Identity
    count: int
    points: int

    @property
    def text(self) -> str:
        return self.brief if self.points else f"{self.brief} {self.thing.about}".rstrip()

    @property
    def brief(self) -> str:
        what = several(self.count, self.thing) if self.count > 1 else called(self.thing)
        return (
            f"You pick up {what}, worth {self.points}." if self.points else f"You pick up {what}."
        )


class LootSystem(System):
    """Gives the hero all that lies in a room with no monsters in it."""

    wakes_on = (Arrived, Collect)

    def process(self) -> None:
        if not exists(Loot) or exists(Monster):
            return
        hero = get(the_hero(), Identity)
        heaps: dict[Identity, list[int]] = {}
        for item, (identity, _) in each(Identity, Loot):
            heaps.setdefault(identity, []).append(item)
        for identity, heap in heaps.items():
            treasure = maybe(heap[0], Treasure)
            if count := _stow(identity, heap):
                report(PickedUp(hero, identity, count, treasure.points * count if treasure else 0))


def _stow(identity: Identity, heap: list[int]) -> int:
    """Adds a heap of like things to their stack, and says how many the hero gained."""
    held = [item for item, (own, _) in each(Identity, Carried) if own.kind == identity.kind]
    stack = held[0] if held else heap[0]
    before = get(stack, Carried).count if held else 0
    after = 1 if has(stack, Unique) else before + len(heap)
    for item in heap:
        if item == stack:
            esper.remove_component(item, Loot)
            esper.remove_component(item, InRoom)
        else:
            esper.delete_entity(item, immediate=True)
    esper.add_component(stack, Carried(after))
    return after - before
