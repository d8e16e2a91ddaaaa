"""A battle in which the hero rolls a hand of dice, and places them one by one."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from roguelike.components.figures import Amount, Points, Stat
from roguelike.components.game import WorldCopy
from roguelike.components.tags import saved

HIGHEST_FACE = 9
FACES = range(HIGHEST_FACE + 1)
"""From 0, so that a face is its own index in a tuple with a number for each."""
Face = Annotated[int, Meta(ge=1, le=HIGHEST_FACE)]
Sides = Annotated[tuple[Face, ...], Meta(min_length=6, max_length=6)]
PLAIN = (1, 2, 3, 4, 5, 6)
DieState = Literal["ready", "webbed", "strike", "parry", "power"]


class Die(Struct, frozen=True):
    face: Face
    sides: Sides = PLAIN
    state: DieState = "ready"
    """It is in hand, caught in a web, or has been placed on one of its three uses."""

    @property
    def is_placed(self) -> bool:
        return self.state in ("strike", "parry", "power")


class Blow(Struct, frozen=True):
    face: Points
    """The damage that it will do unless it is parried."""
    state: Literal["open", "parried", "stopped"] = "open"
    """One that is "stopped" was worn down to nothing."""
    great: bool = False


@saved("dice pool")
class DicePool(Struct, frozen=True):
    """What the hero has for each round, before any relic."""

    dice: Amount
    rerolls: Stat


@saved("hand")
class Hand(Struct):
    """The hero's side of a battle. Whoever has one is in a battle."""

    round: Points = 0
    dice: tuple[Die, ...] = ()
    """In the order in which they fell. A placed die keeps its place."""
    rerolls: Points = 0
    bonus: Points = 0
    factor: Amount = 1
    """For the rest of the round, each strike gains the bonus and is then multiplied by this."""
    fired: tuple[str, ...] = ()
    """The power and the relics that have worked in this round."""
    fed: tuple[Face, ...] = ()
    """What the power holds. It keeps that from round to round."""


@saved("blow dice")
class BlowDice(Struct, frozen=True):
    """What a monster rolls in each round."""

    dice: Amount
    low: Face = 1
    high: Face = 6
    patience: Amount = 4
    """In each round after so many, its blows are 1 heavier than in the last."""

    def __post_init__(self) -> None:
        if self.low >= self.high:
            raise ValueError("`low` must be less than `high`")


@saved("blows")
class Blows(Struct):
    """A monster's attacks in this round. If it dies, they do not land."""

    blows: tuple[Blow, ...] = ()
    strikes: Points = 0
    """How often it has been struck in this round."""

    @property
    def open_faces(self) -> tuple[int, ...]:
        """The blows that will land if the round ends now."""
        return tuple([blow.face for blow in self.blows if blow.state == "open"])

    @property
    def damage(self) -> int:
        return sum(self.open_faces)


@saved("relentless")
class Relentless(Struct, frozen=True):
    """Nobody flees from it."""


@saved("power")
class Power(Struct, frozen=True):
    """Is fed a die at a time, and fires when they make its pattern, at most once a round."""

    pattern: Literal["one", "pair", "straight", "total"]
    faces: tuple[Face, ...] = ()
    """For "one": the faces that will do."""
    total: Stat = 0

    def __post_init__(self) -> None:
        if bool(self.faces) != (self.pattern == "one"):
            raise ValueError('the pattern "one" needs `faces`, and no other takes them')
        if bool(self.total) != (self.pattern == "total"):
            raise ValueError('the pattern "total" needs a `total`, and no other takes one')

    def takes(self, fed: tuple[int, ...], face: int) -> bool:
        match self.pattern:
            case "one":
                return face in self.faces
            case "total":
                return sum(fed) + face <= self.total
        return not fed or abs(fed[0] - face) == (self.pattern == "straight")

    def is_met(self, fed: tuple[int, ...]) -> bool:
        if self.pattern == "total":
            return sum(fed) == self.total
        return len(fed) == (1 if self.pattern == "one" else 2)


@saved("take back point")
class TakeBackPoint(Struct, frozen=True):
    """The world as it was before the last placement. That world holds the point before it."""

    face: Face
    """The face of the die that was placed."""
    world: WorldCopy


# Signals, which last for one pass.


class RoundBegins(Struct):
    pass


class PlaceDie(Struct):
    """Puts down one die of the hand. It names a monster by slot, since a copy has other ids."""

    die: int
    use: Literal["strike", "parry", "power"]
    slot: int = 0
    blow: int = 0


class Reroll(Struct):
    die: int


class TakeBack(Struct):
    pass


class EndRound(Struct):
    pass


class Struck(Struct):
    """On a monster: a die has struck it."""

    exact: bool
    """The damage was just what it had left."""


class Landed(Struct):
    """On a monster: its blows have hurt the hero."""

    damage: int
