"""Picking things up."""

import esper

from roguelike.components.battle import Monster
from roguelike.components.exploration import Arrived, InRoom
from roguelike.components.figures import Identity, Position
from roguelike.components.haunt import Dead, Guest
from roguelike.components.items import Carried, Collect, Fact, Loot, Treasure, Unique
from roguelike.ecs.messages import Message, called, several
from roguelike.ecs.systems import System, report
from roguelike.ecs.world import each, exists, get, has, maybe, the_hero
from roguelike.systems.items.needs import carried_item, set_fact


class PickedUp(Message, frozen=True):
    kind = "loot"
    thing: Identity
    count: int
    points: int
    is_alone: bool = True
    """Whether the game has one player, who is spoken to."""

    @property
    def text(self) -> str:
        return self.brief if self.points else f"{self.brief} {self.thing.about}".rstrip()

    @property
    def brief(self) -> str:
        what = several(self.count, self.thing) if self.count > 1 else called(self.thing)
        worth = f", worth {self.points}" if self.points else ""
        picks = "You pick" if self.is_alone else f"{self.who} picks"
        return f"{picks} up {what}{worth}."


class FactFound(Message, frozen=True):
    kind = "story"
    about: str

    @property
    def text(self) -> str:
        return self.about or "Something has changed."


class LootSystem(System):
    """Gives the hero all that lies in a room with no monsters in it."""

    wakes_on = (Arrived, Collect)

    def process(self) -> None:
        if not exists(Loot) or exists(Monster):
            return
        heaps: dict[Identity, list[int]] = {}
        for item, (identity, _) in each(Identity, Loot):
            heaps.setdefault(identity, []).append(item)
        for heap in heaps.values():
            pick_up(the_hero(), heap)


class HouseLootSystem(System):
    """Gives what lies in a room of a house to the first living guest who enters it."""

    wakes_on = (Arrived,)

    def process(self) -> None:
        for guest, (here, _) in each(Position, Arrived):
            for item, (place, _loot) in each(Position, Loot):
                if place.cell == here.cell and not has(guest, Dead):
                    pick_up(guest, [item])


def pick_up(player: int, heap: list[int]) -> None:
    """Gives a player some like things."""
    who, thing = get(player, Identity), get(heap[0], Identity)
    treasure = maybe(heap[0], Treasure)
    if has(heap[0], Fact):
        set_fact(thing.kind, True)
        report(FactFound(who, thing.about))
        for item in heap:
            esper.delete_entity(item, immediate=True)
    elif count := _stow(player, heap):
        points = treasure.points * count if treasure else 0
        report(PickedUp(who, thing, count, points, not has(player, Guest)))


def _stow(player: int, heap: list[int]) -> int:
    """Adds a heap of like things to their stack, and says how many the player gained."""
    held = carried_item(player, get(heap[0], Identity).kind)
    stack = held or heap[0]
    before = get(stack, Carried).count if held else 0
    after = 1 if has(stack, Unique) else before + len(heap)
    for item in heap:
        if item == stack:
            for whereabouts in (Loot, InRoom, Position):
                esper.try_remove_component(item, whereabouts)
        else:
            esper.delete_entity(item, immediate=True)
    esper.add_component(stack, Carried(after, get(player, Identity).slot))
    return after - before
