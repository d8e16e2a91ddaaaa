"""The mansion's own signals. Like all signals they last for one pass, and none is saved."""

from dataclasses import dataclass


@dataclass(slots=True)
class RollSpeed:
    pass


@dataclass(slots=True)
class RollTrial:
    pass


@dataclass(slots=True)
class EndTurn:
    """Has stopped walking, by choice or not. An event that is still unfolding finishes first."""


@dataclass(slots=True)
class Befalls:
    """On an event: it takes effect now, on this player."""

    guest: int


@dataclass(slots=True)
class Weakened:
    """Has lost some of a stat."""

    cause: str
    """What to say of them if it proves fatal."""


@dataclass(slots=True)
class HauntBegan:
    pass
