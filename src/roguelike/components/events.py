"""What events are made of."""

from dataclasses import dataclass, field
from typing import Annotated, Literal

from msgspec import Meta

from roguelike.components.figures import MOST_DICE, Amount, Percent
from roguelike.components.haunt import ToolUse
from roguelike.components.tags import saved
from roguelike.grid.directions import Cell

MansionStat = Literal["speed", "stamina", "strength", "sanity"]
Difference = Annotated[int, Meta(ge=-MOST_DICE, le=MOST_DICE)]
Words = Annotated[str, Meta(pattern=r"\A[^\x00-\x1f\x7f-\x9f]+\Z", max_length=300)]


@saved("event")
@dataclass(frozen=True, slots=True)
class Event:
    """Lies unseen in its room until a sane player enters."""


@saved("unfolding")
@dataclass(frozen=True, slots=True)
class EventInProgress:
    """Has been triggered by the current player, and has yet to take effect."""


@saved("gift")
@dataclass(frozen=True, slots=True)
class Gift:
    """Gives an item, which may raise stats, and may have a use."""

    item: Words
    about: Words
    bonus: dict[MansionStat, Amount] = field(default_factory=dict)
    use: ToolUse | None = None
    picture: str = ""
    """By default, the picture of its name."""

    @property
    def tile(self) -> str:
        return self.picture or self.item


@saved("stat change")
@dataclass(frozen=True, slots=True)
class StatChange:
    """Raises or lowers stats."""

    stats: dict[MansionStat, Difference]


@saved("shift")
@dataclass(frozen=True, slots=True)
class Teleport:
    """Moves the player to another room, door or no door."""

    to: Literal["start", "anywhere", "unexplored", "guest"]


@saved("payout")
@dataclass(frozen=True, slots=True)
class Payout:
    """What the hero of a dungeon gains or loses, finds, and must fight."""

    health: Difference = 0
    full_health: Difference = 0
    treasure: Annotated[int, Meta(ge=-999, le=999)] = 0
    finds: tuple[Words, ...] = ()
    monsters: tuple[Words, ...] = ()


@dataclass(frozen=True, slots=True)
class EventResult:
    """How an event ends, such as by a trial that is passed."""

    text: Words
    gift: Gift | None = None
    change: StatChange | None = None
    shift: Teleport | None = None
    payout: Payout | None = None


@saved("trial")
@dataclass(frozen=True, slots=True)
class Trial:
    """Waits for a roll on a stat, which passes with `threshold` or more."""

    stat: MansionStat
    threshold: Amount
    passed: EventResult
    failed: EventResult


@dataclass(frozen=True, slots=True)
class EventOption:
    """One way to meet an event: by a `trial`, or with a `sure` end."""

    label: Words
    trial: Trial | None = None
    sure: EventResult | None = None

    def __post_init__(self) -> None:
        if bool(self.trial) == bool(self.sure):
            raise ValueError('a way needs either a "trial" or a "sure" end')


@saved("ways")
@dataclass(frozen=True, slots=True)
class EventOptions:
    """Waits for the player to choose one of these."""

    options: Annotated[tuple[EventOption, ...], Meta(min_length=1)]


@saved("omens")
@dataclass(slots=True)
class EventPlacement:
    """Which rooms hide an event: each one with this `frequency`, and the `sure` ones always."""

    frequency: Percent
    sure: tuple[Cell, ...]
    dealt: list[str] = field(default_factory=list)
    """The events that have been given a room, so that none is given two."""


@saved("signs")
@dataclass(slots=True)
class Signs:
    """Each room that was dealt an event, with what its doors tell: "" once it has happened."""

    rooms: list[tuple[Cell, Literal["glint", "chill", ""]]] = field(default_factory=list)


# Signals, which last for one pass.


@dataclass(slots=True)
class RollTrial:
    pass


@dataclass(slots=True)
class Choose:
    way: EventOption


@dataclass(slots=True)
class EventApplies:
    """On an event: it takes effect now, on this player."""

    guest: int


@dataclass(slots=True)
class EventOver:
    """On a player: this event has run its course."""

    name: str
    cell: Cell | None
