"""What every message offers."""

from dataclasses import dataclass
from typing import ClassVar, NamedTuple

from roguelike.components.figures import Identity
from roguelike.dice.rolls import Roll


class Wager(NamedTuple):
    """A roll from one player's side: how likely it was to go their way, and whether it did."""

    player: str
    chance: float
    won: bool


@dataclass(frozen=True, slots=True)
class Message:
    """One thing that happened."""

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
    def wager(self) -> Wager | None:
        """The exact odds that the dice were up against, if any."""
        return None
