"""What happens on the way through a dungeon."""

from dataclasses import dataclass

from roguelike.components.figures import Identity
from roguelike.messages.base import Contest, Gamble, Message
from roguelike.prose import listed, the_room


@dataclass(frozen=True, slots=True)
class Entered(Message):
    kind = "enter"
    direction: str
    room: str
    """Its name, if its map gives it one."""
    first: bool

    @property
    def text(self) -> str:
        if self.room:
            into = "into" if self.first else "back into"
            return f"You go {self.direction}, {into} {the_room(self.room)}."
        room = "a new room" if self.first else "a room that you have seen before"
        return f"You go {self.direction}, into {room}."


@dataclass(frozen=True, slots=True)
class ExitFound(Message):
    kind = "exit"

    @property
    def text(self) -> str:
        return "Daylight! This room holds the exit. You may leave, or stay for more."


@dataclass(frozen=True, slots=True)
class Stayed(Message):
    kind = "stay"

    @property
    def text(self) -> str:
        return "You turn your back on the daylight. The exit will be here when you return."


@dataclass(frozen=True, slots=True)
class Escaped(Message):
    kind = "escape"
    treasure: int

    @property
    def text(self) -> str:
        return f"You leave the dungeon alive, with {self.treasure or 'no'} treasure."


@dataclass(frozen=True, slots=True)
class Unlocked(Message):
    kind = "unlock"
    key: Identity
    spent: bool

    @property
    def text(self) -> str:
        return f"The {self.key.name} opens the door{', and stays in the lock' * self.spent}."


@dataclass(frozen=True, slots=True)
class LockedOut(Message):
    kind = "dead end"

    @property
    def text(self) -> str:
        return "Every way on is locked, and no key is within reach. This game cannot be won now."


@dataclass(frozen=True, slots=True)
class TrapFired(Contest):
    kind = "trap"
    trap: Identity

    @property
    def text(self) -> str:
        result = "You dodge the" if self.succeeded else "You are caught by the"
        return f"{self.trap.about} {result} {self.trap.name}: {self.score}.".lstrip()


@dataclass(frozen=True, slots=True)
class ObstacleMet(Message):
    kind = "obstacle"
    obstacle: Identity

    @property
    def text(self) -> str:
        return f"The {self.obstacle.name} bars the way on. {self.obstacle.about}".rstrip()


@dataclass(frozen=True, slots=True)
class TraverseTried(Contest):
    kind = "obstacle"
    obstacle: Identity

    @property
    def text(self) -> str:
        result = "You get past" if self.succeeded else "You fail to get past"
        return f"{result} the {self.obstacle.name}: {self.score}."


@dataclass(frozen=True, slots=True)
class Bypassed(Message):
    kind = "obstacle"
    obstacle: Identity

    @property
    def text(self) -> str:
        return f"You swing safely past the {self.obstacle.name}."


@dataclass(frozen=True, slots=True)
class Rested(Gamble):
    kind = "rest"
    healed: int

    @property
    def text(self) -> str:
        if self.succeeded:
            return f"You rest undisturbed and regain {self.healed} health: {self.score}."
        return f"Your rest is cut short, and heals nothing: {self.score}."


@dataclass(frozen=True, slots=True)
class AmbushSprung(Message):
    kind = "ambush"

    @property
    def text(self) -> str:
        return "Ambush! The enemy strikes first."


@dataclass(frozen=True, slots=True)
class Searched(Message):
    kind = "search"
    found_items: bool
    found_secret: bool

    @property
    def text(self) -> str:
        if self.found_secret:
            return "You search the room, and a stone face opens its eyes. This is a secret room!"
        return f"You search the room and find {'something' if self.found_items else 'only dust'}."


@dataclass(frozen=True, slots=True)
class RiddleAsked(Message):
    kind = "riddle"
    question: str

    @property
    def text(self) -> str:
        return f'It asks: "{self.question}" You have one try.'


@dataclass(frozen=True, slots=True)
class RiddleAnswered(Message):
    kind = "answer"
    given: str
    right: str

    @property
    def succeeded(self) -> bool:
        return self.given == self.right

    @property
    def text(self) -> str:
        if self.succeeded:
            return f'"{self.given}," you say. The stone face smiles, and a niche slides open.'
        return f'"{self.given}," you say. "{self.right}," it replies, and closes its eyes for good.'


@dataclass(frozen=True, slots=True)
class MapShown(Message):
    kind = "map"
    visited: int
    rooms: int
    unexplored: tuple[str, ...]
    """The directions from here that lead to rooms not yet visited."""

    @property
    def text(self) -> str:
        near = f" Unexplored from here: {listed(self.unexplored)}." if self.unexplored else ""
        return f"You unroll the map. You have been in {self.visited} of {self.rooms} rooms.{near}"
