"""Traps, obstacles and riddles."""

from roguelike.components.figures import Identity
from roguelike.messages.base import Contest, Message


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
