"""What a button can return, to tell the stack of screens what to do next."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import TypeAlias


class Transition:
    """What the stack of screens does next. A screen is one too: it opens on top."""


Next: TypeAlias = Transition | None
"""`None` changes nothing."""
Press: TypeAlias = Callable[[], Next]


@dataclass(frozen=True)
class Close(Transition):
    """Closes so many screens, and then does `then`, if given."""

    count: int = 1
    then: Press | None = None


class OpenHelp(Transition):
    """Opens the help of the game that the top screen belongs to."""


STAY = Close(0)
BACK = Close(1)
QUIT = Close(1_000_000)


def back() -> Next:
    return BACK
