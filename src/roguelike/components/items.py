"""What treasures and items do, and where they are."""

from dataclasses import dataclass
from typing import Annotated, Literal

from msgspec import Meta

from roguelike.components.figures import Amount
from roguelike.components.tags import saved

KeepStat = Literal["attack", "defence", "agility"]
Count = Annotated[int, Meta(ge=1, le=10_000_000)]


@saved("treasure")
@dataclass(frozen=True, slots=True)
class Treasure:
    points: Count


@saved("healing")
@dataclass(frozen=True, slots=True)
class Healing:
    amount: Amount


@saved("boost")
@dataclass(frozen=True, slots=True)
class Boost:
    """Raises a stat for good."""

    stat: KeepStat
    amount: Amount


@saved("weapon")
@dataclass(frozen=True, slots=True)
class Weapon:
    """The damage of each hit, on an item and on whoever wields it. Without one, it is 1."""

    damage: Annotated[int, Meta(ge=1, le=5)]


@saved("bypass")
@dataclass(frozen=True, slots=True)
class Bypass:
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
    stat: KeepStat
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
@dataclass(slots=True)
class Carried:
    """A stack of like things that a player holds."""

    count: Count = 1
    seat: int = 0


@saved("in use")
@dataclass(frozen=True, slots=True)
class InUse:
    """Is worn or wielded, so it has had its effect."""


@dataclass(slots=True)
class Use:
    item: int


@dataclass(slots=True)
class Collect:
    """May pick up what lies in the room."""
