"""What treasures and items do, and where they are."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Annotated, Literal

from msgspec import Meta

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
@dataclass(frozen=True, slots=True)
class Treasure:
    points: Count


@saved("healing")
@dataclass(frozen=True, slots=True)
class Healing(Effect):
    amount: Amount


@saved("boost")
@dataclass(frozen=True, slots=True)
class Boost(Effect):
    """Raises a stat for good."""

    stat: DungeonStat
    amount: Amount


@saved("weapon")
@dataclass(frozen=True, slots=True)
class Weapon(Effect):
    """The damage of each hit, on an item and on whoever wields it. Without one, it is 1."""

    damage: Annotated[int, Meta(ge=1, le=5)]


@saved("bypass")
@dataclass(frozen=True, slots=True)
class Bypass(Effect):
    """Passes an obstacle without a roll."""


@saved("chart")
@dataclass(frozen=True, slots=True)
class Chart:
    """Shows the whole map while it is carried."""


@saved("key")
@dataclass(frozen=True, slots=True)
class Key:
    """Opens rooms of one kind."""

    opens: Literal["locked", "boss"]


@saved("needs stat")
@dataclass(frozen=True, slots=True)
class NeedsStat:
    stat: DungeonStat
    least: Amount


@saved("needs talent")
@dataclass(frozen=True, slots=True)
class NeedsTalent:
    name: str
    holder: str
    """Who has the talent, to tell those who lack it."""


@saved("used up")
@dataclass(frozen=True, slots=True)
class UsedUp:
    """Is gone after one use."""


@saved("unique")
@dataclass(frozen=True, slots=True)
class Unique:
    """Is never carried twice."""


@saved("hotkey")
@dataclass(frozen=True, slots=True)
class Hotkey:
    """Which of the item keys uses it. Players rebind keys by slot, so an item keeps its own."""

    slot: Amount


@saved("loot")
@dataclass(frozen=True, slots=True)
class Loot:
    """Lies in plain sight, and is picked up once no monster guards it."""


@saved("hidden")
@dataclass(frozen=True, slots=True)
class Hidden:
    """Is found by searching the room."""


@saved("prize")
@dataclass(frozen=True, slots=True)
class Prize:
    """Is won by answering the room's riddle."""


@saved("carried")
@dataclass(frozen=True, slots=True)
class Carried:
    """A stack of like things that a player holds."""

    count: Count = 1
    seat: int = 0


@saved("in use")
@dataclass(frozen=True, slots=True)
class InUse:
    """Is worn or wielded, so it has had its effect."""


# Signals, which last for one pass.


@dataclass(slots=True)
class Use:
    """On an item: it is being used."""

    user: int
    changes: list[tuple[str, int]] = field(default_factory=list)
    """Each stat that it has changed so far, with its new value."""


@dataclass(slots=True)
class Collect:
    """May pick up what lies in the room."""
