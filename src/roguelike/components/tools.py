"""The items that events give for use later on. Each is used once."""

from dataclasses import dataclass
from typing import ClassVar, Literal

from roguelike.components.tags import saved

MOST_TOOLS = 2
"""As many as a player has hands."""


class Tool:
    """What an item does when it is used."""

    __slots__ = ()
    about: ClassVar[str]


@saved("bars door")
@dataclass(frozen=True, slots=True)
class BarsDoor(Tool):
    about = "Bars the door behind you against the insane player, until your next turn."


@saved("lures")
@dataclass(frozen=True, slots=True)
class Lures(Tool):
    steps: ClassVar = 4
    about = f"Lays a false trail, which leads the insane player up to {steps} rooms away from you."


@saved("dazzles")
@dataclass(frozen=True, slots=True)
class Dazzles(Tool):
    reach: ClassVar = 2
    about = f"Stuns the insane player for a move, from up to {reach} steps away."


@saved("feels way")
@dataclass(frozen=True, slots=True)
class FeelsWay(Tool):
    steps: ClassVar = 2
    about = f"In the haunt, gives {steps} more steps and shows the nearest hatch, if any is hidden."


@saved("hastens")
@dataclass(frozen=True, slots=True)
class Hastens(Tool):
    steps: ClassVar = 4
    about = f"Gives {steps} more steps this turn."


@saved("revives")
@dataclass(frozen=True, slots=True)
class Revives(Tool):
    stamina: ClassVar = 4
    about = f"Gives back up to {stamina} of the stamina that you came in with."


ToolUse = Literal["bar", "lure", "dazzle", "feel", "haste", "heal"]
TOOLS: dict[ToolUse, Tool] = {
    "bar": BarsDoor(),
    "lure": Lures(),
    "dazzle": Dazzles(),
    "feel": FeelsWay(),
    "haste": Hastens(),
    "heal": Revives(),
}
"""By the word that a table gives as an item's `use`."""
