"""What treasures and items do, and where they are."""

from collections.abc import Iterable
from typing import Annotated, Literal

from msgspec import Meta, Struct

from roguelike.components.figures import Amount
from roguelike.components.tags import saved

DungeonStat = Literal["attack", "defence", "agility"]
Count = Annotated[int, Meta(ge=1, le=10_000_000)]


class Effect:
    """A component that does something when its item is used. An item with one can be used."""

    __slots__ = ()


def is_usable(components: Iterable[object]) -> bool:
    return any(isinstance(component, Effect) for component in components)


@saved("treasure")
class Treasure(Struct, frozen=True):
    points: Count


@saved("healing")
class Healing(Struct, Effect, frozen=True):
    amount: Amount


@saved("boost")
class Boost(Struct, Effect, frozen=True):
    """Raises a stat for good."""

    stat: DungeonStat
    amount: Amount


@saved("weapon")
class Weapon(Struct, Effect, frozen=True):
    """The damage of each hit, on an item and on whoever wields it. Without one, it is 1."""

    damage: Annotated[int, Meta(ge=1, le=5)]


@saved("bypass")
class Bypass(Struct, Effect, frozen=True):
    """Passes an obstacle without a roll."""


@saved("chart")
class Chart(Struct, frozen=True):
    """Shows the whole map while it is carried."""


@saved("key")
class Key(Struct, frozen=True):
    """Opens rooms of one kind."""

    opens: Literal["locked", "boss"]


@saved("needs stat")
class NeedsStat(Struct, frozen=True):
    stat: DungeonStat
    least: Amount


@saved("needs talent")
class NeedsTalent(Struct, frozen=True):
    name: str
    holder: str
    """Who has the talent, to tell those who lack it."""


@saved("used up")
class UsedUp(Struct, frozen=True):
    """Is gone after one use."""


@saved("unique")
class Unique(Struct, frozen=True):
    """Is never carried twice."""


@saved("fact")
class Fact(Struct, frozen=True):
    """A hidden item: a fact about the world, such as a lever that is pulled. It is never shown."""


@saved("facts")
class Facts(Struct, frozen=True):
    """On the game: the names of the hidden items that have been found. They hold for everyone."""

    names: tuple[str, ...] = ()


@saved("hotkey")
class Hotkey(Struct, frozen=True):
    """Which of the item keys uses it. Players rebind keys by slot, so an item keeps its own."""

    slot: Amount


@saved("loot")
class Loot(Struct, frozen=True):
    """Lies in plain sight, and is picked up once no monster guards it."""


@saved("hidden")
class Hidden(Struct, frozen=True):
    """Is found by searching the room."""


@saved("prize")
class Prize(Struct, frozen=True):
    """Is won by answering the room's riddle."""


@saved("carried")
class Carried(Struct, frozen=True):
    """A stack of like things that a player holds."""

    count: Count = 1
    seat: int = 0


@saved("in use")
class InUse(Struct, frozen=True):
    """Is worn or wielded, so it has had its effect."""


# Signals, which last for one pass.


class Use(Struct):
    """On an item: it is being used."""

    user: int
    changes: list[tuple[str, int]] = []
    """Each stat that it has changed so far, with its new value."""


class Collect(Struct):
    """May pick up what lies in the room."""
