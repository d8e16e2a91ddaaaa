"""What happens on the way through a dungeon."""

from roguelike.components.figures import Identity
from roguelike.messages.base import Gamble, Message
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


class Described(Message, frozen=True):
    kind = "story"
    about: str

    @property
    def text(self) -> str:
        return self.about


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


class RoomEntered(Message, frozen=True):
    kind = "enter"
    room: str
    direction: str
    """Empty if an event put them there."""
    first: bool

    @property
    def text(self) -> str:
        room = the_room(self.room)
        if not self.direction:
            return f"{self.who} is now in {room}."
        if self.first:
            return f"{self.who} goes {self.direction} and explores {room}."
        return f"{self.who} goes {self.direction} to {room}."
