"""Great blows, which are announced a round ahead."""

import esper

from roguelike.components.battle import Wound
from roguelike.components.dice_battle import Blow, Blows, Hand, RoundBegins
from roguelike.components.figures import Health, Identity
from roguelike.components.traits import Winding, WindUp
from roguelike.ecs.messages import Message
from roguelike.ecs.systems import System, report
from roguelike.ecs.world import each, get, maybe
from roguelike.systems.battle.wounds import heal
from roguelike.text.prose import listed


class GreatBlowsAnnounced(Message, frozen=True):
    kind = "wind up"
    blows: tuple[int, ...]
    stagger: int

    @property
    def text(self) -> str:
        return (
            f"{self.it} winds up: {listed(map(str, self.blows))} more in the next round, "
            f"unless it takes {self.stagger} damage in this one."
        )


class Unleashed(Message, frozen=True):
    kind = "great blow"

    @property
    def text(self) -> str:
        return f"{self.it} lets fly!"


class Staggered(Message, frozen=True):
    kind = "stagger"

    @property
    def text(self) -> str:
        return f"{self.it} staggers, and its great blow is lost."


class WindUpSystem(System):
    """Adds the blows that were announced, and announces those of the next round."""

    wakes_on = (RoundBegins,)

    def process(self) -> None:
        for _, (hand, _begins) in each(Hand, RoundBegins):
            for monster, (identity, winding, blows) in each(Identity, Winding, Blows):
                esper.remove_component(monster, Winding)
                # In a first round it is left over from a battle that the hero fled.
                if hand.round > 1:
                    blows.blows += tuple([Blow(face, great=True) for face in winding.blows])
                    report(Unleashed(identity))
            for monster, (identity, wind_up) in each(Identity, WindUp):
                if (hand.round + 1) % wind_up.every == 0:
                    until = get(monster, Health).now - wind_up.stagger
                    esper.add_component(monster, Winding(wind_up.blows, until))
                    report(GreatBlowsAnnounced(identity, wind_up.blows, wind_up.stagger))


class StaggerSystem(System):
    """Calls the great blows off once the monster has taken enough."""

    wakes_on = (Wound,)

    def process(self) -> None:
        for monster, (identity, health, winding) in each(Identity, Health, Winding):
            if 0 < health.now <= winding.until:
                esper.remove_component(monster, Winding)
                report(Staggered(identity))


def heal_within_round(monster: int, amount: int) -> None:
    """Heals a monster, and keeps the damage that staggers it as it was announced."""
    before = get(monster, Health).now
    heal(monster, amount)
    if winding := maybe(monster, Winding):
        until = winding.until + get(monster, Health).now - before
        esper.add_component(monster, Winding(winding.blows, until))
