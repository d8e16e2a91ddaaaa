"""Seeded dice that fall the same way on every system and Python version.

`Dice` is the source of all chance, and a `Roll` records a result for display. The end of the file
has the mansion's stat rolls, which give a number from 0 to the stat, and their chances.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from hashlib import blake2b
from typing import Literal, TypeVar

from msgspec import Struct

T = TypeVar("T")

# 252 is the largest multiple of 6 in a byte. Dropping the bytes above it keeps a die exactly fair.
_FACES = bytes(byte % 6 + 1 for byte in range(256))
_UNFAIR = bytes(range(252, 256))
_SPAN = 1 << 512
"""The number of values that one draw, a 64-byte hash, can have."""


@dataclass(slots=True)
class Dice:
    """A stream of random numbers. Each draw hashes the seed, the stream's name and a counter."""

    seed: int
    stream: str = "play"
    drawn: int = 0

    def apart(self, stream: str) -> "Dice":
        """An independent stream from the same seed. Using one does not affect the other."""
        return Dice(self.seed, stream)

    def d6(self, count: int) -> tuple[int, ...]:
        """The faces of that many six-sided dice."""
        faces = b""
        while len(faces) < count:
            faces += self._draw().translate(_FACES, _UNFAIR)
        return tuple(faces[:count])

    def below(self, limit: int) -> int:
        """A whole number from 0 to `limit - 1`, each as likely as any other."""
        # Draw again above the largest multiple of the limit, which would favour low numbers.
        while (number := int.from_bytes(self._draw())) >= _SPAN - _SPAN % limit:
            pass
        return number % limit

    def d100(self) -> int:
        return self.below(100) + 1

    def pick(self, options: Sequence[T]) -> T:
        return options[self.below(len(options))]

    def shuffled(self, options: Sequence[T]) -> list[T]:
        return list(self.dealt(options))

    def dealt(self, options: Sequence[T]) -> Iterator[T]:
        """Yields the options in random order, and draws only for those that are taken."""
        left = list(options)
        while left:
            yield left.pop(self.below(len(left)))

    def _draw(self) -> bytes:
        self.drawn += 1
        return blake2b(f"{self.seed}/{self.stream}/{self.drawn}".encode()).digest()


Pattern = Literal["low", "high", "mixed"]


class LoadedDice(Dice):
    """Dice that fall in a fixed pattern. Previews use them in place of the game's own."""

    def __init__(self, seed: int, pattern: Pattern) -> None:
        super().__init__(seed)
        self._pattern = pattern

    def d6(self, count: int) -> tuple[int, ...]:
        return tuple(self.below(6) + 1 for _ in range(count))

    def below(self, limit: int) -> int:
        self.drawn += 1
        return {"low": 0, "high": limit - 1, "mixed": self.drawn % limit}[self._pattern]


class Roll(Struct, frozen=True):
    """Dice as they fell, for showing to the player."""

    who: str
    stat: str
    """What was rolled for: "attack", "agility", "flee" and so on."""
    faces: tuple[int, ...]
    low: int = 1
    high: int = 6
    """Each die's range: 1 to 6, 1 to 100 for a percentage, or 0 to a stat in the mansion."""
    needs: str = ""
    """What succeeds, such as "40 or less", where no other roll opposes this one."""

    @property
    def total(self) -> int:
        return sum(self.faces)


def roll_stat(dice: Dice, who: str, stat: str, value: int, needs: str = "") -> Roll:
    """Rolls a number from 0 to `value`, each equally likely."""
    return Roll(who, stat, (dice.below(value + 1),), 0, value, needs)


@dataclass(frozen=True, slots=True)
class ThresholdRoll:
    """A stat roll that must reach a threshold. It gives both the chance and the roll."""

    stat: str
    value: int
    threshold: int

    @property
    def needs(self) -> str:
        return f"{self.threshold} or more"

    @property
    def chance(self) -> float:
        return max(0, self.value + 1 - self.threshold) / (self.value + 1)

    def roll(self, dice: Dice, who: str) -> tuple[Roll, bool]:
        """The roll, and whether it passed."""
        roll = roll_stat(dice, who, self.stat, self.value, self.needs)
        return roll, roll.total >= self.threshold


def chance_of_lead(value: int, against: int, lead: int) -> float:
    """The chance that a stat roll on `value` beats one on `against` by `lead` or more."""
    ways = sum(max(0, value + 1 - (other + lead)) for other in range(against + 1))
    return ways / ((value + 1) * (against + 1))
