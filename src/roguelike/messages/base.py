"""What every message offers."""

from typing import ClassVar, NamedTuple

from msgspec import Struct

from roguelike.components.figures import Identity
from roguelike.dice.rolls import Roll


class Wager(NamedTuple):
    """A roll from one player's side: how likely it was to go their way, and whether it did."""

    player: str
    chance: float
    won: bool


class Message(Struct, frozen=True):
    """One thing that happened. A struct, as dozens of dataclasses would slow the game's start."""

    kind: ClassVar[str]
    actor: Identity

    @property
    def who(self) -> str:
        """The name of whoever did it, or whom it befell."""
        return self.actor.name

    @property
    def text(self) -> str:
        """What happened, in plain sentences."""
        raise NotImplementedError

    @property
    def dice(self) -> tuple[Roll, ...]:
        """Every roll that decided it. Of two that oppose each other, the actor's is first."""
        return ()

    @property
    def wagers(self) -> tuple[Wager, ...]:
        """The exact odds that the dice were up against, for each player whom they concerned."""
        return ()


class Contest(Message, frozen=True):
    """Two pools of dice against each other. The actor's must be the greater to succeed."""

    roll: Roll
    against: Roll
    chance: float

    @property
    def succeeded(self) -> bool:
        return sum(self.roll.faces) > sum(self.against.faces)

    @property
    def score(self) -> str:
        tie = ", and a tie is not enough" if self.roll.total == self.against.total else ""
        return f"{self.roll.total} against {self.against.total}{tie}"

    @property
    def dice(self) -> tuple[Roll, ...]:
        return self.roll, self.against

    @property
    def wagers(self) -> tuple[Wager, ...]:
        return (Wager(self.actor.name, self.chance, self.succeeded),)


class Gamble(Message, frozen=True):
    """A roll from 1 to 100, which succeeds when it is no more than the percentage."""

    face: int
    percent: int

    @property
    def succeeded(self) -> bool:
        return self.face <= self.percent

    @property
    def score(self) -> str:
        return f"rolled {self.face}, needing {self.percent} or less"

    @property
    def dice(self) -> tuple[Roll, ...]:
        return (Roll(self.who, self.kind, (self.face,), high=100, needs=f"{self.percent} or less"),)

    @property
    def wagers(self) -> tuple[Wager, ...]:
        return (Wager(self.actor.name, self.percent / 100, self.succeeded),)


def called(subject: Identity) -> str:
    """How a dungeon's messages name it: "you", "the orc", "goblin 2" or "Mjolnir"."""
    if subject.player:
        return "you"
    return f"the {subject.name}" if subject.name == subject.kind else subject.name
