"""Going down."""

from roguelike.messages.base import Message


class Descended(Message, frozen=True):
    kind = "descend"
    floor: str
    about: str

    @property
    def text(self) -> str:
        return f"You go down into {self.floor}. {self.about}"
