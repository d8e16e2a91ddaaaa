"""How fast the computer's seats play, as the player has set it."""

from typing import NamedTuple

from roguelike.storage.settings import PaceName

ROUTINE = frozenset({"enter", "steps", "turn"})
"""Kinds of message that take no time to read."""


class Pace(NamedTuple):
    step: float
    """Seconds from one action to the next."""
    words_a_minute: int
    waits: bool = False
    """Whether a card stays until it is dismissed."""

    def reading_time(self, text: str) -> float:
        return 60 * len(text.split()) / self.words_a_minute

    @property
    def about(self) -> str:
        if self.waits:
            return "The computer's cards stay until you continue."
        return f"The computer's cards close at {self.words_a_minute} words a minute."


PACES: dict[PaceName, Pace] = {
    "wait": Pace(0.55, 180, waits=True),
    "slow": Pace(0.9, 120),
    "steady": Pace(0.55, 180),
    "brisk": Pace(0.35, 300),
    "fast": Pace(0.15, 600),
}
