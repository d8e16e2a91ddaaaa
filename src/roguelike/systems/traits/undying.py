"""A monster that small wounds cannot finish."""

from roguelike.components.battle import Wound
from roguelike.components.figures import Health, Identity
from roguelike.components.traits import Undying
from roguelike.ecs.messages import Message
from roguelike.ecs.systems import System, cancel, report
from roguelike.ecs.world import each, get


class GotUpAgain(Message, frozen=True):
    kind = "rise"
    least: int

    @property
    def text(self) -> str:
        return f"{self.it} falls, and gets up again. It takes {self.least} at once to finish it."


class UndyingSystem(System):
    """Cuts a small wound that would kill down to one that leaves 1 health."""

    wakes_on = (Wound,)

    def process(self) -> None:
        left: dict[int, int] = {}
        for monster, (health, undying, wound) in each(Health, Undying, Wound):
            now = left.get(monster, health.now)
            if 0 < now <= wound.amount < undying.least:
                wound.amount = now - 1
                report(GotUpAgain(get(monster, Identity), undying.least))
            left[monster] = now - wound.amount
            if not wound.amount:
                cancel(monster, wound)
