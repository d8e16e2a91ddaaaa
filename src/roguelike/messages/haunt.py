"""Turns, the haunt, its fights and its endings. Friends share the screen, so all go by name."""

from roguelike.components.figures import Identity
from roguelike.dice.rolls import Roll
from roguelike.messages.base import Message, Wager
from roguelike.prose import counted, listed, the_room
from roguelike.view import HauntCard


class StatTest(Message, frozen=True):
    """A roll on a stat against a threshold."""

    roll: Roll
    succeeded: bool
    chance: float

    @property
    def score(self) -> str:
        return f"rolls {self.roll.total} for {self.roll.stat}, needing {self.roll.needs}"

    @property
    def dice(self) -> tuple[Roll, ...]:
        return (self.roll,)

    @property
    def wagers(self) -> tuple[Wager, ...]:
        return (Wager(self.who, self.chance, self.succeeded),)


class WentInsane(Message, frozen=True):
    kind = "haunt"
    risen: bool
    """The last event had killed them."""
    sane: tuple[str, ...]
    card: HauntCard

    @property
    def text(self) -> str:
        rising = f"{self.who} gets up off the floor, smiling. " if self.risen else ""
        opening = f"Every clock in the house stops. {rising}The haunt begins: {self.who} is insane!"
        if not self.sane:
            return opening
        card = self.card
        return (
            f"{opening} {card.text} {self.who}: {card.insane_goal} "
            f"{listed(self.sane)}: {card.sane_goal}"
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
    ghost: bool = False
    stunned: bool = False

    @property
    def text(self) -> str:
        if self.stunned:
            return f"{self.who} is stunned, and loses this move."
        if self.ghost:
            return f"{self.who}'s ghost stirs."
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


class PushedOn(StepsRolled, frozen=True):
    kind = "push"

    @property
    def text(self) -> str:
        if not self.roll.total:
            return f"{self.who} pushes on, rolls 0 for speed, and cannot take another step."
        return (
            f"{self.who} pushes on, and rolls for speed: {counted(self.roll.total, 'more step')}."
        )


class HunterStunned(Message, frozen=True):
    kind = "stun"
    target: Identity

    @property
    def text(self) -> str:
        return f"{self.who} stuns {self.target.name} for a move."


class GhostRose(Message, frozen=True):
    kind = "ghost"

    @property
    def text(self) -> str:
        return f"{self.who} stands up out of the body, and plays on as a ghost."


class Scouted(Message, frozen=True):
    kind = "scout"
    room: str
    in_vain: bool
    """Whether a hatch might have been there, and was not."""

    @property
    def text(self) -> str:
        return f"{self.who} looks into {the_room(self.room)}{': no hatch' * self.in_vain}."


class HatchSighted(Message, frozen=True):
    kind = "sighted"
    room: str

    @property
    def text(self) -> str:
        return f"Cold air on {self.who}'s face: there is a hatch in {the_room(self.room)}!"


class DoorBarred(Message, frozen=True):
    kind = "bar"
    direction: str
    slammed: bool

    @property
    def text(self) -> str:
        verb = "slams" if self.slammed else "bars"
        return f"{self.who} {verb} the {self.direction} door. It holds for a round, unless forced."


class DoorForced(StatTest, frozen=True):
    kind = "force"

    @property
    def text(self) -> str:
        result = "Every door in the house flies open." if self.succeeded else "It holds."
        return f"{self.who} runs at the barred door, and {self.score}. {result}"


class ToolUsed(Message, frozen=True):
    kind = "use"
    thing: Identity
    steps: int = 0

    @property
    def text(self) -> str:
        gain = f", for {counted(self.steps, 'more step')}" if self.steps else ""
        return f"{self.who} uses the {self.thing.name}{gain}."


class Lured(Message, frozen=True):
    kind = "lure"
    room: str

    @property
    def text(self) -> str:
        return f"{self.who} follows the false trail to {the_room(self.room)}."
