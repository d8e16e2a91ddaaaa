"""What events are made of."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from roguelike.components.figures import MOST_DICE, Amount, Percent
from roguelike.components.haunt import ToolUse
from roguelike.components.tags import saved
from roguelike.grid.directions import Cell
from roguelike.grid.layout import LONGEST_STORY, MOST_ITEMS

MansionStat = Literal["speed", "stamina", "strength", "sanity"]
Difference = Annotated[int, Meta(ge=-MOST_DICE, le=MOST_DICE)]
_ONE_LINE = r"\A[^\x00-\x1f\x7f-\x9f]+\Z"
Words = Annotated[str, Meta(pattern=_ONE_LINE, max_length=300)]
Story = Annotated[str, Meta(pattern=_ONE_LINE, max_length=LONGEST_STORY)]
Items = Annotated[tuple[Words, ...], Meta(max_length=MOST_ITEMS)]
MOST_WAYS = 4


@saved("event")
class Event(Struct, frozen=True):
    """Lies unseen in its room until a sane player enters, and no monster is there."""


@saved("stays")
class Stays(Struct, frozen=True):
    """Remains once it has been met, and offers its ways to whoever is in its room."""

    spent: tuple[int, ...] = ()
    """The numbers of the ways that are used up: by finding something, or as a puzzle's guess."""


@saved("unfolding")
class EventInProgress(Struct, frozen=True):
    """Has been triggered by the current player, and has yet to take effect."""


@saved("gift")
class Gift(Struct, frozen=True):
    """Gives an item, which may raise stats, and may have a use."""

    item: Words
    about: Words
    bonus: dict[MansionStat, Amount] = {}
    use: ToolUse | None = None
    picture: str = ""
    """By default, the picture of its name."""

    @property
    def tile(self) -> str:
        return self.picture or self.item


@saved("stat change")
class StatChange(Struct, frozen=True):
    """Raises or lowers stats."""

    stats: dict[MansionStat, Difference]


@saved("shift")
class Teleport(Struct, frozen=True):
    """Moves the player to another room, door or no door."""

    to: Literal["start", "anywhere", "unexplored", "guest"]


@saved("payout")
class Payout(Struct, frozen=True):
    """What a player gains or loses, finds, gives up, and must fight."""

    health: Difference = 0
    full_health: Difference = 0
    treasure: Annotated[int, Meta(ge=-999, le=999)] = 0
    finds: Items = ()
    monsters: tuple[Words, ...] = ()
    torch: Difference = 0
    takes: Items = ()


class EventResult(Struct, frozen=True):
    """One way in which an event can end: what it says, and its effects."""

    text: Story
    gift: Gift | None = None
    change: StatChange | None = None
    shift: Teleport | None = None
    payout: Payout | None = None

    @property
    def finds_something(self) -> bool:
        """Whether it gives an item or treasure."""
        return bool(self.gift or (self.payout and (self.payout.finds or self.payout.treasure > 0)))


@saved("trial")
class Trial(Struct, frozen=True):
    """Waits for a roll on a stat, which passes with `threshold` or more."""

    stat: Words
    threshold: Amount
    passed: EventResult
    failed: EventResult


class EventOption(Struct, frozen=True):
    """One way to meet an event: by a `trial`, or with a `sure` end."""

    label: Words
    trial: Trial | None = None
    sure: EventResult | None = None
    needs: Annotated[str, Meta(max_length=300)] = ""
    """An item without which it is not offered."""

    def __post_init__(self) -> None:
        if bool(self.trial) == bool(self.sure):
            raise ValueError('a way needs either a "trial" or a "sure" end')

    @property
    def results(self) -> tuple[EventResult, ...]:
        """The ends that it can come to. Of two, the first is for passing its trial."""
        ends = (self.trial.passed, self.trial.failed) if self.trial else (self.sure,)
        return tuple(filter(None, ends))


@saved("ways")
class EventOptions(Struct, frozen=True):
    """Waits for the player to choose one of these."""

    options: Annotated[tuple[EventOption, ...], Meta(min_length=1)]
    is_puzzle: bool = False
    """Whether the player is not told what each would do, and may try each only once."""


@saved("omens")
class EventPlacement(Struct):
    """Which rooms hide an event: each one with this `frequency`, and the `sure` ones always."""

    frequency: Percent
    sure: tuple[Cell, ...]
    dealt: list[str] = []
    """The events that have been given a room, so that none is given two."""


@saved("signs")
class Signs(Struct):
    """Each room that was dealt an event, with what its doors tell: "" once it has happened."""

    rooms: list[tuple[Cell, Literal["glint", "chill", ""]]] = []


# Signals, which last for one pass.


class RollTrial(Struct):
    pass


class Choose(Struct):
    number: int
    """From 1."""


class EventApplies(Struct):
    """On an event: it takes effect now, on this player."""

    player: int
    result: EventResult | None = None
    """The end that a choice or a roll has come to."""


class EventOver(Struct):
    """On a player: this event has run its course."""

    name: str
    cell: Cell | None
