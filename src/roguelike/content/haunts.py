"""The entry for a haunt."""

from roguelike.components.events import Words
from roguelike.components.haunt_goals import (
    CollapseRules,
    GainBySeats,
    HatchRules,
    KeyRules,
    RitualRules,
)
from roguelike.content.entries import Entry, Name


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
