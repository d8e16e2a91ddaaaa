"""A monster that heals the others."""

from roguelike.changes.healing import heal
from roguelike.components.battle import Monster
from roguelike.components.placing import RoundBegins
from roguelike.components.traits import Mender
from roguelike.world import System, each, entities_with


class MenderSystem(System):
    """Heals every other monster as a round begins."""

    wakes_on = (RoundBegins,)

    def process(self) -> None:
        for healer, mender in each(Mender):
            for monster in entities_with(Monster):
                if monster != healer:
                    heal(monster, mender.health)
