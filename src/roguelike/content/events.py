"""The entries for events and haunts."""

from typing import Annotated

from msgspec import Meta, structs

from roguelike.components.events import (
    EventOption,
    EventResult,
    Gift,
    StatChange,
    Teleport,
    Trial,
    Words,
)
from roguelike.components.haunt import CollapseRules, GainBySeats, HatchRules, KeyRules, RitualRules
from roguelike.content.entries import Entry, Name
from roguelike.content.rooms import Decor


class EventEntry(Entry, kw_only=True, frozen=True):
    """It has `ways` to choose from, or one `trial`, or effects that need neither."""

    about: Words
    decors: tuple[Decor, ...] = ()
    gift: Gift | None = None
    change: StatChange | None = None
    shift: Teleport | None = None
    trial: Trial | None = None
    ways: Annotated[tuple[EventOption, ...], Meta(max_length=2)] = ()

    def __post_init__(self) -> None:
        sorts = self.ways, self.trial, self.gift or self.change or self.shift
        if sum(map(bool, sorts)) != 1:
            raise ValueError(
                "it needs either two ways, or a trial, or else a gift, a change or a shift"
            )
        if len(self.ways) == 1:
            raise ValueError("it has one way, and a choice needs two")

    @property
    def results(self) -> list[EventResult]:
        """Every end that it can come to."""
        if not self.ways and not self.trial:
            return [EventResult(self.about, self.gift, self.change, self.shift)]
        trials = filter(None, (self.trial, *(way.trial for way in self.ways)))
        ends = [end for trial in trials for end in (trial.passed, trial.failed)]
        return ends + [way.sure for way in self.ways if way.sure]

    def without_choices(self) -> "EventEntry":
        """For rules that have none: its first way is taken, and its items have no use."""
        first = self.ways[0] if self.ways else None
        if trial := first.trial if first else self.trial:
            trial = structs.replace(trial, passed=_plain(trial.passed), failed=_plain(trial.failed))
            return structs.replace(self, ways=(), trial=trial)
        sure = first.sure if first else None
        result = _plain(sure or self.results[0])
        about = f"{self.about} {sure.text}" if sure else self.about
        # A way may do nothing at all, and then so does the event.
        change = result.change or (None if result.gift or result.shift else StatChange({}))
        return structs.replace(
            self, ways=(), about=about, gift=result.gift, change=change, shift=result.shift
        )


def _plain(result: EventResult) -> EventResult:
    return (
        structs.replace(result, gift=structs.replace(result.gift, use=None))
        if result.gift
        else result
    )


class HauntEntry(Entry, kw_only=True, frozen=True):
    title: Words
    story: Words
    insane_goal: Words
    sane_goal: Words
    endings: dict[str, Words]
    """The headline of each, in which {sane} and {insane} stand for the living of that side."""
    rooms: int
    """The fewest that a house needs for it."""
    omens: tuple[Name, ...] = ()
    """The events that bring it on, when they come eighth."""
    strength: GainBySeats = (0, 0, 0, 0, 0)
    speed: GainBySeats = (0, 0, 0, 0, 0)
    """What the insane player gains."""
    hatches: HatchRules | None = None
    ritual: RitualRules | None = None
    keys: KeyRules | None = None
    collapse: CollapseRules | None = None
