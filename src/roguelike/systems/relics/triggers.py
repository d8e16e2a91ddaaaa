"""When a relic is set off.

Other systems signal a `RelicTrigger` at each moment that a relic may wait for. A relic whose `When`
matches is then signalled `Activated`, and the system of each of its effects acts on that.
"""

from roguelike.components.dice_battle import Hand
from roguelike.components.exploration import Rest
from roguelike.components.figures import Identity
from roguelike.components.items import Carried
from roguelike.components.relics import Activated, RelicTrigger, When
from roguelike.ecs.messages import Message
from roguelike.ecs.systems import System, signal
from roguelike.ecs.world import each, get, maybe


class EffectApplied(Message, frozen=True):
    kind = "fire"
    source: Identity
    """The relic or the power."""
    effect: str
    """What it does, to follow its name in a sentence."""

    @property
    def text(self) -> str:
        return f"Your {self.source.name} {self.effect}."


class RelicTriggerSystem(System):
    """Fires each carried relic whose moment has come."""

    wakes_on = (RelicTrigger, Rest)

    def process(self) -> None:
        for hero, _rest in each(Rest):
            signal(hero, RelicTrigger("rest"))
        for hero, trigger in each(RelicTrigger):
            for relic, (when, _) in each(When, Carried):
                if when.moment == trigger.moment and (not when.faces or trigger.face in when.faces):
                    name, hand = get(relic, Identity).kind, maybe(hero, Hand)
                    if when.once and hand:
                        if name in hand.fired:
                            continue
                        hand.fired += (name,)
                    signal(relic, Activated(hero, trigger.face, trigger.target))
