"""The entry for an event."""

from roguelike.components.events import Change, Gift, Shift, Trial, Words
from roguelike.content.entries import Entry
from roguelike.content.rooms import Decor


class EventEntry(Entry, kw_only=True, frozen=True):
    about: Words
    decors: tuple[Decor, ...] = ()
    gift: Gift | None = None
    change: Change | None = None
    shift: Shift | None = None
    trial: Trial | None = None

    def __post_init__(self) -> None:
        if bool(self.gift or self.change or self.shift) == bool(self.trial):
            raise ValueError("it needs either a trial, or else a gift, a change or a shift")
