"""What happens on the way through a dungeon."""

from roguelike.components.figures import Identity
from roguelike.messages.base import Contest, Gamble, Message
from roguelike.prose import listed, the_room


class Entered(Message, frozen=True):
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


class ExitFound(Message, frozen=True):
    kind = "exit"

    @property
    def text(self) -> str:
        return "Daylight! This room holds the exit. You may leave, or stay for more."


class Stayed(Message, frozen=True):
    kind = "stay"

    @property
    def text(self) -> str:
        return "You turn your back on the daylight. The exit will be here when you return."


class Escaped(Message, frozen=True):
    kind = "escape"
    treasure: int

    @property
    def text(self) -> str:
        return f"You leave the dungeon alive, with {self.treasure or 'no'} treasure."


class Unlocked(Message, frozen=True):
    kind = "unlock"
    key: Identity
    spent: bool

    @property
    def text(self) -> str:
        return f"The {self.key.name} opens the door{', and stays in the lock' * self.spent}."


class LockedOut(Message, frozen=True):
    kind = "dead end"

    @property
    def text(self) -> str:
        return "Every way on is locked, and no key is within reach. This game cannot be won now."


class TrapFired(Contest, frozen=True):
    kind = "trap"
    trap: Identity

    @property
    def text(self) -> str:
        result = "You dodge the" if self.succeeded else "You are caught by the"
        return f"{self.trap.about} {result} {self.trap.name}: {self.score}.".lstrip()


class ObstacleMet(Message, frozen=True):
    kind = "obstacle"
    obstacle: Identity

    @property
    def text(self) -> str:
        return f"The {self.obstacle.name} bars the way on. {self.obstacle.about}".rstrip()


class TraverseTried(Contest, frozen=True):
    kind = "obstacle"
    obstacle: Identity

    @property
    def text(self) -> str:
        result = "You get past" if self.succeeded else "You fail to get past"
        return f"{result} the {self.obstacle.name}: {self.score}."


class Bypassed(Message, frozen=True):
    kind = "obstacle"
    obstacle: Identity

    @property
    def text(self) -> str:
        return f"You swing safely past the {self.obstacle.name}."


class Rested(Gamble, frozen=True):
    kind = "rest"
    healed: int

    @property
    def text(self) -> str:
        if self.succeeded:
            return f"You rest undisturbed and regain {self.healed} health: {self.score}."
        return f"Your rest is cut short, and heals nothing: {self.score}."


class AmbushSprung(Message, frozen=True):
    kind = "ambush"

    @property
    def text(self) -> str:
        return "Ambush! The enemy strikes first."


class Searched(Message, frozen=True):
    kind = "search"
    found_items: bool
    found_secret: bool

    @property
    def text(self) -> str:
        if self.found_secret:
            return "You search the room, and a stone face opens its eyes. This is a secret room!"
        return f"You search the room and find {'something' if self.found_items else 'only dust'}."


class RiddleAsked(Message, frozen=True):
    kind = "riddle"
    question: str

    @property
    def text(self) -> str:
        return f'It asks: "{self.question}" You have one try.'


class RiddleAnswered(Message, frozen=True):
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


class MapShown(Message, frozen=True):
    kind = "map"
    visited: int
    rooms: int
    unexplored: tuple[str, ...]
    """The directions from here that lead to rooms not yet visited."""

    @property
    def text(self) -> str:
        near = f" Unexplored from here: {listed(self.unexplored)}." if self.unexplored else ""
        return f"You unroll the map. You have been in {self.visited} of {self.rooms} rooms.{near}"
