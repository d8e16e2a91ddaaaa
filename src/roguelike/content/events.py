"""The entries for events and haunts."""

from collections.abc import Collection, Iterable
from typing import Annotated

from msgspec import Meta, structs

from roguelike.components.events import (
    MOST_WAYS,
    EventOption,
    EventResult,
    Gift,
    Payout,
    StatChange,
    Story,
    Teleport,
    Trial,
    Words,
)
from roguelike.components.haunt import CollapseRules, GainBySeats, HatchRules, KeyRules, RitualRules
from roguelike.content.entries import Entry, Name, NameableEntry, unknown
from roguelike.content.rooms import Decor

EFFECTS = ("finds", "takes", "health")
"""The keys of a payout that every game has."""
OUTSIDE_A_PAYOUT = ("gift", "change", "shift")
"""The mansion's other effects."""


class EventEntry(NameableEntry, kw_only=True, frozen=True):
    """It has `ways` to choose from, or one `trial`, or effects that need neither.

    This is the form of an event in every game. Each game's table says which effects it has.
    """

    about: Story
    decors: tuple[Decor, ...] = ()
    gift: Gift | None = None
    change: StatChange | None = None
    shift: Teleport | None = None
    payout: Payout | None = None
    trial: Trial | None = None
    ways: Annotated[tuple[EventOption, ...], Meta(max_length=MOST_WAYS)] = ()
    stays: bool = False
    puzzle: bool = False

    def __post_init__(self) -> None:
        forms = self.ways, self.trial, self.gift or self.change or self.shift or self.payout
        if sum(map(bool, forms)) != 1:
            raise ValueError(
                f"it needs either 1 to {MOST_WAYS} ways, or a trial, or else effects of its own, "
                "such as a payout"
            )
        if self.stays and not self.ways:
            raise ValueError("an event that stays needs ways to choose from")
        if self.puzzle and not self.stays:
            raise ValueError("a puzzle needs stays = true, so that the player can go for clues")

    @property
    def options(self) -> tuple[EventOption, ...]:
        """Its ways. An event that lists none has a single way, which the player must take."""
        own = EventResult(self.about, self.gift, self.change, self.shift, self.payout)
        return self.ways or (EventOption(self.name, self.trial, None if self.trial else own),)

    @property
    def results(self) -> list[EventResult]:
        """Every result that it can have."""
        return [result for way in self.options for result in way.results]

    def without_choices(self) -> "EventEntry":
        """For rules that have no tools, and take the first of two plain ways without asking."""
        first, *_ = ways = tuple(map(_without_tools, self.options))
        if self.stays or len(self.ways) not in (0, 2) or any(way.needs for way in ways):
            return structs.replace(self, ways=ways)
        if not (end := first.sure):
            return structs.replace(self, ways=(), trial=first.trial)
        about = f"{self.about} {end.text}" if self.ways else self.about
        # A way may do nothing at all, and then so does the event.
        change = end.change or (None if end.gift or end.shift else StatChange({}))
        effects = {"gift": end.gift, "change": change, "shift": end.shift, "payout": end.payout}
        return structs.replace(self, ways=(), about=about, **effects)


OwnEvents = Annotated[tuple[EventEntry, ...], Meta(max_length=100)]
"""The events that a map may add."""


def require_playable(
    events: Iterable[EventEntry],
    stats: Collection[str],
    names: Iterable[Entry],
    effects: Collection[str],
) -> None:
    """For a table's own checks: its events use only these stats, entries and effects."""
    known = [entry.name for entry in names]
    for event in events:
        faults = [
            unknown(way.trial.stat, "stat", stats)
            for way in event.options
            if way.trial and way.trial.stat not in stats
        ]
        for end in event.results:
            payout = end.payout or Payout()
            used = structs.asdict(payout) | {k: getattr(end, k) for k in OUTSIDE_A_PAYOUT}
            faults += (f"this game has no `{k}`" for k in used if used[k] and k not in effects)
            strange = (name for name in payout.finds + payout.monsters if name not in known)
            faults += (unknown(name, "entry", known) for name in strange)
        if faults:
            raise ValueError(f'events "{event.name}": {faults[0]}')


def _without_tools(way: EventOption) -> EventOption:
    ends = [
        structs.replace(end, gift=structs.replace(end.gift, use=None)) if end.gift else end
        for end in way.results
    ]
    if way.trial:
        return structs.replace(way, trial=Trial(way.trial.stat, way.trial.threshold, *ends))
    return structs.replace(way, sure=ends[0])


class HauntEntry(Entry, kw_only=True, frozen=True):
    title: Words
    story: Words
    insane_goal: Words
    sane_goal: Words
    endings: dict[str, Words]
    """The headline of each, in which {sane} and {insane} stand for the living of that side."""
    rooms: int
    """The fewest rooms that a house needs for this haunt."""
    omens: tuple[Name, ...] = ()
    """The events that cause this haunt when one of them is the eighth."""
    strength: GainBySeats = (0, 0, 0, 0, 0)
    speed: GainBySeats = (0, 0, 0, 0, 0)
    """What the insane player gains."""
    hatches: HatchRules | None = None
    ritual: RitualRules | None = None
    keys: KeyRules | None = None
    collapse: CollapseRules | None = None
