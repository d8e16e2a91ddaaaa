"""The entries for what a room holds: items, treasures, traps, obstacles and riddles."""

from collections.abc import Sequence
from itertools import count
from typing import Annotated, Literal, TypeVar

from msgspec import Meta, Struct, structs

from roguelike.components import items as effects
from roguelike.components.figures import Percent
from roguelike.components.hazards import Obstacle, Trap
from roguelike.components.items import Treasure
from roguelike.content.entries import Line, Name, NameableEntry, components_of

MOST_OWN_ITEMS = 100
"""How many items a map may add."""


class PlainItemEntry(NameableEntry, kw_only=True, frozen=True):
    """An item with no use of its own. A room or an event may need it."""

    hidden: effects.Fact | None = None

    def __post_init__(self) -> None:
        if self.hidden and len(components_of(self)) > 1:
            raise ValueError("a hidden item is never carried, so it can have no other rule")


class ItemEntry(PlainItemEntry, kw_only=True, frozen=True):
    found_in: Literal["map", "secret", "boss key", "small key"] | None = None
    """The only kind of room that may hold it."""
    healing: effects.Healing | None = None
    boost: effects.Boost | None = None
    weapon: effects.Weapon | None = None
    bypass: effects.Bypass | None = None
    chart: effects.Chart | None = None
    key: effects.Key | None = None
    needs_stat: effects.NeedsStat | None = None
    needs_talent: effects.NeedsTalent | None = None
    used_up: effects.UsedUp | None = None
    unique: effects.Unique | None = None
    hotkey: effects.Hotkey | None = None


OwnPlainItems = Annotated[tuple[PlainItemEntry, ...], Meta(max_length=MOST_OWN_ITEMS)]


class TreasureEntry(NameableEntry, kw_only=True, frozen=True):
    treasure: Treasure
    frequency: Percent = 0


def hotkey_slots(items: Sequence[ItemEntry]) -> dict[int, ItemEntry]:
    """The items that can be used, by slot. One that names no slot takes the lowest free one."""
    usable = [item for item in items if effects.is_usable(components_of(item))]
    slots = {item.hotkey.slot: item for item in usable if item.hotkey}
    free = (slot for slot in count(1) if slot not in slots)
    for item in usable:
        if not item.hotkey:
            slots[next(free)] = item
    return dict(sorted(slots.items()))


Item = TypeVar("Item", bound=ItemEntry)


def with_hotkeys(items: Sequence[Item], ours: Sequence[Item]) -> tuple[Item, ...]:
    """A map's items, each with a slot if it can be used. One that replaces ours keeps its slot."""
    slots = {item.name: slot for slot, item in hotkey_slots(ours).items()}
    new = [e for e in items if effects.is_usable(components_of(e)) and e.name not in slots]
    # There are few keys, so healing items get them first: using one by mistake does least harm.
    new.sort(key=lambda item: not item.healing)
    slots |= {item.name: slot for slot, item in enumerate(new, max(slots.values(), default=0) + 1)}
    return tuple(
        structs.replace(item, hotkey=effects.Hotkey(slots[item.name]))
        if item.name in slots
        else item
        for item in items
    )


class TrapEntry(NameableEntry, kw_only=True, frozen=True):
    trap: Trap


class ObstacleEntry(NameableEntry, kw_only=True, frozen=True):
    obstacle: Obstacle


class RiddleEntry(Struct, frozen=True, omit_defaults=True):
    question: Line
    answer: Line
    wrong: tuple[Line, Line, Line]
    name: Name = ""
    """Only a map's own riddles have one."""

    def __post_init__(self) -> None:
        if len({each.casefold() for each in (self.answer, *self.wrong)}) < 4:
            raise ValueError("its four answers must all differ, as only one can be right")


class Riddles(Struct, frozen=True):
    riddles: Annotated[tuple[RiddleEntry, ...], Meta(min_length=1)]
