"""Turns, the haunt, its fights and its endings. Friends share the screen, so all go by name."""

from roguelike.components.figures import Identity
from roguelike.dice.rolls import Roll
from roguelike.messages.base import Message, Wager
from roguelike.prose import counted, listed, the_room


class WentInsane(Message, frozen=True):
    kind = "haunt"
    risen: bool
    """The last event had killed them."""
    sane: tuple[str, ...]
    hatches: int

    @property
    def text(self) -> str:
        rising = f"{self.who} gets up off the floor, smiling. " if self.risen else ""
        opening = f"Every clock in the house stops. {rising}The haunt begins: {self.who} is insane!"
        if not self.sane:
            return opening
        wins = "wins" if len(self.sane) == 1 else "win together"
        return (
            f"{opening} {self.who} moves after each sane player, and wins as the last one alive. "
            f"{listed(self.sane)} {wins} by finding any of {self.hatches} hidden hatches."
        )


class Fought(Message, frozen=True):
    """The actor is whoever came into the other's room."""

    kind = "fight"
    target: Identity
    rolls: tuple[Roll, Roll]
    hunting: bool
    """Whether the actor is the insane one."""
    damage: int
    risk: float
    """The chance that there was of any damage."""

    @property
    def text(self) -> str:
        own, other = self.rolls
        verb, prey = ("attacks", self.target.name) if self.hunting else ("runs into", self.who)
        result = f"takes {self.damage} damage" if self.damage else "is unhurt"
        return (
            f"{self.who} {verb} {self.target.name}: "
            f"strength {own.total} against {other.total}. {prey} {result}."
        )

    @property
    def dice(self) -> tuple[Roll, ...]:
        return self.rolls

    @property
    def wagers(self) -> tuple[Wager, ...]:
        hunter, prey = (self.actor, self.target) if self.hunting else (self.target, self.actor)
        hurt = self.damage > 0
        return Wager(hunter.name, self.risk, hurt), Wager(prey.name, 1 - self.risk, not hurt)


class GuestDied(Message, frozen=True):
    kind = "death"
    stat: str

    @property
    def text(self) -> str:
        return f"{self.who} has no {self.stat} left, and dies."


class HatchFound(Message, frozen=True):
    kind = "escape"
    room: str
    others: tuple[str, ...]

    @property
    def text(self) -> str:
        company = f", with {listed(self.others)} close behind" if self.others else ""
        return f"{self.who} finds a hatch in {the_room(self.room)}, and escapes{company}!"


class LeftAlone(Message, frozen=True):
    kind = "victory"

    @property
    def text(self) -> str:
        return f"Nobody is left but {self.who}. The house has a new keeper."


class TurnBegan(Message, frozen=True):
    kind = "turn"
    insane: bool

    @property
    def text(self) -> str:
        return f"{self.who} hunts." if self.insane else f"It is {self.who}'s turn."


class StepsRolled(Message, frozen=True):
    kind = "steps"
    roll: Roll

    @property
    def text(self) -> str:
        if not self.roll.total:
            return f"{self.who} rolls 0 for speed, and stands listening."
        return f"{self.who} rolls for speed: {counted(self.roll.total, 'step')}."

    @property
    def dice(self) -> tuple[Roll, ...]:
        return (self.roll,)

    @property
    def wagers(self) -> tuple[Wager, ...]:
        """A roll for steps goes well if it is above the middle of its range."""
        most = self.roll.high
        return (Wager(self.who, (most - most // 2) / (most + 1), 2 * self.roll.total > most),)
