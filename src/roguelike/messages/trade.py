"""Buying."""

from roguelike.components.figures import Identity
from roguelike.messages.base import Message


class PedlarMet(Message, frozen=True):
    kind = "pedlar"

    @property
    def text(self) -> str:
        return "A pedlar unrolls a blanket of wares. What you spend here is not carried out."


class Bought(Message, frozen=True):
    kind = "buy"
    ware: Identity
    price: int
    left: int

    @property
    def text(self) -> str:
        return f"You buy the {self.ware.name} for {self.price}, and have {self.left} treasure left."
