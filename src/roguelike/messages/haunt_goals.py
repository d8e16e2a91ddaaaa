"""What happens in the ritual, the haunt of the keys and the collapse.

What the house does of itself has the insane player as its actor.
"""

from roguelike.messages.base import Message
from roguelike.messages.haunt import StatTest
from roguelike.prose import counted, listed, the_room


class CircleLit(Message, frozen=True):
    kind = "light"
    room: str
    lit: int
    circles: int

    @property
    def text(self) -> str:
        count = f"{self.lit} of {self.circles} {'is' if self.lit == 1 else 'are'} burning"
        return f"{self.who} lights the circle in {the_room(self.room)}: {count}."


class CircleSnuffed(StatTest, frozen=True):
    kind = "snuff"

    @property
    def text(self) -> str:
        result = "The circle goes out." if self.succeeded else "The flames only lean closer."
        return f"{self.who} kneels by the candles, and {self.score}. {result}"


class RitualDone(Message, frozen=True):
    kind = "victory"

    @property
    def text(self) -> str:
        return f"{self.who} says the last word, and something very large says it back."


class DawnCame(Message, frozen=True):
    kind = "dawn"

    @property
    def text(self) -> str:
        return f"A blackbird starts up outside. The candles are only candles, and {self.who} weeps."


class KeyTaken(Message, frozen=True):
    kind = "key"

    @property
    def text(self) -> str:
        return f"{self.who} picks up a key."


class KeyDropped(Message, frozen=True):
    kind = "key"
    room: str

    @property
    def text(self) -> str:
        return f"A key slips from {self.who}'s hand, and lies in {the_room(self.room)}."


class KeyTurned(Message, frozen=True):
    kind = "key"
    locks_left: int

    @property
    def text(self) -> str:
        left = f" {counted(self.locks_left, 'lock')} to go." if self.locks_left else ""
        return f"{self.who} turns a key in the hatch.{left}"


class Dug(StatTest, frozen=True):
    """It succeeds by clearing all that is left."""

    kind = "dig"
    left: int

    @property
    def text(self) -> str:
        result = f"That leaves {self.left}." if self.left else "Night air pours in."
        return f"{self.who} tears at the rubble, and rolls {self.roll.total} for strength. {result}"


class GotOut(Message, frozen=True):
    kind = "escape"
    through: str
    others: tuple[str, ...]

    @property
    def text(self) -> str:
        company = f", with {listed(self.others)} close behind" if self.others else ""
        return f"{self.who} escapes through {self.through}{company}!"


class RoomsCracked(Message, frozen=True):
    kind = "crack"
    under: tuple[str, ...]
    """The sane players who stand in them."""
    last: bool

    @property
    def text(self) -> str:
        if self.last:
            return "Cracks run through all that is left of the house. It falls as this round ends."
        under = f" One is under the feet of {listed(self.under)}." if len(self.under) == 1 else ""
        under = under or (f" {listed(self.under)} stand in them." if self.under else "")
        return f"The farthest rooms crack, and will fall as this round ends.{under}"


class RoomsFell(Message, frozen=True):
    kind = "fall"

    @property
    def text(self) -> str:
        return "With a long sigh of plaster, the cracked rooms fall."


class Thrown(Message, frozen=True):
    kind = "moved"
    room: str

    @property
    def text(self) -> str:
        return f"The floor goes from under {self.who}, who lands in {the_room(self.room)}."


class HouseFell(Message, frozen=True):
    kind = "victory"

    @property
    def text(self) -> str:
        return f"The roof comes down. When the dust has settled, {self.who} is still laughing."
