"""Passing a seat between a person and the computer. It is no move, and changes no roll."""

from roguelike.components.figures import Identity, Player
from roguelike.components.haunt import Guest
from roguelike.ecs.messages import Message
from roguelike.ecs.world import entities_with, get


class SeatPassed(Message, frozen=True):
    kind = "seat"
    bot: bool

    @property
    def text(self) -> str:
        return f"{self.who} is now played by {'the computer' if self.bot else 'a person'}."


def pass_seat(seat: int, bot: bool) -> SeatPassed:
    guest = entities_with(Guest)[seat]
    get(guest, Player).bot = bot
    return SeatPassed(get(guest, Identity), bot)
