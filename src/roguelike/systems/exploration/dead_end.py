"""A dungeon that can no longer be won."""

from roguelike.components.battle import Fallen
from roguelike.components.exploration import Arrived
from roguelike.components.figures import Identity
from roguelike.components.game import ExploredMap
from roguelike.content.rules import EventStock
from roguelike.ecs.messages import Message
from roguelike.ecs.systems import Offer, System, report
from roguelike.ecs.world import each, the
from roguelike.grid.layout import LOCKS, Kind
from roguelike.systems.exploration.doors import key_for
from roguelike.view import Action


class LockedOut(Message, frozen=True):
    kind = "dead end"

    @property
    def text(self) -> str:
        return "Every way on is locked, and no key is within reach. This game cannot be won now."


class DeadEndSystem(System):
    """Tells a hero who spent the keys on the wrong locks, once there is nowhere new to go."""

    wakes_on = (Arrived,)

    def process(self) -> None:
        for _, (hero, arrived) in each(Identity, Arrived):
            if arrived.first and _locked_out(the(ExploredMap)) and not _events_give_keys():
                report(LockedOut(hero))


GIVE_UP = Offer(Action("give", "up", "Give up", about="Every door is shut to you."), Fallen())
"""For a hero who can do nothing else, having lost what each door of the room needs."""


def _events_give_keys() -> bool:
    ends = (end for event in the(EventStock).events.values() for end in event.results)
    return any(name in LOCKS.values() for end in ends if end.payout for name in end.payout.finds)


def _locked_out(explored: ExploredMap) -> bool:
    for cell in explored.frontier:
        if _opens(explored.layout.kind(cell)):
            return False
    if (explored.looks == Kind.BOSS.value).any():
        return not _opens(Kind.BOSS)
    return bool(explored.frontier)


def _opens(kind: Kind) -> bool:
    return kind not in LOCKS or key_for(kind) is not None
