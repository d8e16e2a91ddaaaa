"""A battle in which the hero rolls a hand of dice, and places them one by one."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from roguelike.components.figures import Amount, Points, Stat
from roguelike.components.game import WorldCopy
from roguelike.components.tags import saved

HIGHEST_FACTOR = 30
"""The most that relics can multiply a strike by, all together."""
LONGEST_ROW = 16
"""The most dice in a hand, and the most blows of one monster. Only a map's own entries reach it."""
HEAVIEST_BLOW = 999
HIGHEST_FACE = 9
FACES = range(HIGHEST_FACE + 1)
"""From 0, so that a face is its own index in a tuple with a number for each."""
Face = Annotated[int, Meta(ge=1, le=HIGHEST_FACE)]
SixFaces = Annotated[tuple[Face, ...], Meta(min_length=6, max_length=6)]
Colour = Literal["", "red", "blue", "green", "white", "black", "gold", "purple"]
"""What tells one of the hero's dice from another. A plain die, such as a relic gives, has none."""
DieState = Literal["ready", "webbed", "strike", "parry", "power"]


class Side(Struct, frozen=True, omit_defaults=True, order=True):
    """One side of a die."""

    face: Face
    mark: str = ""
    """The name of the mark on it, which is an entry of the table."""

    def __str__(self) -> str:
        return f"{self.face} {self.mark}" if self.mark else str(self.face)


Sides = Annotated[tuple[Side, ...], Meta(min_length=6, max_length=6)]
PLAIN = tuple(map(Side, range(1, 7)))


class Die(Struct, frozen=True, omit_defaults=True):
    """A die in the hand, as it has fallen."""

    face: Face
    sides: Sides = PLAIN
    state: DieState = "ready"
    """It is in hand, caught in a web, or has been placed on one of its three uses."""
    colour: Colour = ""
    mark: str = ""
    """The mark on the side that it shows."""

    @property
    def is_placed(self) -> bool:
        return self.state in ("strike", "parry", "power")

    @property
    def name(self) -> str:
        """What tells it from another die with its face: "red 5"."""
        return f"{self.colour} {self.face}".lstrip()

    @property
    def pips(self) -> int:
        """The total of its faces."""
        return sum([side.face for side in self.sides])


class OwnDie(Struct, frozen=True):
    """A die that the hero rolls in every round."""

    colour: Colour
    sides: Sides


@saved("own dice")
class OwnDice(Struct):
    """The hero's own dice, whose sides a forge can change."""

    dice: Annotated[tuple[OwnDie, ...], Meta(max_length=7)]

    def change_side(self, colour: str, old: Side, new: Side) -> None:
        """Replaces one such side of the die of that colour."""
        dice = list(self.dice)
        for place, die in enumerate(dice):
            if die.colour == colour and old in die.sides:
                sides = list(die.sides)
                sides[sides.index(old)] = new
                dice[place] = OwnDie(die.colour, tuple(sorted(sides)))
        self.dice = tuple(dice)


class Blow(Struct, frozen=True):
    face: Points
    """The damage that it will do unless it is parried."""
    state: Literal["open", "parried", "stopped"] = "open"
    """One that is "stopped" was worn down to nothing."""
    great: bool = False


@saved("dice pool")
class DicePool(Struct, frozen=True):
    """What the hero has for each round, before any relic."""

    rerolls: Stat
    dice: Stat = 0
    """How many plain dice, besides any `OwnDice`."""


@saved("hand")
class Hand(Struct):
    """The hero's side of a battle. Whoever has one is in a battle."""

    round: Points = 0
    dice: tuple[Die, ...] = ()
    """In the order in which they fell. A placed die keeps its place."""
    rerolls: Points = 0
    bonus: Points = 0
    factor: Annotated[int, Meta(ge=1, le=HIGHEST_FACTOR)] = 1
    """For the rest of the round, each strike gains the bonus and is then multiplied by this."""
    fired: tuple[str, ...] = ()
    """The power and the relics that have worked in this round."""
    fed: tuple[Face, ...] = ()
    """What the power holds. It keeps that from round to round."""


@saved("blow dice")
class BlowDice(Struct, frozen=True):
    """What a monster rolls in each round."""

    dice: Stat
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
    last_strike: Points = 0
    """The face of the die that last struck it in this round."""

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


@saved("hazard")
class Hazard(Struct, frozen=True):
    """A trap or the like. It is fought as a monster is, but it does not live."""


@saved("unwary")
class Unwary(Struct, frozen=True):
    """On the hero: monsters always have the edge."""


@saved("kept die")
class KeptDie(Struct, frozen=True):
    """On the hero: a die that was left over, and joins the next hand."""

    face: Face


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

    def wild_face(self, fed: tuple[int, ...], face: int) -> int:
        """What a die that may count as any face counts as: the highest that fires, or its own."""
        firing = [f for f in FACES[1:] if self.takes(fed, f) and self.is_met((*fed, f))]
        return max(firing, default=face)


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


class DieRerolled(Struct):
    index: int
    before: Die


class Struck(Struct):
    """On a monster: a die has struck it, and its rule may answer."""


class LethalStrike(Struct):
    """On a monster: a die has struck it for at least the health that it had."""

    die: Die
    spare: int
    """The damage beyond that."""


class MonsterLeft(Struct):
    """On the hero: a monster has left the battle without being killed."""


class Landed(Struct):
    """On a monster: its blows have hurt the hero."""

    damage: int
