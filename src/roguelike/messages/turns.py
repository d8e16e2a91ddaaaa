"""Turns and steps in the mansion. Friends share the screen, so everyone goes by name."""

from roguelike.dice.rolls import Roll
from roguelike.messages.base import Message
from roguelike.prose import counted, the_room


class TurnBegan(Message, frozen=True):
    kind = "turn"
    insane: bool

    @property
    def text(self) -> str:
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
