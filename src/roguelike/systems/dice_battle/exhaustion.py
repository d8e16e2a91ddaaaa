"""The last round of a battle.

Fury ends nearly every battle long before it. But a map may bring a monster that neither hurts nor
can be hurt, and even that battle must end.
"""

from roguelike.components.battle import Fallen
from roguelike.components.dice_battle import Hand, RoundBegins
from roguelike.components.figures import Health, Identity
from roguelike.ecs.messages import Message
from roguelike.ecs.systems import System, report, signal
from roguelike.ecs.world import each, get
from roguelike.text.prose import counted

LAST_ROUND = 40
_WARNINGS = 5


class Tiring(Message, frozen=True):
    kind = "tire"
    rounds: int
    """How many are left, with this one."""

    @property
    def text(self) -> str:
        if self.rounds:
            return f"You are tiring. Win within {counted(self.rounds, 'round')}, or you will fall."
        return "Your strength gives out."


class ExhaustionSystem(System):
    wakes_on = (RoundBegins,)

    def process(self) -> None:
        for hero, (identity, hand, _) in each(Identity, Hand, RoundBegins):
            left = LAST_ROUND + 1 - hand.round
            if left <= _WARNINGS:
                report(Tiring(identity, left))
            if left <= 0:
                get(hero, Health).now = 0
                signal(hero, Fallen("exhaustion"))
