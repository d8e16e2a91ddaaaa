"""The mansion's events, and what they do to a player."""

from collections.abc import Mapping

from roguelike.components.events import MansionStat
from roguelike.components.figures import Identity
from roguelike.dice.rolls import Roll
from roguelike.messages.base import Message, Wager
from roguelike.prose import listed
from roguelike.view import Card


class EventTriggered(Message, frozen=True):
    kind = "event"
    card: Card
    number: int = 0
    """Its place among the game's events, from 1, in a game that counts them."""
    haunt_at: int = 0

    @property
    def text(self) -> str:
        count = f" {self.number} of {self.haunt_at}" if 0 < self.number <= self.haunt_at else ""
        return f"Event{count} for {self.who}: {self.card.title}. {self.card.text}"


class WayChosen(Message, frozen=True):
    kind = "choice"
    label: str
    sequel: str
    """What the card says of it, if no roll follows."""

    @property
    def text(self) -> str:
        return f"{self.who} chooses: {self.label}. {self.sequel}".rstrip()


class TrialRolled(Message, frozen=True):
    kind = "trial"
    roll: Roll
    chance: float
    succeeded: bool
    sequel: str
    """What the card says of that result."""

    @property
    def text(self) -> str:
        result = "passes" if self.succeeded else "fails"
        return (
            f"{self.who} rolls {self.roll.total} for {self.roll.stat}, "
            f"needing {self.roll.needs}, and {result}. {self.sequel}"
        )

    @property
    def dice(self) -> tuple[Roll, ...]:
        return (self.roll,)

    @property
    def wagers(self) -> tuple[Wager, ...]:
        return (Wager(self.who, self.chance, self.succeeded),)


class StatChanged(Message, frozen=True):
    kind = "stat"
    stat: str
    before: int
    after: int

    @property
    def text(self) -> str:
        if self.after == self.before:
            return f"{self.who}'s {self.stat} stays at {self.after}."
        verb = "rises" if self.after > self.before else "falls"
        return f"{self.who}'s {self.stat} {verb} from {self.before} to {self.after}."


class GiftReceived(Message, frozen=True):
    kind = "gift"
    thing: Identity

    @property
    def text(self) -> str:
        return f"{self.who} takes the {self.thing.name}: {self.thing.about}"


class ToolDropped(Message, frozen=True):
    kind = "drop"
    thing: Identity

    @property
    def text(self) -> str:
        return f"{self.who} has both hands full, and leaves the {self.thing.name} behind."


class Moved(Message, frozen=True):
    kind = "moved"

    @property
    def text(self) -> str:
        return f"The house moves {self.who}."


def bonus_in_words(bonus: Mapping[MansionStat, int]) -> str:
    """What stats gain or lose: "+1 speed and -2 sanity"."""
    return listed(f"{amount:+} {stat}" for stat, amount in bonus.items())
