"""The base class of messages, and those for each form of roll.

A message records one thing that happened, with its dice and its wording. Each rule defines its own
messages in its own file. Front ends can show any of them without knowing its class.
"""

from typing import ClassVar

from msgspec import Struct

from roguelike.components.figures import Identity
from roguelike.dice.rolls import Roll
from roguelike.text.prose import sentence, some


class Message(Struct, frozen=True):
    """One thing that happened. A subclass sets `kind`, adds its fields and defines `text`."""

    kind: ClassVar[str]
    actor: Identity

    @property
    def who(self) -> str:
        """The name of whoever did it, or whom it happened to."""
        return self.actor.name

    @property
    def it(self) -> str:
        """The actor at the start of a sentence: "The orc", "Goblin 2" or "You"."""
        return sentence(called(self.actor))

    @property
    def text(self) -> str:
        """What happened, in plain sentences."""
        raise NotImplementedError

    @property
    def brief(self) -> str:
        """The text without the dice, for a screen reader. It is "" if other lines say the same."""
        return self.text

    @property
    def briefest(self) -> str:
        """What a screen reader says in place of `brief` when the computer plays the actor."""
        return self.brief

    @property
    def dice(self) -> tuple[Roll, ...]:
        """Every roll that decided it. Of two that oppose each other, the actor's is first."""
        return ()

    @property
    def went_well(self) -> bool | None:
        """Whether its roll went the player's way, or `None` if it neither passes nor fails."""
        return None


class Check(Message, frozen=True):
    """A roll that succeeds or fails. It is told as its `result`, followed by its `score`."""

    @property
    def succeeded(self) -> bool:
        raise NotImplementedError

    @property
    def result(self) -> str:
        """What came of it, as a sentence with no full stop."""
        raise NotImplementedError

    @property
    def score(self) -> str:
        raise NotImplementedError

    @property
    def text(self) -> str:
        return f"{self.result}: {self.score}."

    @property
    def brief(self) -> str:
        return f"{self.result}."

    @property
    def went_well(self) -> bool:
        return self.succeeded


class Contest(Check, frozen=True):
    """Two pools of dice against each other. The actor's must be the greater to succeed."""

    roll: Roll
    against: Roll

    @property
    def succeeded(self) -> bool:
        return self.roll.total > self.against.total

    @property
    def score(self) -> str:
        tie = ", and a tie is not enough" if self.roll.total == self.against.total else ""
        return f"{self.roll.total} against {self.against.total}{tie}"

    @property
    def dice(self) -> tuple[Roll, ...]:
        return self.roll, self.against


class PercentRoll(Check, frozen=True):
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


class StatTest(Message, frozen=True):
    """A roll on a stat against a threshold."""

    roll: Roll
    succeeded: bool

    @property
    def score(self) -> str:
        return f"rolls {self.roll.total} for {self.roll.stat}, needing {self.roll.needs}"

    @property
    def dice(self) -> tuple[Roll, ...]:
        return (self.roll,)

    @property
    def went_well(self) -> bool:
        return self.succeeded


def called(subject: Identity) -> str:
    """How a dungeon's messages name it: "you", "the orc", "goblin 2" or "Mjolnir"."""
    if subject.player:
        return "you"
    return definite(subject.name, subject.kind)


def definite(name: str, kind: str) -> str:
    """A name with "the", unless it is the thing's own: "the orc", but "Captain Morgan"."""
    return f"the {name}" if name == kind else name


def several(count: int, subject: Identity) -> str:
    """So many of its kind: "an orc", "2 orcs", "Captain Morgan" or "2 Giant Rats"."""
    name = subject.base_name
    return name if count == 1 and name != subject.kind else some(count, name.removeprefix("the "))
