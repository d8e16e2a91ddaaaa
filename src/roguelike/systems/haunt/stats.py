"""The one way in which a guest's stats change, and death when one reaches zero."""

import esper

from roguelike.components.battle import Fallen
from roguelike.components.figures import MOST_DICE, Identity, Stats
from roguelike.components.haunt import Dead, Weakened
from roguelike.ecs.messages import Message
from roguelike.ecs.systems import System, report, signal
from roguelike.ecs.world import each, get, room_of


class GuestDied(Message, frozen=True):
    kind = "death"
    stat: str

    @property
    def text(self) -> str:
        return f"{self.who} has no {self.stat} left, and dies."


class StatChanged(Message, frozen=True):
    kind = "stat"
    stat: str
    before: int
    after: int

    @property
    def text(self) -> str:
        if self.after == self.before:
            return f"{self.who}'s {self.stat} stays at {self.after}."
        verb = "rises" if self.after > self.before else "falls"
        return f"{self.who}'s {self.stat} {verb} from {self.before} to {self.after}."


def change_stat(guest: int, stat: str, amount: int, cause: str = "") -> None:
    """Raises or lowers a stat. `cause` is what to say of the player if that kills them."""
    values = get(guest, Stats).values
    before = values[stat]
    values[stat] = min(max(before + amount, 0), MOST_DICE)
    report(StatChanged(get(guest, Identity), stat, before, values[stat]))
    if amount < 0:
        signal(guest, Weakened(cause))


class GuestDeathSystem(System):
    """Kills a player with any stat at zero."""

    wakes_on = (Weakened,)

    def process(self) -> None:
        # Of several causes, the last is the one that killed.
        for guest, weakened in dict(each(Weakened)).items():
            spent = [stat for stat, value in get(guest, Stats).values.items() if not value]
            if spent:
                esper.add_component(guest, Dead(weakened.cause, room_of(guest)))
                report(GuestDied(get(guest, Identity), spent[0]))
                signal(guest, Fallen())
